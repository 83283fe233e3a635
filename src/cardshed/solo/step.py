"""One step of a solo match."""

import json
from random import Random, SystemRandom

from cardshed.rules import Malformed, Reason, Refused
from cardshed.rules.actions import read_action
from cardshed.rules.display import display
from cardshed.rules.documents import read_document
from cardshed.rules.reading import Json, Node, quote
from cardshed.rules.records import write_deal
from cardshed.solo.saved import SoloMatch, restore


def advance(request: object, rng: Random) -> Json:
    """From a saved match and a step to the match's current deal and the person's view of it.

    The steps are `look`, `deal`, `act` (the person takes `action`) and `bot` (one bot decides).
    Raises Refused if the rules forbid the step, and Malformed if the request can't be read.
    """
    node = Node(request)
    try:
        solo = restore(node["saved"])
    except Refused as refusal:
        raise node["saved"].error(refusal.message) from None
    match, step = solo.match, node["step"].text()

    if step == "deal":
        match.next_deal(rng)
    elif not match.deals:
        raise node["saved"].error("no cards have been dealt yet")
    elif step == "act":
        match.deal.apply(solo.seat, read_action(node["action"]))
    elif step == "bot":
        _let_a_bot_decide(solo)
    elif step != "look":
        raise node["step"].error(f"{quote(step)} is not one of look, deal, act, bot")
    return {"deal": write_deal(match.deal), "view": display(match, solo.seat)}


def answer(request: str) -> tuple[bool, str]:
    """`advance` from JSON text to JSON text, with False beside a refusal or an error."""
    try:
        return True, json.dumps(advance(read_document(request), SystemRandom()))
    except (Refused, Malformed) as error:
        return False, json.dumps({"reason": error.reason, "message": str(error)})


def _let_a_bot_decide(solo: SoloMatch) -> None:
    deal = solo.match.deal
    seat = next((seat for seat in deal.awaited if seat in solo.bots), None)
    if seat is None:
        raise Refused(Reason.NOT_YOUR_TURN, "No bot has to decide now.")
    deal.apply(seat, solo.bots[seat].choose(deal.view(seat)))
