"""The host's settings. Each can be set in the environment, as CARDSHED_ and its name."""

from pathlib import Path

from pydantic import Field
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="CARDSHED_", env_ignore_empty=True)

    host: str = "127.0.0.1"
    port: int = Field(8000, ge=0, le=65535)
    data: Path = Path("cardshed-data")
    client: Path = Path(__file__).parent / "client"
    bot_workers: int = Field(1, ge=1, le=64)
