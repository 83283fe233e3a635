"""All that a table shows, worked out here so that no client holds a rule."""

from collections.abc import Callable
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple, cast

from cardshed.rules import shapes
from cardshed.rules.actions import Kind, Move
from cardshed.rules.cards import Card, Cards, by_rank, without
from cardshed.rules.course import after
from cardshed.rules.deal import Deal
from cardshed.rules.exchange import LARGEST_OFFER, cards_moved, cards_returned
from cardshed.rules.game import Game
from cardshed.rules.match import Match
from cardshed.rules.position import Combination, Exchange
from cardshed.rules.reading import Json
from cardshed.rules.suggestions import suggest
from cardshed.rules.texts import Text
from cardshed.rules.view import SeatView, opening_fields, own_fields
from cardshed.rules.wording import laid_out

_TURNS = (Kind.PLAY, Kind.PASS)
_RESULTS_SHOWN = 3
"""So that a view is no larger late in a long match."""
_logged = lru_cache(maxsize=4096)(Move.to_json)
_NO_CHOICES = cast(shapes.Choices, dict.fromkeys(shapes.Choices.__annotations__))


def display(match: Match, seat: int | None) -> shapes.View:
    """The seat view of the latest deal, with the fields that clients need besides.

    Views share the parts that name a move, a play or a demand, so those are not to be changed.
    """
    return Displays(match).of(seat)


class Displays:
    """One moment of a match for several seats. What a spectator sees is worked out only once."""

    def __init__(self, match: Match, earlier: "Displays | None" = None) -> None:
        """What can't have changed since the `earlier` moment is taken over from it."""
        self._deal = deal = match.deal
        view = deal.view(None)
        position = view.position
        self._counts = position.counts
        self._awaited: dict[int | None, Json | None] = dict.fromkeys(position.awaited)
        mark = deal, position.exchanges, position.result, position.reversed_order, match.ended
        if earlier and earlier._stage.mark == mark and not position.exchanges:
            self._stage: _Stage = earlier._stage
            log, tricks = earlier._log, earlier._tricks
        else:
            self._stage = _Stage(mark, _steady(match, view), {}, {})
            log, tricks = [], []
        self._log: list[shapes.Move] = [*log, *map(_logged, view.actions[len(log) :])]
        self._tricks: list[shapes.Trick] = tricks + [
            {"end": trick.end, "top": _shown_play(view.game, trick.top, trick.winner)}
            for trick in position.tricks[len(tricks) :]
        ]
        self.moving = _moving(view)
        """Those of the common fields that any move may change."""

    def of(self, seat: int | None) -> shapes.View:
        own, log = self.own(seat), self.exchange_seen(seat) + self.turns()
        return cast(shapes.View, {**self.common(), **own, "actions": log})

    def common(self) -> Json:
        """The fields that everyone is shown alike. They come from a spectator's view."""
        return {**self._stage.steady, **self.moving, "tricks": self._tricks}

    def own(self, seat: int | None) -> Json:
        """The others, but for the log. While a seat waits, this stays the very same object."""
        if seat in self._awaited:
            own = self._awaited[seat] = self._awaited[seat] or self._own(seat)
            return own
        held, waiting = 0 if seat is None else self._counts[seat], self._stage.waiting
        if seat not in waiting or waiting[seat][0] != held:
            waiting[seat] = held, self._own(seat)
        return waiting[seat][1]

    def exchange_seen(self, seat: int | None) -> list[shapes.Move]:
        """The beginning of the log, which alone differs from seat to seat."""
        return self._exchanged(seat)[0]

    def turns(self) -> list[shapes.Move]:
        """The rest of the log."""
        return self._log[len(self.exchange_seen(None)) :]

    def added_since(self, earlier: "Displays") -> Json | None:
        """What the lists have grown by. None unless only they, `moving` and `own` can differ."""
        if earlier._stage is not self._stage:
            return None
        return {
            "actions": self._log[len(earlier._log) :],
            "tricks": self._tricks[len(earlier._tricks) :],
        }

    def _own(self, seat: int | None) -> Json:
        view = self._deal.view(seat)
        return {**own_fields(view), **_choices(view), "exchanges": self._exchanged(seat, view)[1]}

    def _exchanged(self, seat: int | None, view: SeatView | None = None) -> "_Exchanged":
        """In an exchange a view is dear, since it lists every gift."""
        known = self._stage.exchanged
        if seat not in known:
            known[seat] = _exchanged(view or self._deal.view(seat))
        return known[seat]


