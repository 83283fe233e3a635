"""Starts the server and tells the host where it is."""

import gc
import socket

import ifaddr
import segno
import uvicorn
from alembic.util import CommandError
from pydantic import ValidationError
from pydantic_settings import SettingsError
from sqlalchemy.exc import DBAPIError

from cardshed.server.addresses import home_network_url, local_url
from cardshed.server.app import create_app
from cardshed.server.settings import Settings
from cardshed.server.storage.database import Database
from cardshed.server.tables.socket import LARGEST_MESSAGE


class CannotStart(Exception):
    """With a sentence for the host."""


def launch(**flags: object) -> None:
    """Serve until stopped. Flags that were given take precedence over the environment."""
    settings = _settings({name: value for name, value in flags.items() if value is not None})
    if not (settings.client / "index.html").exists():
        raise CannotStart("The web client has not been built: start the site with `make run`.")

    with _listen(settings.host, settings.port) as listener:
        settings = settings.model_copy(update={"port": listener.getsockname()[1]})
        _prepare_database(settings)
        _announce(settings)
        config = uvicorn.Config(
            create_app(settings),
            log_level="warning",
            server_header=False,
            timeout_graceful_shutdown=5,
            forwarded_allow_ips=settings.trusted_proxies,
            ws_max_size=LARGEST_MESSAGE,
            ws_ping_interval=10,
            ws_ping_timeout=10,
            # Compressing would cost more CPU and memory than all the rest of a move.
            ws_per_message_deflate=False,
        )
        # The garbage collector would otherwise walk all the imported modules again and again.
        gc.freeze()
        gc.set_threshold(20_000)
        uvicorn.Server(config).run([listener])


def _settings(flags: dict[str, object]) -> Settings:
    try:
        return Settings(**flags)  # type: ignore[arg-type]  # Pydantic checks them.
    except SettingsError as error:
        raise CannotStart(f"A setting is not JSON: {error}: {error.__cause__}") from None
    except ValidationError as error:
        first = error.errors()[0]
        name, *within = map(str, first["loc"])
        place = " ".join([f"CARDSHED_{name.upper()}", *within])
        raise CannotStart(f"{place}: {first['msg']}") from None


def _prepare_database(settings: Settings) -> None:
    try:
        Database(settings.data).close()
    except CommandError:
        raise CannotStart(
            f"The database in {settings.data} is from a newer release of cardshed."
        ) from None
    except (OSError, DBAPIError) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error.strerror
        raise CannotStart(f"The database in {settings.data} can't be opened: {cause}.") from None


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=4096)
    except (OSError, TypeError) as error:
        cause = str(getattr(error, "strerror", error)).partition(" (")[0]
        raise CannotStart(
            f"Can't listen on {host}, port {port}: {cause}. Choose another --host or --port."
        ) from None


def _announce(settings: Settings) -> None:
    print(f"cardshed is at {local_url(settings.host, settings.port)}", flush=True)
    if url := home_network_url(settings.host, settings.port, ifaddr.get_adapters()):
        print(f"On the home network it is at {url}")
        segno.make(url, micro=False).terminal(compact=True, border=2)
        print("Offline play on a phone needs https: see docs/hosting.md.", flush=True)
