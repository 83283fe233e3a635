"""Why a move is good, in plain words.

The network can't say why it prefers a move. A reason is therefore made of facts about the position,
each checked by a function here, and the most telling come first.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from cardshed.bots import Estimate
from cardshed.bots.knowledge import unseen_cards
from cardshed.bots.sure_win import strongest_plays
from cardshed.coach.holdings import broken_up, fewest_plays, loose_cards, whole_sets, without
from cardshed.coach.naming import capitalised, name_card, name_cards, name_play
from cardshed.rules import Action, Card, Cards, Game, Kind, SeatView
from cardshed.rules.cards import in_deck_order
from cardshed.rules.game import Combination

_HOPELESS = 0.1
"""A chance of first place below which the penalty is what is left to play for."""


def explain(view: SeatView, best: Estimate, other: Action) -> str:
    """A sentence for `best`, with an eye on what it does that `other` doesn't."""
    case = _Case(view, best, other)
    if settled := _settles_it(case):
        return settled
    facts = filter(None, (fact(case) for fact in _FACTS[best.action.kind]))
    return capitalised(", and ".join(islice(facts, 2)) or _plainly(case)) + "."


@dataclass(frozen=True)
class _Case:
    view: SeatView
    best: Estimate
    other: Action

    @property
    def game(self) -> Game:
        return self.view.game

    @property
    def cards(self) -> Cards:
        return self.best.action.cards

    @cached_property
    def rest(self) -> Cards:
        return without(self.view.hand, self.cards)

    @cached_property
    def play(self) -> Combination:
        play = self.game.combination(self.cards)
        assert play is not None
        return play

    @cached_property
    def rivals(self) -> list[int]:
        """How many cards each rival holds who is still in."""
        counts = enumerate(self.view.position.counts)
        return [count for seat, count in counts if count and seat != self.view.seat]

    @cached_property
    def kept(self) -> Combination | None:
        """What the other move breaks up, and this one leaves whole."""
        broken = broken_up(self.game, self.view.hand, self.other.cards)
        return next((play for play in broken if set(play.cards).isdisjoint(self.cards)), None)

    def strength(self, card: Card) -> int:
        return self.game.strength(card, self.view.position.reversed_order)

    def is_high(self, card: Card) -> bool:
        """Whether it has one of the three strongest ranks."""
        ranks = self.game.ranks
        return card[0] in (ranks[:3] if self.view.position.reversed_order else ranks[-3:])


def _settles_it(case: _Case) -> str | None:
    if not case.rest:
        return "Plays out your hand."
    if not case.best.sure_win:
        return None
    prize = "Makes sure of the next place" if case.view.position.places else "A sure win"
    if last := case.game.combination(case.rest):
        then = f"you go out on your {name_play(case.game, last)}"
    else:
        then = "you can keep the lead until your last play"
    return f"{prize}: nobody can beat this, and then {then}."


def _starts_the_revolution(case: _Case) -> str | None:
    if not case.game.reverses(case.play):
        return None
    risen = sum(case.game.strength(card, True) > case.game.strength(card) for card in case.rest)
    if not risen:
        return "starts the Revolution"
    return f"starts the Revolution, which lifts {risen} of the cards that you keep"


def _holds_back_the_revolution(case: _Case) -> str | None:
    other = case.game.combination(case.other.cards)
    if other and case.game.reverses(other) and without(other.cards, case.cards) == other.cards:
        return f"keeps your {name_play(case.game, other)} for later"
    return None


def _keeps_together(case: _Case) -> str | None:
    return f"keeps your {name_play(case.game, case.kept)}" if case.kept else None


def _saves_strength(case: _Case) -> str | None:
    """A high card, or the hand's best, that the other move spends."""
    spent = without(case.other.cards, case.cards + (case.kept.cards if case.kept else ()))
    if not spent:
        return None
    card = max(spent, key=case.strength)
    if case.cards and case.strength(card) <= max(map(case.strength, case.cards)):
        return None
    if case.is_high(card) or case.strength(card) == max(map(case.strength, case.view.hand)):
        return f"saves your {name_card(case.game, card)} for later"
    return None