_Exchanged = tuple[list[shapes.Move], list[shapes.Exchange]]


class _Stage(NamedTuple):
    """A stretch of a deal in which hands only get smaller, and what holds all through it."""

    mark: object
    steady: Json
    exchanged: dict[int | None, _Exchanged]
    waiting: dict[int | None, tuple[int, Json]]
    """By seat: a number of cards, and its own fields while it holds so many and isn't awaited."""


def _steady(match: Match, view: SeatView) -> Json:
    game, position = view.game, view.position
    ranks, copies, suits = _orders(game, position.reversed_order)
    return {
        **opening_fields(view),
        "phase": position.phase.value,
        "titles": list(game.titles(view.players)),
        "reversed": position.reversed_order,
        "ranks": list(ranks),
        "copies": list(copies),
        "suits": suits,
        "suits_matter": game.suits_matter,
        "result": game.write_result(position.result) if position.result else None,
        "match": _progress(match),
        "showdown": _showdown(match.deal),
    }


def _moving(view: SeatView) -> Json:
    game, position = view.game, view.position
    top = None
    if position.top and position.owner is not None:
        top = _shown_play(game, position.top, position.owner)
    return {
        "awaited": list(position.awaited),
        "top": top,
        "passed": list(position.passed),
        "bound": list(position.bound),
        "locked": position.locked,
        "counts": list(position.counts),
        "places": list(position.places),
        "last_places": list(position.last_places),
        "reversed_by": position.reversed_by,
        "trick_reversed_by": position.trick_reversed_by,
        "events": [
            {"at": at, "type": str(what), "seat": seat} for at, what, seat in position.events
        ],
    }


def _exchanged(view: SeatView) -> _Exchanged:
    tributes = view.game.tributes(view.previous) if view.previous else ()
    moves = list(takewhile(lambda move: move.kind not in _TURNS, view.actions))
    return [move.to_json() for move in moves], [_exchange(view, moves, each) for each in tributes]


@lru_cache(maxsize=256)
def _orders(game: Game, reversed_order: bool) -> tuple[list[str], list[int], str]:
    """The ranks, the number of cards of each, and the suits, all weakest first."""
    deck = game.weakest_first(game.deck, reversed_order)
    groups = by_rank(deck)
    suits = "".join(card[1] for card in deck if card[0] == "3")
    return list(groups), [len(cards) for cards in groups.values()], suits


@lru_cache(maxsize=4096)
def _shown_play(game: Game, play: Combination, seat: int) -> shapes.ShownPlay:
    trick, text = _worded(game.wording.trick(play))
    return {
        **_labelled(game, play, chip=False),
        "seat": seat,
        "type": play.type,
        "trick": trick,
        "trick_text": text,
        "rank": play.decider[0],
        "reverses": game.reverses(play),
    }


def _labelled(game: Game, play: Combination, chip: bool) -> shapes.Suggestion:
    label, text = _worded(game.wording.chip(play) if chip else game.wording.label(play))
    return {"cards": list(_in_a_row(game, play)), "label": label, "label_text": text}


@lru_cache(maxsize=4096)
def _worded(text: Text) -> tuple[str, shapes.Text]:
    return str(text), text.to_json()


def _in_a_row(game: Game, play: Combination) -> Cards:
    return laid_out(play) or game.weakest_first(play.cards)


def _exchange(view: SeatView, log: list[Move], tribute: Exchange) -> shapes.Exchange:
    payer, receiver = tribute.payer, tribute.receiver
    going_on = view.position.exchange_of(payer)
    return {
        "payer": payer,
        "receiver": receiver,
        "size": tribute.size,
        "largest_offer": LARGEST_OFFER,
        "stage": "done" if going_on is None else "pick" if going_on.offered else "return",
        "tribute": list(cards_moved(log, payer, Kind.TRIBUTE)),
        "offer": list(cards_moved(log, receiver, Kind.OFFER)),
        "returned": list(cards_returned(log, payer, receiver)),
    }


