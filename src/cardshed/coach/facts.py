"""What can be said for a move. Each function gives its words only where they are true."""

from collections.abc import Callable

from cardshed.coach.comparison import Comparison
from cardshed.coach.holdings import fewest_plays, loose_cards, whole_sets
from cardshed.coach.naming import counted, name_cards, name_play
from cardshed.rules import Kind
from cardshed.rules.cards import in_deck_order, without

_HOPELESS = 0.1
"""A chance of first place below which the penalty is what is left to play for."""


def _starts_the_revolution(case: Comparison) -> str | None:
    if not case.game.reverses(case.play):
        return None
    risen = sum(case.game.strength(card, True) > case.game.strength(card) for card in case.rest)
    if not risen:
        return "starts the Revolution"
    return f"starts the Revolution, which lifts {risen} of the cards that you keep"


def _holds_back_the_revolution(case: Comparison) -> str | None:
    other = case.game.combination(case.other.cards)
    if other and case.game.reverses(other) and without(other.cards, case.cards) == other.cards:
        return f"keeps your {name_play(case.game, other)} for later"
    return None


def _keeps_together(case: Comparison) -> str | None:
    return f"keeps your {name_play(case.game, case.kept)}" if case.kept else None


def _saves_strength(case: Comparison) -> str | None:
    """High cards, or the hand's best, that the other move spends."""
    spent = without(case.other.cards, case.cards + (case.kept.cards if case.kept else ()))
    if not spent:
        return None
    card = max(spent, key=case.strength)
    if case.cards and case.strength(card) <= max(map(case.strength, case.cards)):
        return None
    if case.is_high(card) or case.strength(card) == max(map(case.strength, case.view.hand)):
        saved = case.game.combination(tuple(each for each in spent if each[0] == card[0]))
        assert saved is not None
        return f"saves your {name_play(case.game, saved)} for later"
    return None


def _shuts_out_a_rival(case: Comparison) -> str | None:
    fewest, leads = min(case.rivals), case.view.position.top is None
    rival = f"the player with {counted(fewest, 'card')} left"
    if leads and fewest <= 2 and fewest < len(case.cards):
        return f"is too many cards for {rival} to follow"
    if fewest > 1 or len(case.cards) > 1:
        return None
    strength = case.strength(case.cards[0])
    if strength == max(map(case.strength, case.view.hand)):
        return f"puts your strongest card in the way of {rival}"
    if len(case.other.cards) <= 1 and all(strength > case.strength(c) for c in case.other.cards):
        return f"gives {rival} a stronger card to beat"
    return None


def is_unbeatable(case: Comparison) -> str | None:
    if not case.is_unbeatable(case.play):
        return None
    return "no unseen card beats this" if len(case.cards) == 1 else "no unseen cards beat this"


def _keeps_a_way_back(case: Comparison) -> str | None:
    if case.view.position.top or case.game.reverses(case.play) or case.is_unbeatable(case.play):
        return None
    higher = case.game.plays(case.rest, case.play, case.view.position.reversed_order)
    back = max(higher, key=lambda play: case.strength(play.decider), default=None)
    if back and case.is_unbeatable(back):
        return f"leaves your {name_play(case.game, back)} to win the lead back"
    return None


def _sheds_many(case: Comparison) -> str | None:
    if len(case.cards) >= 3 and len(case.cards) > len(case.other.cards):
        return f"sheds {counted(len(case.cards), 'card')} in one turn"
    return None


def _cuts_the_penalty(case: Comparison) -> str | None:
    if not case.game.lowest_wins or case.best.first_place >= _HOPELESS:
        return None
    if len(case.cards) <= len(case.other.cards):
        return None
    return f"cuts your penalty by {counted(len(case.cards), 'card')} while a win is unlikely"


def _shortens_the_hand(case: Comparison) -> str | None:
    others = fewest_plays(case.game, without(case.view.hand, case.other.cards))
    if fewest_plays(case.game, case.rest) < others:
        return what_is_left(case)
    return None


def what_is_left(case: Comparison) -> str:
    turns = counted(fewest_plays(case.game, case.rest), "turn")
    return f"leaves a hand that you can play out in {turns}"


def _sheds_weakness(case: Comparison) -> str | None:
    game, cards, hand = case.game, case.cards, case.view.hand
    now = " since the Revolution" if case.view.position.reversed_order else ""
    if max(map(case.strength, cards)) <= min(map(case.strength, case.rest)):
        return f"gets rid of your weakest card{'s' * (len(cards) > 1)}{now}"
    if not without(cards, loose_cards(game, hand)):
        if any(map(case.is_high, cards)):
            return "breaks up nothing in your hand"
        verb = "goes" if len(cards) == 1 else "go"
        return f"gets rid of the {name_cards(game, cards)}, which {verb} with nothing"
    if min(map(case.strength, cards)) == min(map(case.strength, hand)):
        return f"takes your weakest card{now} with it"
    return None


def _is_cheapest(case: Comparison) -> str | None:
    if len(case.answers) == 1:
        return "is your only way to beat the table"
    dearer = any(case.beats(answer, case.play) for answer in case.answers)
    if dearer and not any(case.beats(case.play, answer) for answer in case.answers):
        return "beats the table as cheaply as you can"
    return None


def _every_answer_costs(case: Comparison) -> str | None:
    if len(case.answers) > 1 and case.every_answer_splits:
        return "every answer would split cards that go together"
    return None


def _completes_a_set(case: Comparison) -> str | None:
    sets = whole_sets(case.game, in_deck_order(case.view.hand + case.cards))
    joined = [play for play in sets if without(play.cards, case.cards) != play.cards]
    if not joined:
        return None
    play = max(joined, key=lambda play: len(play.cards))
    return f"gives you {'a ' * (len(play.cards) == 2)}{name_play(case.game, play)}"


def _takes_the_strongest(case: Comparison) -> str | None:
    left = without(tuple(card for pick in case.view.legal for card in pick.cards), case.cards)
    if all(case.strength(card) <= min(map(case.strength, case.cards)) for card in left):
        return "takes the strongest on offer"
    return None


FACTS: dict[Kind, tuple[Callable[[Comparison], str | None], ...]] = {
    Kind.PLAY: (
        _shuts_out_a_rival,
        _starts_the_revolution,
        _holds_back_the_revolution,
        _cuts_the_penalty,
        _keeps_together,
        _saves_strength,
        is_unbeatable,
        _sheds_weakness,
        _keeps_a_way_back,
        _sheds_many,
        _is_cheapest,
        _shortens_the_hand,
    ),
    Kind.PASS: (_holds_back_the_revolution, _keeps_together, _saves_strength, _every_answer_costs),
    Kind.GIVE: (_keeps_together, _sheds_weakness, _saves_strength, _shortens_the_hand),
    Kind.PICK: (_completes_a_set, _takes_the_strongest),
}
"""For each kind of move, the most telling first."""
