from sqlalchemy import func, select

from cardshed.server.storage.schema import entries, purses


def is_balanced(db):
    """Whether every purse holds what its entries add up to, and all of them nothing."""
    summed = select(entries.c.purse, func.sum(entries.c.amount).label("sum")).group_by(
        entries.c.purse
    )
    due = {row.purse: row.sum for row in db.execute(summed)}
    held = {row.id: row.balance for row in db.execute(select(purses))}
    return due == held and sum(held.values()) == 0
