"""LaRevolt's tips. Each names a position, the move that it advises and the other move."""

from statistics import fmean

from benchmarks.strategy.drawings import drawing
from benchmarks.strategy.forks import (
    Effect,
    Experiment,
    Fork,
    Turn,
    passes,
    played_out,
    plays,
    shuffles,
)
from cardshed.coach.holdings import broken_up, loose_cards
from cardshed.rules import Action, Cards, Deal, Kind, LaRevolt, Result
from cardshed.rules.cards import without

GAME = LaRevolt()
PREVIOUS = Result(order=(0, 1, 2, 3), points=(1, 0, 0, 0))


def _threes(cards: Cards) -> Cards:
    return tuple(card for card in cards if card[0] == "3")


def _revolts(action: Action) -> bool:
    return len(_threes(action.cards)) == len(action.cards) == 3


def _spares_threes(action: Action) -> bool:
    return not _threes(action.cards)


def _beside_three_threes(turn: Turn) -> Cards:
    """The other cards of a seat that is on lead with exactly three 3s."""
    hand = turn.view.hand
    return () if turn.view.position.top or len(_threes(hand)) != 3 else without(hand, _threes(hand))


def _height(cards: Cards) -> float:
    """The mean rank, from 2 to 15."""
    return 2 + fmean(map(GAME.strength, cards))


def revolt_with_low_cards(turn: Turn) -> Fork | None:
    rest = _beside_three_threes(turn)
    return turn.fork(_revolts, _spares_threes) if rest and _height(rest) < 8 else None


def wait_with_high_cards(turn: Turn) -> Fork | None:
    rest = _beside_three_threes(turn)
    return turn.fork(_spares_threes, _revolts) if rest and _height(rest) > 9.5 else None


def threes_last(turn: Turn) -> Fork | None:
    rest = _beside_three_threes(turn)
    if 2 <= len({card[0] for card in rest}) <= 3 and _height(rest) >= 11:
        return turn.fork(_spares_threes, _revolts)
    return None


def _keeps_threes_last(hand: Cards, action: Action) -> bool:
    return _spares_threes(action) or action.cards == hand


def _answers(turn: Turn) -> list[Action]:
    """The plays that beat the table. The tips leave the time after a Revolution aside."""
    position = turn.view.position
    return list(filter(plays, turn.ranked)) if position.top and not position.reversed_order else []


def _following_a_single(turn: Turn) -> bool:
    return any(len(play.cards) == 1 for play in _answers(turn))


def _breaks(turn: Turn, action: Action, ranks: str) -> bool:
    return (
        plays(action)
        and action.cards[0][0] in ranks
        and bool(broken_up(GAME, turn.view.hand, action.cards))
    )


def keep_low_sets(turn: Turn) -> Fork | None:
    if not _following_a_single(turn):
        return None
    loose = loose_cards(GAME, turn.view.hand)
    return turn.fork(
        lambda action: plays(action) and action.cards[0] in loose,
        lambda action: _breaks(turn, action, "3456789T"),
    )


def break_high_sets(turn: Turn) -> Fork | None:
    if _following_a_single(turn) and all(_breaks(turn, play, "AX") for play in _answers(turn)):
        return turn.fork(plays, passes)
    return None


def pass_to_keep_a_set(turn: Turn) -> Fork | None:
    answers = _answers(turn)
    if answers and all(_breaks(turn, action, "3456789TJQ") for action in answers):
        return turn.fork(passes, plays)
    return None


def save_the_jokers(turn: Turn) -> Fork | None:
    if len(turn.view.hand) >= 10 and [play.cards for play in _answers(turn)] == [("X1", "X2")]:
        return turn.fork(passes, plays)
    return None


def shed_loose_cards(turn: Turn) -> Fork | None:
    if not _following_a_single(turn):
        return None
    loose = [card for card in loose_cards(GAME, turn.view.hand) if card[0] in "3456789TJQ"]
    return turn.fork(lambda action: plays(action) and action.cards[0] in loose, passes)


def _returnable(turn: Turn) -> Cards:
    """What the previous winner may return, weakest first."""
    if turn.view.seat != 0 or turn.ranked[0].kind is not Kind.GIVE:
        return ()
    return GAME.weakest_first({card: None for give in turn.view.legal for card in give.cards})


def give_loose_cards(turn: Turn) -> Fork | None:
    cards = _returnable(turn)
    loose = [card for card in cards if card in loose_cards(GAME, turn.view.hand)][:2]
    if len(loose) < 2 or tuple(loose) == cards[:2] or loose[-1][0] in "QKAX":
        return None
    return Action(Kind.GIVE, loose), Action(Kind.GIVE, cards[:2])


def give_rather_than_offer(turn: Turn) -> Fork | None:
    if cards := _returnable(turn):
        give = turn.ranked[0]
        return give, Action(Kind.OFFER, give.cards + without(cards, give.cards)[:2])
    return None


def exchange_favours_the_winner(deals: int, seed: int) -> dict[str, Effect]:
    """The same hands and the same first lead, with the exchange and without it."""
    name, effect = "exchange_favours_the_winner", Effect()
    for deal in shuffles(Experiment(GAME, (), previous=PREVIOUS), seed):
        if effect.is_complete(deals):
            break
        view, plain = deal.view(0), Deal(GAME, deal.dealt, deal.starter)
        results = played_out(deal), played_out(plain)
        if len(effect.wins) < deals:
            effect.add(GAME, 0, *results)
        tribute, give = (
            Action(move.kind, move.cards)
            for move in deal.log
            if (move.seat, move.kind) in ((3, Kind.TRIBUTE), (0, Kind.GIVE))
        )
        effect.example = effect.example or drawing(name, view, tribute, give)
    return {name: effect}


def experiments(game: LaRevolt) -> tuple[Experiment, ...]:
    return (
        Experiment(
            game,
            (revolt_with_low_cards, wait_with_high_cards),
            worth_playing=lambda hand: len(_threes(hand)) == 3,
        ),
        Experiment(
            game,
            (threes_last,),
            worth_playing=lambda hand: (
                len(_threes(hand)) == 3 and _height(without(hand, _threes(hand))) > 9.5
            ),
            keeps_to=_keeps_threes_last,
        ),
        Experiment(game, (keep_low_sets, break_high_sets, pass_to_keep_a_set, shed_loose_cards)),
        Experiment(
            game, (save_the_jokers,), worth_playing=lambda hand: "X1" in hand and "X2" in hand
        ),
        Experiment(game, (give_loose_cards, give_rather_than_offer), previous=PREVIOUS),
    )
