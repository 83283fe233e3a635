"""Replays and reviews of a record, for the browser's worker. The server never runs these."""

from collections.abc import Callable
from itertools import islice

from cardshed.bots import Estimate
from cardshed.coach.naming import advise, name_action
from cardshed.coach.review import Decision, review_deal
from cardshed.coach.verdict import verdict
from cardshed.rules import (
    Action,
    Deal,
    Kind,
    Malformed,
    Match,
    Refused,
    SeatView,
    replay,
    to_record,
)
from cardshed.rules.display import display
from cardshed.rules.documents import read_document, read_documents
from cardshed.rules.reading import Json, Node, quote
from cardshed.rules.rewinding import steps
from cardshed.rules.sentences import capitalised
from cardshed.solo.saved import tidy_solo
from cardshed.solo.step import reply

MOST_RECORDS = 100

Progress = Callable[[float], object]


def answer(request: str, on_progress: Progress) -> tuple[bool, str]:
    return reply(lambda: study(read_document(request), on_progress))


def study(request: object, on_progress: Progress) -> Json:
    """`ask` is `open`, with the `text` of a file; or `review` or `replay`, with a `record`, the
    index of a `deal` and a `seat`."""
    node = Node(request)
    ask = node["ask"].text()
    if ask == "open":
        return {"records": _records(node["text"].text())}

    match = replay(node["record"].value)
    deal, seat = node["deal"].integer(), node["seat"].seat(match.players)
    if deal not in range(len(match.deals)):
        raise node["deal"].error(f"the match has no deal {quote(deal)}")
    if ask == "review":
        return _review(match, deal, seat, on_progress)
    if ask == "replay":
        return {"frames": [_frame(moment, seat) for moment, _ in steps(match, deal)]}
    raise node["ask"].error(f"{quote(ask)} is not one of open, review, replay")


def _records(text: str) -> list[Json]:
    documents = list(islice(read_documents(text), MOST_RECORDS + 1))
    if not documents:
        raise Malformed("the file is empty")
    if len(documents) > MOST_RECORDS:
        raise Malformed(f"the file holds more than {MOST_RECORDS} matches")
    records = []
    for line, data in documents:
        try:
            records.append(_tidied(data))
        except (Refused, Malformed) as fault:
            place = [f"line {line}"] if len(documents) > 1 else []
            if isinstance(fault, Refused):
                indexes = (("deal", fault.deal), ("move", fault.action))
                place += [f"{name} {index + 1}" for name, index in indexes if index is not None]
            raise Malformed(f"{', '.join(place)}: {fault}" if place else str(fault)) from None
    return records


def _tidied(data: object) -> Json:
    match = replay(data)
    record = to_record(match)
    if solo := Node(data).get("solo"):
        record["solo"] = tidy_solo(solo, match.players)
    return record


def _frame(moment: Match, seat: int) -> Json:
    deal = moment.deal
    order = deal.position.reversed_order
    # Nobody acts in a replay.
    view: Json = display(moment, seat) | {"legal": [], "plays": [], "suggestions": []}
    return {"view": view, "hands": [deal.game.weakest_first(hand, order) for hand in deal.hands]}


def _review(match: Match, deal: int, seat: int, on_progress: Progress) -> Json:
    review, played = review_deal(match, deal, seat, on_progress), match.deals[deal]
    said, result = verdict(review), played.result
    return {
        "headline": said.headline,
        "text": said.text,
        "luck": review.luck and {"chance": review.luck.chance, "position": review.luck.position},
        "chance_lost": review.chance_lost,
        "won": result.order[0] == seat if result else None,
        "settled": _settled(played),
        "trick_ends": [trick.end for trick in played.position.tricks],
        "lowest_wins": match.game.lowest_wins,
        "decisions": [_decision(decision) for decision in review.decisions],
        "turning_points": [decision.position for decision in review.turning_points],
    }


def _settled(deal: Deal) -> int:
    """How long the log was when first place was taken, or when the deal stopped short of that."""
    plays = [
        index + 1
        for index, move in enumerate(deal.log)
        if move.kind is Kind.PLAY and move.seat in deal.position.places[:1]
    ]
    return max(plays, default=len(deal.log))


def _decision(decision: Decision) -> Json:
    view, judgement = decision.view, decision.judgement
    top, game = view.position.top, view.game
    return {
        "position": decision.position,
        "trick": decision.trick,
        "grade": judgement.grade,
        "cost": decision.cost,
        "advice": advise(game, judgement.best.action),
        "reason": judgement.reason,
        "hand": game.weakest_first(view.hand, view.position.reversed_order),
        "top": top and {"seat": view.position.owner, "cards": game.weakest_first(top.cards)},
        "reversed": view.position.reversed_order,
        "for_first": not view.position.places,
        "played": _option(view, judgement.played, judgement.outlook),
        "best": _option(view, judgement.best.action, judgement.best),
    }


def _option(view: SeatView, action: Action, outlook: Estimate) -> Json:
    return {
        "type": action.kind,
        "cards": view.game.weakest_first(action.cards),
        "name": capitalised(name_action(view.game, action)),
        "chance": outlook.first_place,
        "setback": outlook.setback,
    }
