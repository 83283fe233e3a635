"""Reads a table's socket as web/src/online/changes.ts does."""

AS_A_PAGE = "?client=2&form=changes"
NO_CLOCKS = {"clock_ms": None, "vote_ms": None}


def rebuilt(table, message):
    """The whole table, from the one before it and the socket's next message."""
    if not isinstance(message, list):
        return message
    for change in message:
        view = table["view"]
        longer = {name: view[name] + more for name, more in change.get("added", {}).items()}
        table = table | change.get("table", {}) | {"view": view | change["view"] | longer}
        if "timed" in change:
            both = zip(table["seats"], change["timed"], strict=True)
            table["seats"] = [seat and seat | NO_CLOCKS | (clocks or {}) for seat, clocks in both]
    return table
