"""Whatever names an account is merged, exported and deleted with it."""

from sqlalchemy import select

from cardshed.server.accounts import store
from cardshed.server.clubs import membership
from cardshed.server.platform.limits import Limits
from cardshed.server.platform.storage.schema import metadata, recovery_keys, tokens
from cardshed.server.points import earnings, ledger
from cardshed.server.progress import journal
from cardshed.server.progress import store as progress
from cardshed.server.ratings import store as ratings
from cardshed.server.ratings.skill import Skill
from cardshed.server.tables.state import events as ev
from cardshed.server.tables.state.table import Table
from cardshed.server.tables.store import log, seating
from cardshed.server.tournaments import entries, plans
from cardshed.server.tournaments import store as tournaments
from cardshed.server.workflows import accounts
from tests.clocks import Turned
from tests.server.clubs.friends import club_named
from tests.server.test_progress import FINISHED

IDENTITY = store.Identity("i", "s")
NAMING = {
    column
    for table in metadata.tables.values()
    for column in table.columns
    if column.name == "account"
    or any(k.target_fullname == "accounts.id" for k in column.foreign_keys)
} - {tokens.c.account, recovery_keys.c.account}

OPEN_PAGES = {"sockets.account", "visits.account"}


def test_every_column_that_names_an_account_belongs_to_a_holding():
    held = [str(column) for holding in accounts.HOLDINGS for column in holding.columns]
    assert sorted(held) == sorted(map(str, NAMING))


def well_used(db):
    account = accounts.open_guest(db, 0).id
    earnings.pay(db, account, 30, ledger.Cause("solo", "m", 0))
    progress.put_match(db, account, FINISHED | {"id": "m"}, 0)
    journal.add(db, account, [{"id": "p", "at": 0}])
    ratings.record_match(db, account, "bigtwo", Skill())
    tournaments.create(db, tournament := plans.against_bots("bigtwo", account, Turned()))
    entries.enter(db, tournament, account, 0)
    membership.found(db, club_named("c"), account, 0, Limits(enforced=True))
    for table_id in ("kept", "lost"):
        log.create(db, table := Table(table_id, None, ev.Setup("bigtwo", 2, {}), 0), [])
        seating.link(db, table_id, 0, account)
    seating.follow(db, table, [ev.Vacated(0, "removed")])
    return account


def columns_naming(db, account):
    return {str(c) for c in NAMING if db.execute(select(c).where(c == account)).first()}


def test_a_merge_hands_over_everything_and_the_export_has_it(db):
    lasting = store.by_token(db, accounts.sign_in(db, IDENTITY, None, 0))
    guest = well_used(db)
    used = columns_naming(db, guest)
    assert used == set(map(str, NAMING)) - OPEN_PAGES, "well_used has to fill a new table"
    accounts.sign_in(db, IDENTITY, store.issue_token(db, guest, 0), 0)
    assert (columns_naming(db, guest), columns_naming(db, lasting.id)) == (set(), used)
    assert [name for name, data in accounts.export(db, lasting).items() if not data] == ["settings"]
    assert (store.fate(db, guest), store.fate(db, lasting.id)) == ("free", "kept")


def test_a_match_that_changes_during_a_download_is_in_it_once(db):
    account, names = accounts.open_guest(db, 0), [f"m{number}" for number in range(20)]
    for name in names:
        progress.put_match(db, account.id, FINISHED | {"id": name}, 0)
    read = accounts.export(db, account)["solo_matches"].read
    sent, cursor = read(db, 0)
    for name in [*names[:10], "m15", "new"]:
        progress.put_match(db, account.id, FINISHED | {"id": name}, 1)
    while (piece := read(db, cursor))[0]:
        sent, cursor = sent + piece[0], piece[1]
    assert sorted(match.record["id"] for match in sent) == sorted([*names, "new"])


def test_someone_who_was_removed_and_came_back_as_a_guest_can_be_removed_again(db):
    account = well_used(db)
    store.attach(db, account, IDENTITY)
    seating.link(db, "lost", 0, guest := accounts.open_guest(db, 0).id)
    accounts.sign_in(db, IDENTITY, store.issue_token(db, guest, 0), 0)
    seating.follow(db, log.load(db, "lost"), [ev.Vacated(0, "removed")])
    assert seating.roster(db, "lost") == seating.Roster({}, {account: "removed"})


def test_a_deletion_leaves_nothing_but_word_of_it_for_other_devices(db):
    account = well_used(db)
    assert store.fate(db, account) == "free"
    accounts.delete(db, account, 0)
    assert (columns_naming(db, account), ledger.balance(db, account)) == (set(), 0)
    assert store.fate(db, account) == "deleted"
