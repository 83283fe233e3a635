"""Why a move is good, in plain words.

The network can't say why it prefers a move. A reason is therefore made of `facts` about the
position.
"""

from itertools import islice

from cardshed.bots import Estimate
from cardshed.coach.comparison import Comparison
from cardshed.coach.facts import FACTS, is_unbeatable, what_is_left
from cardshed.coach.holdings import broken_up, fewest_plays
from cardshed.coach.naming import name_cards, name_play
from cardshed.rules import Action, Kind, SeatView
from cardshed.rules.cards import without
from cardshed.rules.sentences import capitalised


def explain(view: SeatView, best: Estimate, other: Action) -> str:
    """A sentence or two for `best`, with an eye on what it does that `other` doesn't."""
    case = Comparison(view, best, other)
    if settled := _settles_it(case):
        return settled
    split = _excuses_a_split(case)
    found = ((fact, words) for fact in FACTS[best.action.kind] if (words := fact(case)))
    # Every other fact of a play has the move as its subject, so this one has to come last.
    facts = sorted(islice(found, 1 if split else 2), key=lambda each: each[0] is is_unbeatable)
    said = ", and ".join(words for _, words in facts) or _plainly(case)
    # With no subject, `Is your only way` would read as a question.
    said = f"It {said}" if said.startswith("is ") else capitalised(said)
    return f"{said}. {split}." if split else f"{said}."


def _settles_it(case: Comparison) -> str | None:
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


def _excuses_a_split(case: Comparison) -> str | None:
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
    if case.every_answer_splits:
        return f"{splits}, but every answer splits something"
    return f"The price is your {name_play(game, whole)}"


def _plainly(case: Comparison) -> str:
    match case.best.action.kind:
        case Kind.PASS if held := case.game.combination(case.other.cards):
            return f"keeps your {name_play(case.game, held)} for later"
        case Kind.PICK:
            return f"adds the {name_cards(case.game, case.cards)} to your hand"
    return what_is_left(case)
