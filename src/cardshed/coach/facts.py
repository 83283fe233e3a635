"""What can be said for a move. Each function gives its sentence only where that is true."""

from collections.abc import Callable

from cardshed.bots.finishing import fouls
from cardshed.bots.knowledge import unseen_cards
from cardshed.coach import house_facts as house
from cardshed.coach.comparison import Comparison
from cardshed.coach.holdings import fewest_plays, loose_cards, whole_sets
from cardshed.rules import Kind
from cardshed.rules.cards import JOKER, in_deck_order, without
from cardshed.rules.texts import Text

Fact = Callable[[Comparison], Text | None]

_HOPELESS = 0.1
"""A chance of first place below which the penalty is what is left to play for."""


def facts_for(case: Comparison) -> tuple[Fact, ...]:
    """The most telling first."""
    kind = case.best.action.kind
    if kind is Kind.PLAY and case.game.reverses(case.play):
        # What is weak or strong before it is the opposite after it, so neither is a reason.
        return (_turns_the_order, house.avoids_a_foul, _shuts_out_a_rival, _is_unbeatable)
    return _FACTS[kind]


def _turns_the_order(case: Comparison) -> Text:
    strength, turned = case.game.strength, case.turned
    risen = sum(strength(card, not turned) > strength(card, turned) for card in case.rest)
    if turned:
        return Text("reason.counter_revolution", count=risen)
    return Text("reason.revolution", count=risen)


def _holds_back_the_revolution(case: Comparison) -> Text | None:
    other = case.as_play(case.other.cards)
    if other and case.game.reverses(other) and without(other.cards, case.cards) == other.cards:
        return Text("reason.keeps_for_later", play=case.name(other))
    return None


def _keeps_together(case: Comparison) -> Text | None:
    if case.kept is None or house.keeps_a_bomb(case):
        return None
    return Text("reason.keeps_whole", play=case.name(case.kept))


def _spares_a_long_play(case: Comparison) -> Text | None:
    if (case.kept and (case.kept.run or len(case.kept.cards) == 5)) or not case.spared:
        return None
    return Text("reason.keeps_whole", play=case.name(case.spared))


def _saves_strength(case: Comparison) -> Text | None:
    """High cards, or the hand's best, that the other move spends."""
    spent = without(case.other.cards, case.cards + (case.kept.cards if case.kept else ()))
    if not spent or _holds_back_the_revolution(case) or house.keeps_a_bomb(case):
        return None
    if fouls(case.view, case.other):
        return None
    card = max(spent, key=case.strength)
    if case.cards and case.strength(card) <= max(map(case.strength, case.cards)):
        return None
    if case.is_high(card) or case.strength(card) == max(map(case.strength, case.view.hand)):
        saved = case.game.combination(tuple(each for each in spent if each[0] == card[0]))
        return Text("reason.saves", play=case.name(saved)) if saved else None
    return None


def _shuts_out_a_rival(case: Comparison) -> Text | None:
    fewest, leads = min(case.rivals), case.view.position.top is None
    if leads and fewest <= 2 and fewest < len(case.cards):
        return Text("reason.too_many", count=fewest)
    if fewest > 1 or len(case.cards) > 1 or case.then.top is None or case.turns_for_a_trick:
        return None
    # A card blocks only where the seat could have played a weaker one.
    singles = (action.cards[0] for action in case.view.legal if len(action.cards) == 1)
    strength = case.strength(case.cards[0])
    if min(map(case.strength, singles)) < strength == max(map(case.strength, case.view.hand)):
        return Text("reason.strongest_blocks")
    other = case.other_play
    if not other or len(other.cards) > 1 or strength <= case.strength(other.decider):
        return None
    unseen = filter(None, (case.as_play((card,)) for card in unseen_cards(case.view)))
    if any(case.beats(card, other) and not case.beats(card, case.play) for card in unseen):
        return Text("reason.harder_to_beat", play=case.name(other))
    return None


def _is_unbeatable(case: Comparison) -> Text | None:
    if case.then.top and case.is_unbeatable(case.play):
        return Text("reason.unbeatable", count=len(case.cards))
    return None


