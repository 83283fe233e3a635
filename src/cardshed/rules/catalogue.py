"""The games by name."""

from collections.abc import Mapping
from dataclasses import fields

from cardshed.rules.bigtwo import BigTwo
from cardshed.rules.game import Game
from cardshed.rules.larevolt import LaRevolt
from cardshed.rules.reading import Node, quote
from cardshed.rules.refusals import Reason, Refused

GAMES: dict[str, type[Game]] = {game.name: game for game in (LaRevolt, BigTwo)}


def make_game(name: str, options: Mapping[str, object] | None = None) -> Game:
    """The game as a record names it. A missing option has its default."""
    if name not in GAMES:
        raise Refused(
            Reason.BAD_OPTIONS, f"There is no game {quote(name)}: choose {' or '.join(GAMES)}."
        )
    game = GAMES[name]
    known = [field.name for field in fields(game)]
    for option in options or ():
        if option not in known:
            raise Refused(
                Reason.BAD_OPTIONS,
                f"{game.title} has no option {quote(option)}, only {' and '.join(known)}.",
            )
    return game(**(options or {}))


def check_players(game: Game, players: object) -> None:
    if type(players) is not int or players not in game.table_sizes:
        fewest, most = min(game.table_sizes), max(game.table_sizes)
        raise Refused(
            Reason.BAD_OPTIONS,
            f"{game.title} is for {fewest} to {most} players, not {quote(players)}.",
        )


def read_game(node: Node) -> tuple[Game, int]:
    """The game and the number of players of a record or a view."""
    options = node.get("options")
    game = make_game(node["game"].text(), options.of_type(dict) if options else None)
    check_players(game, node["players"].value)
    return game, node["players"].integer()
