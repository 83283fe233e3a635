"""Reasons that come from a house rule or the standing. Each is given only where it is true."""

from cardshed.bots.finishing import fouls, strands
from cardshed.coach.comparison import Comparison
from cardshed.coach.holdings import leads
from cardshed.coach.naming import plain_name
from cardshed.rules import PASS, Kind, Move
from cardshed.rules.cards import JOKER, without
from cardshed.rules.position import Combination, Happening
from cardshed.rules.texts import Text
from cardshed.rules.tricks import bind


def avoids_a_foul(case: Comparison) -> Text | None:
    view, game, position = case.view, case.game, case.view.position
    if strands(view, case.best.action):
        return None
    fouling = [card for card in view.hand if game.fouls(position, (card,))]
    if fouls(view, case.other):
        return Text("reason.avoids_foul", rank=fouling[0][0])
    spent = [card for card in case.cards if card in fouling]
    clean = len(view.hand) - len(fouling)
    if spent and clean <= 2 and not game.reverses(case.play):
        return Text("reason.spends_foul_card", rank=spent[0][0])
    if strands(view, case.other):
        return Text("reason.keeps_clean_finish")
    return None


def has_an_effect(case: Comparison) -> Text | None:
    top, play = case.view.position.top, case.play
    if case.causes(Happening.CUT):
        if top is None:
            return None  # The seat has the lead already.
        if top.decider[0] == JOKER:
            return Text("reason.fells_joker")
        return Text("reason.cuts", rank=play.decider[0])
    if case.causes(Happening.BOMB) and top and top.type != play.type:
        return Text("reason.bombs")
    if case.causes(Happening.SKIP):
        return Text("reason.skips")
    if case.causes(Happening.JACK_BACK) and case.then.top:
        return Text("reason.turns_trick", way="low" if case.then.reversed_order else "high")
    if case.causes(Happening.LOCK) and case.then.locked:
        return Text("reason.locks", suits=case.then.locked)
    return None


def keeps_a_bomb(case: Comparison) -> Text | None:
    """Where the other move would leave none."""
    left = without(case.view.hand, case.other.cards)
    bombs = [play for play in leads(case.game, case.rest) if _is_bomb(case, play)]
    if not bombs or any(_is_bomb(case, play) for play in leads(case.game, left)):
        return None
    return Text("reason.keeps_bomb", play=plain_name(case.game, bombs[0]))


def _is_bomb(case: Comparison, play: Combination) -> bool:
    return case.game.is_trump(play) and play.cards[-1][0] != JOKER


def lowers_the_multiplier(case: Comparison) -> Text | None:
    """What each card that is left would cost, where the other move leaves that higher."""
    left = without(case.view.hand, case.other.cards)
    if not left:
        return None
    times, otherwise = (case.game.penalty(cards) // len(cards) for cards in (case.rest, left))
    if times < otherwise:
        return Text("reason.lowers_multiplier", times=times, otherwise=otherwise)
    return None


def sheds_near_the_limit(case: Comparison) -> Text | None:
    game, view = case.game, case.view
    if not game.lowest_wins or game.fixed_length:
        return None
    room = game.goal - view.standing[view.position.turn]
    if game.penalty(case.rest) < room <= game.penalty(without(view.hand, case.other.cards)):
        return Text("reason.under_the_limit", limit=game.goal)
    return None


def stays_in_the_trick(case: Comparison) -> Text | None:
    position = case.view.position
    if case.other != PASS or case.then.top is None:
        return None
    effects = case.game.effects(position, Move(position.turn, Kind.PASS), position)
    return Text("reason.stays_in") if bind in effects else None
