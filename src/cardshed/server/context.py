"""The running site's parts, as routes receive them."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from cardshed.server.settings import Settings
from cardshed.server.workers import Workers


@dataclass(frozen=True)
class Site:
    settings: Settings
    workers: Workers


async def _site(connection: HTTPConnection) -> Site:
    site: Site = connection.state.site
    return site


SiteDep = Annotated[Site, Depends(_site)]