def _choices(view: SeatView) -> shapes.Choices:
    if not view.legal:
        return _NO_CHOICES | {"plays": [], "suggestions": []}
    game, position = view.game, view.position
    top, order = position.top, position.reversed_order
    known, chip, demanded = _plays_of(game, order)
    legal = [] if position.exchanges else [known(a.cards) for a in view.legal if a.cards]
    plays = [each.play for each in legal]
    may_foul = game.fouls(position, game.deck)
    held = by_rank(view.hand) if plays and not game.suits_matter else {}
    demand, text = demanded(top) if plays and top else (None, None)
    restrictions = () if position.exchanges else game.restrictions(position, view.hand)
    reminder = restrictions[0].reminder if restrictions else None
    return {
        "plays": [_legal_play(view, each, held, may_foul) for each in legal],
        "suggestions": [chip(play.cards) for play in suggest(view, plays)],
        "demand": demand,
        "demand_text": text,
        "required": next((each.card for each in restrictions if each.card), None),
        "restriction_text": restrictions[0].text.to_json() if restrictions else None,
        "reminder_text": reminder.to_json() if reminder else None,
    }


class _Known(NamedTuple):
    """What holds of a play in any hand."""

    play: Combination
    shown: shapes.LegalPlay
    any_of_rank: str | None
    """Where other cards of that rank would do as well."""


class _Plays(NamedTuple):
    known: Callable[[Cards], _Known]
    chip: Callable[[Cards], shapes.Suggestion]
    demanded: Callable[[Combination], tuple[str, shapes.Text]]


@lru_cache(maxsize=32)
def _plays_of(game: Game, reversed_order: bool) -> _Plays:
    @lru_cache(maxsize=2048)
    def known(cards: Cards) -> _Known:
        play = game.combination(cards, reversed_order)
        assert play is not None
        shown = cast(shapes.LegalPlay, _labelled(game, play, chip=False) | {"any_of": list(cards)})
        is_any = not game.suits_matter and cards[0][0] == cards[-1][0]
        return _Known(play, shown, play.decider[0] if is_any else None)

    @lru_cache(maxsize=2048)
    def chip(cards: Cards) -> shapes.Suggestion:
        return _labelled(game, known(cards).play, chip=True)

    @lru_cache(maxsize=1024)
    def demanded(top: Combination) -> tuple[str, shapes.Text]:
        return _worded(game.wording.demand(top, reversed_order))

    return _Plays(known, chip, demanded)


def _legal_play(
    view: SeatView, known: _Known, held: dict[str, list[Card]], may_foul: bool
) -> shapes.LegalPlay:
    play, shown, rank = known
    if rank:
        shown = {**shown, "any_of": held[rank]}
    foul = _foul(view, play) if may_foul else None
    return {**shown, "foul": foul} if foul else shown


def _foul(view: SeatView, play: Combination) -> shapes.Foul | None:
    game, before, left = view.game, view.position, without(view.hand, play.cards)
    if not left:
        return "now" if game.fouls(before, play.cards) else None
    if all(game.fouls(before, (c,)) for c in view.hand):
        return None
    position = after(game, before, Move(before.turn, Kind.PLAY, play.cards))
    return "left" if all(game.fouls(position, (card,)) for card in left) else None


def _progress(match: Match) -> shapes.Progress:
    results = match.results
    latest = results[-_RESULTS_SHOWN:]
    return {
        "deal": len(results) + (match.deal.result is None),
        "goal": match.game.goal,
        "fixed_length": match.game.fixed_length,
        "scoring": match.game.scoring,
        "lowest_wins": match.game.lowest_wins,
        "latest": [
            {"deal": number, "order": list(result.order), "points": list(result.points)}
            for number, result in enumerate(latest, start=len(results) - len(latest) + 1)
        ],
        "over": match.is_over,
        "winners": None if match.winners is None else list(match.winners),
    }


def _showdown(deal: Deal) -> shapes.Showdown | None:
    """Once a deal has its result, all of its cards are public."""
    if deal.result is None:
        return None
    game = deal.game
    dealt = {card for hand in deal.dealt for card in hand}
    return {
        "dealt": [list(game.weakest_first(hand)) for hand in deal.dealt],
        "left": [list(game.weakest_first(hand)) for hand in deal.hands],
        "undealt": list(game.weakest_first(card for card in game.deck if card not in dealt)),
        "next_starter": game.starter(deal.dealt, deal.result),
    }
