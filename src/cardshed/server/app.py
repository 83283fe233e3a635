"""Puts the site together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing

from fastapi import FastAPI

from cardshed import __version__
from cardshed.server import solo_route
from cardshed.server.context import Site
from cardshed.server.http.client_files import ClientFiles
from cardshed.server.http.errors import Problem, handle_errors
from cardshed.server.http.guard import Guard
from cardshed.server.settings import Settings
from cardshed.server.workers import Workers
from cardshed.solo.step import answer


def create_app(settings: Settings) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[dict[str, Site]]:
        with closing(Workers(settings.bot_workers)) as workers:
            await workers.run(answer, "")  # So that the first visitor doesn't wait for a start.
            yield {"site": Site(settings, workers)}

    app = FastAPI(
        title="cardshed",
        version=__version__,
        lifespan=lifespan,
        responses={"4XX": {"model": Problem}},
        generate_unique_id_function=lambda route: route.name,
        # FastAPI's own documentation pages load their scripts from a third party.
        docs_url=None,
        redoc_url=None,
    )
    handle_errors(app)
    app.add_middleware(Guard)

    @app.get("/healthz", tags=["site"])
    async def health() -> dict[str, str]:
        return {"status": "ok"}

    app.include_router(solo_route.router)
    app.add_route("/{name:path}", ClientFiles(settings.client).serve, include_in_schema=False)
    return app
