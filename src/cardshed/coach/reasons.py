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
from cardshed.coach.holdings import broken_up, fewest_plays, loose_cards, whole_sets
from cardshed.coach.naming import capitalised, counted, name_cards, name_play
from cardshed.rules import Action, Card, Cards, Game, Kind, SeatView
from cardshed.rules.cards import in_deck_order, without
from cardshed.rules.game import Combination

_HOPELESS = 0.1
"""A chance of first place below which the penalty is what is left to play for."""


def explain(view: SeatView, best: Estimate, other: Action) -> str:
    """A sentence or two for `best`, with an eye on what it does that `other` doesn't."""
    case = _Case(view, best, other)
    if settled := _settles_it(case):
        return settled
    split = _excuses_a_split(case)
    found = ((fact, words) for fact in _FACTS[best.action.kind] if (words := fact(case)))
    # Every other fact of a play has the move as its subject, so this one has to come last.
    facts = sorted(islice(found, 1 if split else 2), key=lambda each: each[0] is _is_unbeatable)
    said = ", and ".join(words for _, words in facts) or _plainly(case)
    # With no subject, `Is your only way` would read as a question.
    said = f"It {said}" if said.startswith("is ") else capitalised(said)
    return f"{said}. {split}." if split else f"{said}."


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

    @cached_property
    def answers(self) -> list[Combination]:
        """The plays that beat the table; none on a lead."""
        top, order = self.view.position.top, self.view.position.reversed_order
        return self.game.plays(self.view.hand, top, order) if top else []

    def beats(self, play: Combination, other: Combination) -> bool:
        return not self.game.objection(play, other, self.view.position.reversed_order)

    def is_unbeatable(self, play: Combination) -> bool:
        order = self.view.position.reversed_order != self.game.reverses(play)
        answers = strongest_plays(self.game, unseen_cards(self.view), len(play.cards))
        return all(self.game.objection(answer, play, order) for answer in answers)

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


def _shuts_out_a_rival(case: _Case) -> str | None:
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


def _is_unbeatable(case: _Case) -> str | None:
    if not case.is_unbeatable(case.play):
        return None
    return "no unseen card beats this" if len(case.cards) == 1 else "no unseen cards beat this"


def _keeps_a_way_back(case: _Case) -> str | None:
    if case.view.position.top or case.game.reverses(case.play) or case.is_unbeatable(case.play):
        return None
    higher = case.game.plays(case.rest, case.play, case.view.position.reversed_order)
    back = max(higher, key=lambda play: case.strength(play.decider), default=None)
    if back and case.is_unbeatable(back):
        return f"leaves your {name_play(case.game, back)} to win the lead back"
    return None


def _sheds_many(case: _Case) -> str | None:
    if len(case.cards) >= 3 and len(case.cards) > len(case.other.cards):
        return f"sheds {counted(len(case.cards), 'card')} in one turn"
    return None


def _excuses_a_split(case: _Case) -> str | None:
    """A sentence for a play that is taken out of a larger one, which looks wrong to a beginner."""
    game, hand, cards = case.game, case.view.hand, case.cards
    wholes = [play for play in broken_up(game, hand, cards) if not without(cards, play.cards)]
    if case.best.action.kind is not Kind.PLAY or not wholes:
        return None
    whole = min(wholes, key=lambda play: len(play.cards))
    splits = f"It splits your {name_play(game, whole)}"
    if fewest_plays(game, case.rest) < fewest_plays(game, hand):
        return f"{splits}, but costs you no extra turn"
    if len(whole.cards) < 5 and case.is_high(whole.decider):
        return f"{splits}, but cards this strong do well on their own"
    if _every_answer_splits(case):
        return f"{splits}, but every answer splits something"
    return f"The price is your {name_play(game, whole)}"


def _cuts_the_penalty(case: _Case) -> str | None:
    if not case.game.lowest_wins or case.best.first_place >= _HOPELESS:
        return None
    if len(case.cards) <= len(case.other.cards):
        return None
    return f"cuts your penalty by {counted(len(case.cards), 'card')} while a win is unlikely"


def _shortens_the_hand(case: _Case) -> str | None:
    others = fewest_plays(case.game, without(case.view.hand, case.other.cards))
    if fewest_plays(case.game, case.rest) < others:
        return f"{_what_is_left(case)}"
    return None


def _what_is_left(case: _Case) -> str:
    turns = counted(fewest_plays(case.game, case.rest), "turn")
    return f"leaves a hand that you can play out in {turns}"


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
    if len(case.answers) == 1:
        return "is your only way to beat the table"
    dearer = any(case.beats(answer, case.play) for answer in case.answers)
    if dearer and not any(case.beats(case.play, answer) for answer in case.answers):
        return "beats the table as cheaply as you can"
    return None


def _every_answer_splits(case: _Case) -> bool:
    splits = (broken_up(case.game, case.view.hand, answer.cards) for answer in case.answers)
    return bool(case.answers) and all(splits)


def _every_answer_costs(case: _Case) -> str | None:
    if len(case.answers) > 1 and _every_answer_splits(case):
        return "every answer would split cards that go together"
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
        case Kind.PASS if held := case.game.combination(case.other.cards):
            return f"keeps your {name_play(case.game, held)} for later"
        case Kind.PICK:
            return f"adds the {name_cards(case.game, case.cards)} to your hand"
    return _what_is_left(case)


_FACTS: dict[Kind, tuple[Callable[[_Case], str | None], ...]] = {
    Kind.PLAY: (
        _shuts_out_a_rival,
        _starts_the_revolution,
        _holds_back_the_revolution,
        _cuts_the_penalty,
        _keeps_together,
        _saves_strength,
        _is_unbeatable,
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