def _shuts_out_a_rival(case: _Case) -> str | None:
    fewest = min(case.rivals)
    if case.view.position.top is None and fewest <= 2 and fewest < len(case.cards):
        return f"the player with {'one card' if fewest == 1 else 'two cards'} left can't follow it"
    highest = max(map(case.strength, case.view.hand))
    if fewest == 1 and len(case.cards) == 1 and case.strength(case.cards[0]) == highest:
        return "puts your strongest card in the way of the player with one left"
    return None


def _is_unbeatable(case: _Case) -> str | None:
    game, size = case.game, len(case.cards)
    reversed_order = case.view.position.reversed_order != game.reverses(case.play)
    answers = strongest_plays(game, unseen_cards(case.view), size)
    if all(game.objection(answer, case.play, reversed_order) for answer in answers):
        return "no unseen card beats this" if size == 1 else "no unseen cards beat this"
    return None


def _cuts_the_penalty(case: _Case) -> str | None:
    if not case.game.lowest_wins or case.best.first_place >= _HOPELESS:
        return None
    if len(case.cards) <= len(case.other.cards):
        return None
    points = "a point" if len(case.cards) == 1 else f"{len(case.cards)} points"
    return f"takes {points} off your penalty while a win is unlikely"


def _shortens_the_hand(case: _Case) -> str | None:
    others = fewest_plays(case.game, without(case.view.hand, case.other.cards))
    return _what_is_left(case) if fewest_plays(case.game, case.rest) < others else None


def _what_is_left(case: _Case) -> str:
    count = fewest_plays(case.game, case.rest)
    return f"leaves a hand that goes in {'one play' if count == 1 else f'{count} plays'}"


def _sheds_weakness(case: _Case) -> str | None:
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


def _is_cheapest(case: _Case) -> str | None:
    view = case.view
    plays = case.game.plays(view.hand, view.position.top, view.position.reversed_order)
    weakest = min(case.strength(play.decider) for play in plays)
    if view.position.top and case.strength(case.play.decider) == weakest:
        return "beats the table as cheaply as you can" if len(plays) > 1 else "stays in the trick"
    return None


def _every_answer_costs(case: _Case) -> str | None:
    answers = [action.cards for action in case.view.legal if action.kind is Kind.PLAY]
    if len(answers) > 1 and all(broken_up(case.game, case.view.hand, a) for a in answers):
        return "every answer would break up cards that go together"
    return None


def _completes_a_set(case: _Case) -> str | None:
    sets = whole_sets(case.game, in_deck_order(case.view.hand + case.cards))
    joined = [play for play in sets if without(play.cards, case.cards) != play.cards]
    if not joined:
        return None
    play = max(joined, key=lambda play: len(play.cards))
    return f"gives you {'a ' * (len(play.cards) == 2)}{name_play(case.game, play)}"


def _takes_the_strongest(case: _Case) -> str | None:
    left = without(tuple(card for pick in case.view.legal for card in pick.cards), case.cards)
    if all(case.strength(card) <= min(map(case.strength, case.cards)) for card in left):
        return "takes the strongest on offer"
    return None


def _plainly(case: _Case) -> str:
    match case.best.action.kind:
        case Kind.PASS if case.other.cards:
            return f"holds on to your {name_cards(case.game, case.other.cards)}"
        case Kind.PASS:
            return "lets this trick go"
        case Kind.PICK:
            return f"adds the {name_cards(case.game, case.cards)} to your hand"
    return _what_is_left(case)


_FACTS: dict[Kind, tuple[Callable[[_Case], str | None], ...]] = {
    Kind.PLAY: (
        _starts_the_revolution,
        _holds_back_the_revolution,
        _cuts_the_penalty,
        _keeps_together,
        _shuts_out_a_rival,
        _saves_strength,
        _is_unbeatable,
        _sheds_weakness,
        _is_cheapest,
        _shortens_the_hand,
    ),
    Kind.PASS: (_holds_back_the_revolution, _keeps_together, _saves_strength, _every_answer_costs),
    Kind.GIVE: (_keeps_together, _sheds_weakness, _saves_strength, _shortens_the_hand),
    Kind.PICK: (_completes_a_set, _takes_the_strongest),
}
