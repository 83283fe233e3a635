"""Opening a database from the command line, with sentences for what can go wrong."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import URL
from sqlalchemy.exc import DBAPIError

from cardshed.server.host_error import HostError
from cardshed.server.storage.engines import Engines, connect, describe, file_of
from cardshed.server.storage.migrating import FromNewerRelease, is_current, migrate, revision_of


@contextmanager
def opened(url: URL, create: bool = False, patient: bool = True) -> Iterator[Engines]:
    """As it is. Without `create`, it has to hold a site already. Raises HostError."""
    name, file = describe(url), file_of(url)
    no_site = HostError(f"There is no site in {name}.")
    engines = connect(url, patient=patient)
    try:
        if file and create:
            file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        elif file and not file.exists():
            raise no_site
        with engines.reading.begin() as db:
            if revision_of(db) is None and not create:
                raise no_site
        yield engines
    except FromNewerRelease:
        raise HostError(f"The database {name} is from a newer release of cardshed.") from None
    except (OSError, DBAPIError) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error.strerror
        raise HostError(f"The database {name} can't be used: {cause}".splitlines()[0]) from None
    finally:
        engines.reading.dispose()


@contextmanager
def current(url: URL, patient: bool = True) -> Iterator[Engines]:
    """For commands. They never migrate, since an earlier release may be serving the site."""
    with opened(url, patient=patient) as engines:
        with engines.reading.begin() as db:
            if not is_current(db):
                raise HostError(
                    f"{describe(url)} is from an earlier release. Serve it once to upgrade it."
                )
        yield engines


def create_or_upgrade(url: URL) -> None:
    with opened(url, create=True) as engines, engines.alone.begin() as db:
        migrate(db)
