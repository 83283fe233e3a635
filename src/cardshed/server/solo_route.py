"""Solo play for a device whose own engine is not running."""

from typing import Literal

from fastapi import APIRouter, Request, Response

from cardshed.server.context import SiteDep
from cardshed.server.shapes import Action, DealRecord, Options, Result, Shape, Solo, View
from cardshed.solo.step import answer

router = APIRouter(prefix="/api", tags=["solo"])


class SavedMatch(Shape):
    format: int
    id: str
    game: str
    players: int
    options: Options
    solo: Solo
    earlier: list[Result]
    deal: DealRecord | None


class SoloRequest(Shape):
    saved: SavedMatch
    step: Literal["look", "deal", "act", "bot"]
    action: Action | None = None


class SoloAnswer(Shape):
    deal: DealRecord
    view: View


@router.post("/solo", response_model=SoloAnswer)
async def advance_solo(_shape: SoloRequest, request: Request, site: SiteDep) -> Response:
    """One step of a solo match. The server stores nothing."""
    text = (await request.body()).decode("utf-8-sig", errors="replace")
    done, reply = await site.workers.run_in_spare_time(answer, text)
    return Response(reply, 200 if done else 422, media_type="application/json")
