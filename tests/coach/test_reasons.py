"""Whatever a reason claims is checked here again, by brute force."""

import re
from collections import Counter
from itertools import combinations

import pytest

from cardshed.bots import Estimate, estimate
from cardshed.coach.hints import hint
from cardshed.coach.naming import name_card, name_play
from cardshed.coach.reasons import explain
from cardshed.rules import PASS, BigTwo, Kind, LaRevolt
from cardshed.rules.cards import in_deck_order
from tests.bots.positions import TABLES, deal_of, decisions
from tests.positions import action, match_where


def reason(deal, best, other):
    return explain(deal.view(deal.awaited[0]), Estimate(action(best), 0.3, 1, False), action(other))


def test_a_reason_names_what_the_other_move_would_break():
    deal = deal_of(BigTwo(), "3C 4C 5C", "KC KD 2S 6H 8H", moves=("3C",))
    assert reason(deal, "2S", "KC") == "Keeps your pair of Kings, and no unseen card beats this."


def test_after_the_revolution_it_is_the_low_cards_that_are_saved():
    moves = ("3C 3D 3H", "pass", "pass")
    deal = deal_of(LaRevolt(), "3C 3D 3H 2S 9C AC", "5C 5D", "6C 6D", moves=moves)
    assert reason(deal, "AC", "2S") == (
        "Saves your 2 for later, and gets rid of your weakest card since the Revolution."
    )


def test_a_hint_points_out_a_sure_win():
    given = hint(deal_of(BigTwo(), "3C 2S", "4C").view(0))
    assert (given.action, given.advice) == (action("2S"), "Play the 2♠")
    assert given.reason == "A sure win: nobody can beat this, and then you go out on your 3♣."


@pytest.mark.parametrize("kind", [Kind.GIVE, Kind.PICK])
def test_hints_cover_the_exchange(kind):
    def wanted(deal):
        return deal.awaited and deal.view(deal.awaited[0]).legal[0].kind is kind

    deal = match_where(LaRevolt(), 4, wanted).deal
    view = deal.view(deal.awaited[0])
    given = hint(view)
    assert given.action == estimate(view)[0].action
    assert given.advice.startswith(f"{kind.title()} the ")


def test_a_forced_pass_is_explained():
    given = hint(deal_of(BigTwo(), "2S 3C", "4C 5C", moves=("2S",)).view(1))
    assert (given.action, given.reason) == (PASS, "Nothing in your hand beats it.")


def every_play(game, cards, sizes=range(1, 6)):
    picks = (picked for size in sizes for picked in combinations(in_deck_order(cards), size))
    return [play for picked in picks if (play := game.combination(picked))]


def goes_in(game, hand, plays):
    if not hand or not plays:
        return not hand
    firsts = (play for play in every_play(game, hand) if hand[0] in play.cards)
    return any(goes_in(game, [c for c in hand if c not in p.cards], plays - 1) for p in firsts)


def claims(view, chosen):
    """By the pattern of its words: whether a claim is true."""
    game, position, cards = view.game, view.position, chosen.cards
    rest = [card for card in view.hand if card not in cards]
    played = {card for move in view.actions if move.kind is Kind.PLAY for card in move.cards}
    rivals = [count for seat, count in enumerate(position.counts) if seat != view.seat]

    def strength(card):
        return game.strength(card, position.reversed_order)

    def unbeaten(_):
        play = game.combination(cards)
        order = position.reversed_order != game.reverses(play)
        unseen = [card for card in game.deck if card not in played and card not in view.hand]
        return len(cards) > 3 or all(
            game.objection(answer, play, order) for answer in every_play(game, unseen, [len(cards)])
        )

    def shortest(found):
        plays = 1 if found[1] == "one" else int(found[1])
        return goes_in(game, rest, plays) and not goes_in(game, rest, plays - 1)

    def alone(_):
        groups = every_play(game, view.hand, range(2, 6))
        return not any(card in play.cards for play in groups for card in cards)

    weakest = min(map(strength, view.hand))
    return {
        r"[Kk]eeps your (.+?)(, and| for later|\.)": lambda found: (
            found[1] in [name_play(game, play) for play in every_play(game, rest)]
        ),
        r"[Ss]aves your (\S+)": lambda found: found[1] in [name_card(game, c) for c in rest],
        r"o unseen cards? beat": unbeaten,
        r"goes in (\w+) play": shortest,
        r"with nothing|up nothing": alone,
        r"your weakest card": lambda _: min(map(strength, cards)) == weakest,
        r"since the Revolution": lambda _: position.reversed_order,
        r"player with one": lambda _: 1 in rivals,
        r"player with two": lambda _: 2 in rivals and len(cards) > 2,
        r"your strongest card": lambda _: strength(cards[0]) == max(map(strength, view.hand)),
        r"(\d) points off": lambda found: int(found[1]) == len(cards),
        r"[Ss]tays in the trick": lambda _: position.top is not None,
    }


def test_what_the_reasons_claim_is_true():
    checked = Counter()
    for game, players in TABLES:
        for _, view in decisions(game, players, deals=6):
            given = hint(view)
            assert given.action in view.legal
            for pattern, holds in (known := claims(view, given.action)).items():
                if found := re.search(pattern, given.reason):
                    assert holds(found), (given, view.to_json())
                    checked[pattern] += 1
    assert len(checked) >= len(known) - 2
