"""Statements that every move runs. SQLAlchemy's work on each row costs more than SQLite's."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import Any

from sqlalchemy import Connection, Dialect, Insert, Update

Row = Mapping[str, object]
_CHANGED = "changed"


def execute_many(db: Connection, statement: Insert | Update, rows: Sequence[Row]) -> list[bool]:
    """The rows have the same two or more keys, and only values that a driver takes as they are.

    It says for each whether the statement changed anything.
    """
    if not rows:
        return []
    sql, arranged = _compiled(statement, db.dialect, tuple(rows[0]))
    changed: list[bool] = []
    result = db.exec_driver_sql(sql, list(map(arranged, rows)), {_CHANGED: changed})
    return changed or [result.rowcount > 0]  # A single row doesn't pass through `one_by_one`.


def one_by_one(cursor: Any, statement: str, rows: list[object], context: Any) -> bool:
    """In place of a driver's `executemany`, which counts only what all the rows changed."""
    changed = context.execution_options.get(_CHANGED, [])
    for row in rows:
        cursor.execute(statement, row)
        changed.append(cursor.rowcount > 0)
    return True


def one_by_one_if_asked(cursor: Any, statement: str, rows: list[object], context: Any) -> bool:
    return _CHANGED in context.execution_options and one_by_one(cursor, statement, rows, context)


@lru_cache(maxsize=32)
def _compiled(
    statement: Insert | Update, dialect: Dialect, keys: tuple[str, ...]
) -> tuple[str, Callable[[Row], Any]]:
    compiled = statement.compile(dialect=dialect, column_keys=list(keys))
    order = compiled.positiontup
    return str(compiled), itemgetter(*order) if order else dict
