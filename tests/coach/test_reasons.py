"""Whatever a reason claims is checked here again, by brute force."""

import re
from functools import cache, partial
from itertools import combinations
from random import Random

import pytest

from cardshed.bots import Estimate, estimate
from cardshed.bots.sure_win import sure_wins
from cardshed.coach.hints import hint
from cardshed.coach.naming import name_cards, name_play
from cardshed.coach.reasons import explain
from cardshed.rules import PASS, BigTwo, Kind, LaRevolt
from cardshed.rules.cards import in_deck_order
from tests.bots.positions import TABLES, deal_of, decisions
from tests.positions import action, match_where, moments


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


def test_a_rival_with_one_card_comes_before_all_else():
    deal = deal_of(BigTwo(), "3C 4C", "5C 5D 9S KD", moves=("3C",))
    assert reason(deal, "9S", "5C") == (
        "Gives the player with one card left a stronger card to beat, and keeps your pair of 5s."
    )


def test_a_pair_that_is_saved_is_named_as_a_pair():
    deal = deal_of(LaRevolt(), "4C 4D 5C 6C 7C", "AC AD 9S", "6D 7D 8D", moves=("4C 4D",))
    assert reason(deal, "pass", "AC AD") == "Saves your pair of Aces for later."


def test_a_split_is_explained():
    deal = deal_of(BigTwo(), "KC 4C 5C 6C", "2H 2S 5D 7D", moves=("KC",))
    assert reason(deal, "2S", "pass") == (
        "No unseen card beats this. "
        "It splits your pair of 2s, but cards this strong do well on their own."
    )


def test_the_subject_does_not_change_back_in_mid_sentence():
    deal = deal_of(BigTwo(), "KC 4C 5C 6C", "2S 5D 7D", moves=("KC",))
    assert reason(deal, "2S", "pass") == (
        "Breaks up nothing in your hand, and no unseen card beats this."
    )


def test_on_the_ladder_a_low_full_house_is_dearer_than_a_high_straight():
    hands = "3C 4D 5C 6D 7C 8C 8D 9C", "3D 3H 3S 4C 4H TC JD QC KD AC"
    deal = deal_of(BigTwo(five_card_ladder=True), *hands, moves=("3C 4D 5C 6D 7C",))
    straight, full_house = "TC JD QC KD AC", "3D 3H 3S 4C 4H"
    assert "cheaply" in reason(deal, straight, full_house)
    assert "cheaply" not in reason(deal, full_house, straight)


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


NUMBERS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5}


def number(word):
    return NUMBERS.get(word) or int(word)


@cache
def every_play(game, cards):
    sizes = range(1, 6 if game.suits_matter else 5)
    picks = (picked for size in sizes for picked in combinations(cards, size))
    return [play for picked in picks if (play := game.combination(picked))]


def turns_needed(plays, hand):
    @cache
    def count(left):
        firsts = (p for p in plays if min(left) in p.cards and left.issuperset(p.cards))
        return 1 + min(count(left.difference(p.cards)) for p in firsts) if left else 0

    return count(frozenset(hand))


def plays_named(game, name, plays):
    return [each for each in plays if name_play(game, each) == name]


