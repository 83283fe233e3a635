"""What progress keeps about an account: its solo matches, its settings and its journal."""

from sqlalchemy import Connection

from cardshed.rules.reading import Json
from cardshed.server.accounts.holdings import Holding, LongList
from cardshed.server.platform.storage import schema
from cardshed.server.progress import journal, store

_MATCHES_AT_ONCE = 10
_ENTRIES_AT_ONCE = 200


def _export(db: Connection, account: str) -> Json:
    sent: set[str] = set()

    def matches(db: Connection, after: int) -> tuple[list[store.Kept], int]:
        """A match that is played on once it has been sent comes round again, and is left out."""
        while some := store.matches_since(db, account, after, _MATCHES_AT_ONCE):
            after = some[-1].revision
            if fresh := [match for match in some if match.record["id"] not in sent]:
                sent.update(match.record["id"] for match in fresh)
                return fresh, after
        return [], after

    return {
        "settings": store.settings_of(db, account),
        "solo_matches": LongList(matches),
        "journal": LongList(lambda db, after: journal.since(db, account, after, _ENTRIES_AT_ONCE)),
    }


def _merge(db: Connection, guest: str, account: str, _date: float) -> None:
    store.hand_over(db, guest, account)
    journal.add(db, account, journal.since(db, guest)[0])


HOLDING = Holding(
    columns=(schema.solo_matches.c.account, schema.journal.c.account),
    export=_export,
    merge=_merge,
)
