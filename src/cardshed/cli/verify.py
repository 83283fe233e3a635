"""`cardshed verify`"""

import json
from pathlib import Path
from typing import Annotated

import typer

from cardshed.cli.record_files import Entry, read_records
from cardshed.cli.terminal import Status, complain, printable, progress
from cardshed.rules import Malformed, Refused


def verify(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", readable=False)],
    as_json: Annotated[
        bool, typer.Option("--json", help="Print one line of JSON for each record.")
    ] = False,
) -> None:
    """Replay match records and say whether they keep the rules."""
    status = Status.DONE
    for path in files:
        sound = total = 0
        with progress() as bar:
            for entry in bar.track(read_records(path), description="Replaying"):
                fault = _fault(entry)
                total += 1
                sound += fault is None
                if fault:
                    status = max(status, Status.of(fault))
                if as_json:
                    print(json.dumps(_verdict(entry, fault)))
                elif isinstance(fault, Refused):
                    print(printable(entry.describe(fault)))
                if isinstance(fault, Malformed):
                    complain(entry.describe(fault))
        if sound and not as_json:
            print(printable(f"{path}: {sound} of {total} ok"))
    raise typer.Exit(status)


def _fault(entry: Entry) -> Refused | Malformed | None:
    try:
        entry.replay()
    except (Refused, Malformed) as fault:
        return fault
    return None


def _verdict(entry: Entry, fault: Refused | Malformed | None) -> dict[str, object]:
    if fault is None:
        return {"ok": True}
    deal, action = (fault.deal, fault.action) if isinstance(fault, Refused) else (None, None)
    return {
        "ok": False,
        "reason": fault.reason,
        "deal": deal,
        "action": action,
        "message": entry.describe(fault),
    }