def claims(view, best, other):
    """By the pattern of its words: whether a claim is true. It is given the pattern's groups."""
    game, position, cards = view.game, view.position, best.action.cards
    order, play = position.reversed_order, game.combination(cards)
    rest = tuple(card for card in view.hand if card not in cards)
    played = {card for move in view.actions if move.kind is Kind.PLAY for card in move.cards}
    unseen = tuple(card for card in game.deck if card not in played and card not in view.hand)
    rivals = [count for seat, count in enumerate(position.counts) if seat != view.seat and count]
    held = every_play(game, view.hand)
    kept = [each for each in held if set(each.cards).isdisjoint(cards)]
    answers = [game.combination(each.cards) for each in view.legal if position.top and each.cards]
    named = partial(plays_named, game)

    def strength(card):
        return game.strength(card, order)

    def beats(one, another):
        return game.objection(one, another, order) is None

    def unbeaten(top):
        return not game.plays(unseen, top, order != game.reverses(top))

    def alone():
        return not any(set(cards) & set(each.cards) for each in held if len(each.cards) > 1)

    def splits(name):
        return any(set(cards) < set(whole.cards) for whole in named(name, held))

    def every_answer_splits():
        return answers and all(
            any(set(p.cards) & set(a.cards) and set(p.cards) - set(a.cards) for p in held)
            for a in answers
        )

    def sure(prize, last=None):
        nobody_can = len(cards) > max(rivals) or unbeaten(play)
        goes_out = last is None or any(each.cards == rest for each in named(last, kept))
        first = prize == "a sure win"
        return best.sure_win and nobody_can and goes_out and first != bool(position.places)

    def lifted(count):
        return int(count) == sum(game.strength(c, True) > game.strength(c) for c in rest)

    def completes(name):
        sets = named(name, every_play(game, in_deck_order(view.hand + cards)))
        return any(set(s.cards) & set(cards) and len(s.cards) > 1 for s in sets)

    prize, weakest = "(a sure win|makes sure of the next place)", min(map(strength, view.hand))
    return {
        "plays out your hand": lambda: not rest,
        f"{prize}: nobody can beat this; then you go out on your (.+)": sure,
        f"{prize}: nobody can beat this; then you can keep the lead until your last play": sure,
        "starts the Revolution(?:, which lifts (.+) of the cards that you keep)?": lambda count: (
            game.reverses(play) and lifted(count or 0)
        ),
        "keeps your (.+?)(?: for later)?": lambda name: named(name, kept),
        "saves your (.+) for later": lambda name: any(
            set(each.cards) == {card for card in other.cards if card[0] == each.decider[0]}
            or (len(each.cards) < len(other.cards) and set(each.cards) < set(other.cards))
            for each in named(name, kept)
            if all(strength(each.decider) > strength(card) for card in cards)
        ),
        "(?:it )?is too many cards for the player with (.+) cards? left to follow": lambda count: (
            number(count) in rivals and len(cards) > number(count)
        ),
        "puts your strongest card in the way of the player with one card left": lambda: (
            1 in rivals and list(map(strength, cards)) == [max(map(strength, view.hand))]
        ),
        "gives the player with one card left a stronger card to beat": lambda: (
            1 in rivals
            and len(cards) == 1
            and beats(play, game.combination(other.cards) or position.top)
        ),
        "no unseen card beats this": lambda: len(cards) == 1 and unbeaten(play),
        "no unseen cards beat this": lambda: len(cards) > 1 and unbeaten(play),
        "leaves your (.+) to win the lead back": lambda name: any(
            beats(each, play) and unbeaten(each) for each in named(name, kept)
        ),
        "cuts your penalty by (.+) cards? while a win is unlikely": lambda count: (
            game.lowest_wins and number(count) == len(cards) and best.first_place < 0.1
        ),
        "sheds (.+) cards in one turn": lambda count: number(count) == len(cards),
        "leaves a hand that you can play out in (.+) turns?": lambda count: (
            number(count) == turns_needed(kept, rest)
        ),
        "gets rid of your weakest cards?( since the Revolution)?": lambda since: (
            max(map(strength, cards)) <= min(map(strength, rest)) and bool(since) == order
        ),
        "takes your weakest card( since the Revolution)? with it": lambda since: (
            weakest in map(strength, cards) and bool(since) == order
        ),
        "gets rid of the (.+), which go(?:es)? with nothing": lambda name: (
            name == name_cards(game, cards) and alone()
        ),
        "breaks up nothing in your hand": alone,
        "(?:it )?is your only way to beat the table": lambda: answers == [play],
        "beats the table as cheaply as you can": lambda: (
            play in answers and not any(beats(play, answer) for answer in answers)
        ),
        "every answer would split cards that go together": every_answer_splits,
        "it splits your (.+), but every answer splits something": lambda name: (
            splits(name) and every_answer_splits()
        ),
        "it splits your (.+), but costs you no extra turn": lambda name: (
            splits(name) and 1 + turns_needed(kept, rest) == turns_needed(held, view.hand)
        ),
        "it splits your (.+), but cards this strong do well on their own": lambda name: (
            splits(name) and len({c[0] for c in game.deck if strength(c) > strength(cards[0])}) <= 3
        ),
        "the price is your (.+)": splits,
        "gives you (?:a )?((?:pair|three|four) .+)": completes,
        "takes the strongest on offer": lambda: (
            sum(map(strength, cards)) == max(sum(map(strength, pick.cards)) for pick in view.legal)
        ),
        "adds the (.+) to your hand": lambda name: name == name_cards(game, cards),
    }


def views():
    for game, players in TABLES:
        yield from (view for _, view in decisions(game, players, deals=3))
    for players in (3, 4):
        deals = (match.deal for match in moments(LaRevolt(), players, seed=1))
        yield from (deal.view(deal.awaited[-1]) for deal in deals if deal.position.exchanges)
    yield deal_of(LaRevolt(), "3C 3D 3H 5C 9C", "4C 4D 6C", "7C 7D 8C").view(0)
    for ladder in (False, True):
        for hand in ("3C 4C 2C 2D 2H 2S KC KD", "3C 4D TS JS QS KS AS 2S"):
            yield deal_of(BigTwo(five_card_ladder=ladder), hand, "5C 5D 6C 6D 7C").view(0)


def test_every_claim_of_every_reason_is_true():
    """For any move that an expert might choose, so that new weights bring no untested words."""
    rng, checked, unbeaten_sizes = Random(0), set(), set()
    for view in filter(lambda view: len(view.legal) > 1, views()):
        sure = sure_wins(view)
        for chosen in rng.sample(
            view.legal, min(len(view.legal), 30 if view.position.moves < 1 else 4)
        ):
            best = Estimate(chosen, rng.choice([0.05, 0.3, 0.3]), 1, chosen in sure)
            other = rng.choice([each for each in view.legal if each != chosen])
            said, known = explain(view, best, other), claims(view, best, other)
            for part in re.split(r"\. |, and ", said.replace(", and then", "; then").rstrip(".")):
                claim = part[0].lower() + part[1:]
                [found] = filter(None, (re.fullmatch(pattern, claim) for pattern in known))
                assert known[found.re.pattern](*found.groups()), (said, other, view.to_json())
                checked.add(found.re.pattern)
                unbeaten_sizes |= {len(chosen.cards)} if "unseen" in claim else set()
    assert checked == set(known)
    assert unbeaten_sizes == {1, 2, 3, 4, 5}
