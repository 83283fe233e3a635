"""Cards, plays and actions inside a sentence."""

from collections import Counter

from cardshed.rules import Action, Card, Cards, Game, Kind, show_card
from cardshed.rules.cards import rank_name
from cardshed.rules.game import Combination
from cardshed.rules.sentences import capitalised, uncapitalised

_VERBS = {Kind.PLAY: "playing", Kind.GIVE: "giving", Kind.OFFER: "offering", Kind.PICK: "picking"}
_NUMBERS = ("one", "two", "three", "four", "five")


def name_card(game: Game, card: Card) -> str:
    """`K♥`, or `King` where suits play no part."""
    return show_card(card) if game.suits_matter else rank_name(card[0])


def counted(count: int, noun: str) -> str:
    """`one turn`, `two turns`, `7 turns`."""
    number = _NUMBERS[count - 1] if 0 < count <= len(_NUMBERS) else count
    return f"{number} {noun}{'s' * (count != 1)}"


def name_cards(game: Game, cards: Cards) -> str:
    """`4, 7 and King`, or `two 4s and Jack`."""
    names = Counter(name_card(game, card) for card in game.weakest_first(cards))
    *most, last = (counted(count, name) if count > 1 else name for name, count in names.items())
    return f"{', '.join(most)} and {last}" if most else last


def name_play(game: Game, play: Combination) -> str:
    """`pair of Kings`, to follow `the` or `your`."""
    if len(play.cards) == 1:
        return name_card(game, play.decider)
    # A label's comma, as in `Two pairs, 9s and 4s`, would cut a sentence in two.
    label = game.wording.label(play).replace("Two pairs", "Pairs").replace(",", " of")
    return uncapitalised(label)


def name_action(game: Game, action: Action) -> str:
    """`passing`, `playing the pair of Kings`, `giving the 4 and 7`."""
    if action.kind is Kind.PASS:
        return "passing"
    return f"{_VERBS[action.kind]} the {_name_cards_of(game, action)}"


def advise(game: Game, action: Action) -> str:
    """`Pass`, `Play the pair of Kings`, `Give the 4 and 7`."""
    if action.kind is Kind.PASS:
        return "Pass"
    return capitalised(f"{action.kind} the {_name_cards_of(game, action)}")


def _name_cards_of(game: Game, action: Action) -> str:
    if action.kind is Kind.PLAY and (play := game.combination(action.cards)):
        return name_play(game, play)
    return name_cards(game, action.cards)
