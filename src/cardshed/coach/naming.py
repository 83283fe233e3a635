"""Cards, plays and actions inside a sentence."""

from cardshed.rules import Action, Card, Cards, Game, Kind, show_card
from cardshed.rules.cards import rank_name
from cardshed.rules.game import Combination

_VERBS = {Kind.GIVE: "giving", Kind.OFFER: "offering", Kind.PICK: "picking"}


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def name_card(game: Game, card: Card) -> str:
    """`K♥`, or `King` where suits play no part."""
    return show_card(card) if game.suits_matter else rank_name(card[0])


def name_cards(game: Game, cards: Cards) -> str:
    """`4, 7 and King`, or `two 4s`."""
    *most, last = (name_card(game, card) for card in game.weakest_first(cards))
    if most == [last]:
        return f"two {last}s"
    return f"{', '.join(most)} and {last}" if most else last


def name_play(game: Game, play: Combination) -> str:
    """`pair of Kings`, to follow `the` or `your`."""
    if len(play.cards) == 1:
        return name_card(game, play.decider)
    label = game.wording.label(play)
    return label[0].lower() + label[1:]


def name_action(game: Game, action: Action) -> str:
    """`passing`, `the pair of Kings`, `giving the 4 and 7`."""
    if action.kind is Kind.PASS:
        return "passing"
    if action.kind is Kind.PLAY and (play := game.combination(action.cards)):
        return f"the {name_play(game, play)}"
    return f"{_VERBS[action.kind]} the {name_cards(game, action.cards)}"
