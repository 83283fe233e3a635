"""Opening a database from the command line, with sentences for what can go wrong."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import URL
from sqlalchemy.exc import DBAPIError

from cardshed.server.host_error import HostError
from cardshed.server.storage.engines import Engines, connect, describe, file_of
from cardshed.server.storage.migrating import FromNewerRelease, migrate, revision_of


@contextmanager
def opened(url: URL, create: bool = False) -> Iterator[Engines]:
    """As it is. Without `create`, it has to hold a site already. Raises HostError."""
    name, file = describe(url), file_of(url)
    no_site = HostError(f"There is no site in {name}.")
    engines = connect(url, patient=True)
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
def up_to_date(url: URL, create: bool = False) -> Iterator[Engines]:
    with opened(url, create) as engines:
        with engines.alone.begin() as db:
            migrate(db)
        yield engines
