"""The host's settings. Each can be set in the environment, as CARDSHED_ and its name."""

from functools import cached_property
from pathlib import Path
from typing import Literal

from pydantic import Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict, SettingsError
from sqlalchemy import URL

from cardshed.server.host_error import HostError
from cardshed.server.storage.engines import database_url
from cardshed.server.tournaments.calendar import DEFAULT_CALENDAR, Series

DEFAULT_MOST_TABLES = 1200


class Settings(BaseSettings):
    """docs/hosting.md explains each."""

    model_config = SettingsConfigDict(env_prefix="CARDSHED_", env_ignore_empty=True)

    host: str = "127.0.0.1"
    port: int = Field(8000, ge=0, le=65535)
    data: Path = Path("cardshed-data")
    database: str | None = Field(None, repr=False)
    redis: str | None = Field(None, repr=False)
    client: Path = Path(__file__).parent / "client"
    public_url: str | None = Field(None, pattern=r"^https?://[^/\s]+/?$")
    trusted_proxies: str = ""
    bot_workers: int = Field(1, ge=1, le=64)
    max_tables: int | None = Field(None, ge=1)
    pace: float = Field(1, ge=0, le=10)
    rate_limits: bool = True
    tournaments: tuple[Series, ...] = DEFAULT_CALENDAR

    log_level: Literal["info", "warning", "error"] = "info"
    metrics_host: str = "127.0.0.1"
    metrics_port: int | None = Field(None, ge=1, le=65535)

    google_client_id: str | None = None
    google_client_secret: SecretStr = SecretStr("")
    google_discovery_url: str = "https://accounts.google.com/.well-known/openid-configuration"

    @cached_property
    def database_url(self) -> URL:
        return database_url(self.database, self.data)

    @property
    def most_tables(self) -> int | None:
        return self.max_tables or (DEFAULT_MOST_TABLES if self.rate_limits else None)


def read_settings(**flags: object) -> Settings:
    """Flags that were given take precedence over the environment. Raises HostError."""
    given = {name: value for name, value in flags.items() if value is not None}
    try:
        return Settings(**given)  # type: ignore[arg-type]  # Pydantic checks them.
    except SettingsError as error:
        raise HostError(f"A setting is not JSON: {error}: {error.__cause__}") from None
    except ValidationError as error:
        first = error.errors()[0]
        name, *within = map(str, first["loc"])
        place = " ".join([f"CARDSHED_{name.upper()}", *within])
        raise HostError(f"{place}: {first['msg']}") from None
