"""The database as it is now. A change here needs a migration, and a test says so.

Times are seconds since 1970, in UTC.
"""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
)

metadata = MetaData()

accounts = Table(
    "accounts",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("points", Integer, nullable=False),
    Column("created", Double, nullable=False),
    # Both are null for a guest.
    Column("issuer", Text),
    Column("subject", Text),
    Column("settings", JSON(none_as_null=True)),
    UniqueConstraint("issuer", "subject", name="one_account_per_identity"),
)

tokens = Table(
    "tokens",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("account", ForeignKey("accounts.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("created", Double, nullable=False),
)

solo_matches = Table(
    "solo_matches",
    metadata,
    Column("account", ForeignKey("accounts.id", ondelete="CASCADE"), primary_key=True),
    Column("id", Text, primary_key=True),
    # Grows with each change to any of the account's matches, so a device can ask what is new.
    Column("revision", Integer, nullable=False),
    Column("played", Double, nullable=False),
    Column("record", JSON, nullable=False),
    Index("solo_matches_by_revision", "account", "revision"),
)

# A table's events are the truth. This row repeats what is needed to find it.
tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("code", Text, unique=True),
    Column("game", Text, nullable=False),
    Column("public", Boolean, nullable=False),
    Column("status", Text, nullable=False),
    Column("seq", Integer, nullable=False),
    Column("updated", Double, nullable=False),
    Column("deadline", Double, index=True),
    Column("winners", JSON(none_as_null=True)),
    Index("tables_in_the_queue", "status", "public", "game"),
)

events = Table(
    "events",
    metadata,
    Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("seq", Integer, primary_key=True),
    Column("at", Double, nullable=False),
    Column("data", Text, nullable=False),
    sqlite_with_rowid=False,
)

# Events name seats, never accounts, so merging or deleting an account changes only these rows.
seats = Table(
    "seats",
    metadata,
    Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("account", ForeignKey("accounts.id", ondelete="SET NULL"), index=True),
    # When a socket last came or went. Null for a program that plays by HTTP alone.
    Column("seen", Double),
)
