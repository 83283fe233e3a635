"""The host's settings. Each can be set in the environment, as CARDSHED_ and its name."""

from pathlib import Path

from pydantic import Field, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict

from cardshed.server.tournaments.calendar import DEFAULT_CALENDAR, Series


class Settings(BaseSettings):
    """docs/hosting.md explains each."""

    model_config = SettingsConfigDict(env_prefix="CARDSHED_", env_ignore_empty=True)

    host: str = "127.0.0.1"
    port: int = Field(8000, ge=0, le=65535)
    data: Path = Path("cardshed-data")
    client: Path = Path(__file__).parent / "client"
    public_url: str | None = Field(None, pattern=r"^https?://[^/\s]+/?$")
    trusted_proxies: str = ""
    bot_workers: int = Field(1, ge=1, le=64)
    pace: float = Field(1, ge=0, le=10)
    rate_limits: bool = True
    tournaments: tuple[Series, ...] = DEFAULT_CALENDAR

    google_client_id: str | None = None
    google_client_secret: SecretStr = SecretStr("")
    google_discovery_url: str = "https://accounts.google.com/.well-known/openid-configuration"
