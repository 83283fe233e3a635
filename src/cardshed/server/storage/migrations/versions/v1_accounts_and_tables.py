"""Accounts, their solo matches, and tables."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def _parent(name: str, table: str, *, key: bool = False) -> sa.Column[str]:
    link = sa.ForeignKey(f"{table}.id", ondelete="CASCADE")
    return sa.Column(name, sa.Text, link, primary_key=key, nullable=False)


def upgrade() -> None:
    op.create_table(
        "accounts",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("points", sa.Integer, nullable=False),
        sa.Column("created", sa.Double, nullable=False),
        sa.Column("issuer", sa.Text),
        sa.Column("subject", sa.Text),
        sa.Column("settings", sa.JSON),
        sa.UniqueConstraint("issuer", "subject", name="one_account_per_identity"),
    )
    op.create_table(
        "tokens",
        sa.Column("hash", sa.Text, primary_key=True),
        _parent("account", "accounts"),
        sa.Column("created", sa.Double, nullable=False),
        sa.Index("ix_tokens_account", "account"),
    )
    op.create_table(
        "solo_matches",
        _parent("account", "accounts", key=True),
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("played", sa.Double, nullable=False),
        sa.Column("record", sa.JSON, nullable=False),
        sa.Index("solo_matches_by_revision", "account", "revision"),
    )
    op.create_table(
        "tables",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("code", sa.Text, unique=True),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("public", sa.Boolean, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("seq", sa.Integer, nullable=False),
        sa.Column("updated", sa.Double, nullable=False),
        sa.Column("deadline", sa.Double, index=True),
        sa.Column("winners", sa.JSON),
        sa.Index("tables_in_the_queue", "status", "public", "game"),
    )
    op.create_table(
        "events",
        _parent("table_id", "tables", key=True),
        sa.Column("seq", sa.Integer, primary_key=True),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("data", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "seats",
        _parent("table_id", "tables", key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column(
            "account", sa.Text, sa.ForeignKey("accounts.id", ondelete="SET NULL"), index=True
        ),
        sa.Column("seen", sa.Double),
    )