def _keeps_a_way_back(case: Comparison) -> Text | None:
    if case.view.position.top or case.turns_for_a_trick or case.is_unbeatable(case.play):
        return None
    higher = case.game.plays(case.rest, case.play, case.turned)
    back = max(higher, key=lambda play: case.game.power(play, case.turned), default=None)
    if back and case.is_unbeatable(back):
        return Text("reason.way_back", play=case.name(back))
    return None


def _sheds_many(case: Comparison) -> Text | None:
    if len(case.cards) >= 3 and len(case.cards) > len(case.other.cards):
        return Text("reason.sheds_many", count=len(case.cards))
    return None


def _cuts_the_penalty(case: Comparison) -> Text | None:
    hopeless = case.game.lowest_wins and case.best.first_place < _HOPELESS
    if hopeless and len(case.cards) > len(case.other.cards):
        saved = case.game.penalty(case.view.hand) - case.game.penalty(case.rest)
        return Text("reason.cuts_penalty", count=saved)
    return None


def _shortens_the_hand(case: Comparison) -> Text | None:
    others = fewest_plays(case.game, without(case.view.hand, case.other.cards))
    return what_is_left(case) if fewest_plays(case.game, case.rest) < others else None


def what_is_left(case: Comparison) -> Text:
    return Text("reason.turns_left", count=fewest_plays(case.game, case.rest))


def _sheds_weakness(case: Comparison) -> Text | None:
    cards, hand = case.cards, case.view.hand
    order = "reversed" if case.turned else "normal"
    weakest, strongest = min(map(case.strength, cards)), max(map(case.strength, cards))
    if strongest < min(map(case.strength, case.rest)):
        return Text("reason.weakest", count=len(cards), order=order)
    if not without(cards, loose_cards(case.game, hand)) and cards[-1][0] != JOKER:
        if any(map(case.is_high, cards)):
            return Text("reason.breaks_nothing")
        return Text("reason.loose", count=len(cards))
    if strongest > weakest == min(map(case.strength, hand)):
        return Text("reason.weakest_along", order=order)
    return None


def _is_cheapest(case: Comparison) -> Text | None:
    if len(case.answers) == 1:
        return Text("reason.only_answer")
    if not case.answers or case.turns_for_a_trick:
        return None
    prices = [
        (case.game.is_trump(each), case.game.power(each, case.turned)) for each in case.answers
    ]
    if prices[case.answers.index(case.play)] == min(prices) < max(prices):
        return Text("reason.cheapest")
    return None


def _every_answer_costs(case: Comparison) -> Text | None:
    if len(case.answers) > 1 and case.every_answer_splits:
        return Text("reason.every_answer_splits")
    return None


def _completes_a_set(case: Comparison) -> Text | None:
    sets = whole_sets(case.game, in_deck_order(case.view.hand + case.cards))
    joined = [play for play in sets if without(play.cards, case.cards) != play.cards]
    play = max(joined, key=lambda play: len(play.cards), default=None)
    return Text("reason.completes", play=case.name(play)) if play else None


def _takes_the_strongest(case: Comparison) -> Text | None:
    left = without(tuple(card for pick in case.view.legal for card in pick.cards), case.cards)
    if all(case.strength(card) <= min(map(case.strength, case.cards)) for card in left):
        return Text("reason.strongest_on_offer")
    return None


_KEEPING = (house.keeps_a_bomb, _holds_back_the_revolution, _keeps_together, _spares_a_long_play)

_FACTS: dict[Kind, tuple[Fact, ...]] = {
    Kind.PLAY: (
        house.avoids_a_foul,
        house.has_an_effect,
        _shuts_out_a_rival,
        house.sheds_near_the_limit,
        house.lowers_the_multiplier,
        *_KEEPING,
        _cuts_the_penalty,
        _saves_strength,
        _is_unbeatable,
        _sheds_weakness,
        _keeps_a_way_back,
        _sheds_many,
        _is_cheapest,
        house.stays_in_the_trick,
        _shortens_the_hand,
    ),
    Kind.PASS: (house.avoids_a_foul, *_KEEPING, _saves_strength, _every_answer_costs),
    Kind.GIVE: (_keeps_together, _sheds_weakness, _saves_strength, _shortens_the_hand),
    Kind.PICK: (_completes_a_set, _takes_the_strongest),
}
