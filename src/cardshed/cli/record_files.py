"""Finding the records in a file, however it was saved."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from cardshed.rules import Malformed
from cardshed.rules.documents import read_documents

LARGEST_FILE_MB = 256


class Unreadable(Malformed):
    reason = "unreadable"


@dataclass(frozen=True)
class Entry:
    """A record that has not been judged yet, or why none could be read."""

    place: str
    data: object = None
    error: Malformed | None = None


def read_records(path: Path) -> Iterator[Entry]:
    try:
        text = _read_text(path)
    except Unreadable as error:
        yield Entry(str(path), error=error)
        return

    # Where records stand one to a line, a broken one doesn't take the rest with it.
    lines = text.split("\n")
    line_by_line = any(_is_whole_record(line) for line in lines)
    for first_line, piece in enumerate(lines if line_by_line else [text], start=1):
        try:
            for line, data in read_documents(piece, first_line):
                yield Entry(f"{path}:{line}", data)
        except Malformed as error:
            yield Entry(f"{path}:{first_line}" if line_by_line else str(path), error=error)


def _is_whole_record(line: str) -> bool:
    line = line.strip()
    return line.startswith("{") and line.endswith("}") and '"deals"' in line and '"game"' in line


def _read_text(path: Path) -> str:
    limit = LARGEST_FILE_MB * 2**20
    too_large = Unreadable(f"the file is larger than the limit of {LARGEST_FILE_MB} MB")
    try:
        if path.stat().st_size > limit:
            raise too_large
        with path.open("rb") as file:
            data = file.read(limit + 1)  # A pipe has no size.
        if len(data) > limit:
            raise too_large
        text = data.decode(json.detect_encoding(data))
    except OSError as error:
        raise Unreadable(f"the file can't be read: {error.strerror}") from None
    except UnicodeDecodeError as error:
        raise Unreadable(f"byte {error.start} is not Unicode text: save it as UTF-8") from None
    if not text or text.isspace():
        raise Unreadable("the file is empty")
    return text
