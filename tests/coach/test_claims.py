"""Whatever a reason claims is checked here again, by brute force."""

from functools import cache
from itertools import combinations, islice
from random import Random

from cardshed.bots import Estimate
from cardshed.bots.sure_win import sure_wins
from cardshed.coach.naming import essence, name_action, name_play, plain_name
from cardshed.coach.reasons import explain
from cardshed.rules import PASS, BigTwo, Kind, LaRevolt, Move, President
from cardshed.rules.cards import in_deck_order, without
from cardshed.rules.course import after
from cardshed.rules.texts import CATALOGUE
from tests.bots.positions import DAIFUGO, HOUSES, TABLES, TAIWAN, deal_of, decisions
from tests.positions import moments


@cache
def every_play(game, cards):
    picks = (picked for size in range(1, 6) for picked in combinations(cards, size))
    plays = [play for picked in picks if (play := game.combination(picked))]
    return plays + [play for play in game.plays(cards, None, False) if len(play.cards) > 5]


def turns_needed(plays, hand):
    @cache
    def count(left):
        firsts = (p for p in plays if min(left) in p.cards and left.issuperset(p.cards))
        return 1 + min(count(left.difference(p.cards)) for p in firsts) if left else 0

    return count(frozenset(hand))


def sentences(text):
    if text.key != "in_turn":
        return [text]
    return sentences(text.params["first"]) + sentences(text.params["second"])


def claims(view, best, other):  # noqa: C901
    """By its key: whether a sentence is true. It is given the sentence's parameters."""
    game, position, cards = view.game, view.position, best.action.cards
    order, made = position.reversed_order, game.combination(cards, position.reversed_order)
    turned, left = position.reversed_by is not None, without(view.hand, other.cards)
    rest = tuple(card for card in view.hand if card not in cards)
    played = {card for move in view.actions if move.kind is Kind.PLAY for card in move.cards}
    unseen = tuple(card for card in game.deck if card not in played and card not in view.hand)
    rivals = [count for seat, count in enumerate(position.counts) if seat != view.seat and count]
    held = every_play(game, view.hand)
    kept = [each for each in held if set(each.cards).isdisjoint(cards)]
    answers = [game.combination(a.cards, order) for a in view.legal if position.top and a.cards]
    singles = [each.cards[0] for each in view.legal if len(each.cards) == 1]
    revolts = best.action.kind is Kind.PLAY and game.reverses(made)

    def named(name, plays):
        alike = (each for each in plays if name.params["type"].endswith((each.type, "rank")))
        return [each for each in alike if name_play(game, view.hand, each) == name]

    def strength(card):
        """Under the order that lasts once the move is made."""
        return game.power(game.combination((card,)), turned != revolts)

    def beats(one, another):
        return game.objection(one, another, order) is None

    def unbeaten(top):
        return not answers_to(top)

    def answers_to(top):
        table = following(top.action)
        plays = game.plays(unseen, table.top, table.reversed_order) if table.top else []
        rules = game.restrictions(table, unseen) if table.locked else ()
        return [play for play in plays if all(rule.allows(play.action) for rule in rules)]

    def following(action):
        return after(game, position, Move(view.seat, action.kind, action.cards))

    def is_bomb(play):
        return game.bombs and play.type in ("four", "straight_flush")

    def only_fouls(hand, action):
        return all(game.fouls(following(action), (card,)) for card in hand)

    def alone():
        joined = (
            p for p in held if len(p.cards) > 1 and not (p.cards[0][0] != p.cards[-1][0] == "X")
        )
        return not any(set(cards) & set(each.cards) for each in joined)

    def splits(play):
        return any(set(cards) < set(whole.cards) for whole in named(play, held))

    def every_answer_splits():
        return answers and all(
            any(set(p.cards) & set(a.cards) and set(p.cards) - set(a.cards) for p in held)
            for a in answers
        )

    def sure(prize, play=None):
        table = following(best.action)
        silent = (view.seat, *table.passed, *table.bound)
        longest = max(n * (seat not in silent) for seat, n in enumerate(table.counts))
        nobody_can = all(len(each.cards) > longest for each in answers_to(made))
        goes_out = play is None or (
            any(each.cards == rest for each in named(play, kept)) and not game.fouls(table, rest)
        )
        is_first = not position.places
        return best.sure_win and nobody_can and goes_out and (prize == "win") == is_first

    def keeps_whole(play):
        """It is no merit unless another move would break it."""
        moves = [set(each.cards) for each in (other, *view.legal)]
        wholes = [set(each.cards) for each in named(play, kept)]
        return any(whole & move and whole - move for whole in wholes for move in moves)

    def completes(play):
        sets = named(play, every_play(game, in_deck_order(view.hand + cards)))
        return any(set(s.cards) & set(cards) and len(s.cards) > 1 for s in sets)

    risen = sum(strength(c) > game.power(game.combination((c,)), turned) for c in rest)
    weakest = min(map(strength, view.hand))
    in_force = "reversed" if turned else "normal"
    return {
        "goes_out": lambda: not rest and not game.fouls(position, cards),
        "fouls": lambda: not rest and view.seat in following(best.action).last_places,
        "avoids_foul": lambda rank: (
            view.seat in following(other).last_places
            and any(card[0] == rank and game.fouls(position, (card,)) for card in other.cards)
        ),
        "spends_foul_card": lambda rank: any(
            card[0] == rank and game.fouls(position, (card,)) for card in cards
        ),
        "keeps_clean_finish": lambda: only_fouls(left, other) and not only_fouls(rest, best.action),
        "cuts": lambda rank: (
            position.top is not None
            and rank == game.clearing_rank == cards[0][0]
            and following(best.action).turn == view.seat
        ),
        "fells_joker": lambda: (
            (cards, position.top.decider[0]) == (("3S",), "X")
            and following(best.action).turn == view.seat
        ),
        "bombs": lambda: is_bomb(made) and all(map(is_bomb, answers_to(made))),
        "keeps_bomb": lambda play: any(plain_name(game, p) == play for p in kept if is_bomb(p)),
        "skips": lambda: game.equal_rank == "skips" and made.decider[0] == position.top.decider[0],
        "turns_trick": lambda way: (
            made.decider[0] == "J"
            and order != following(best.action).reversed_order == (way == "low")
        ),
        "locks": lambda suits: not position.locked and set(suits) == {card[1] for card in cards},
        "stays_in": lambda: game.binding_pass and PASS in view.legal,
        "lowers_multiplier": lambda times, otherwise: (
            (game.penalty(rest), game.penalty(left)) == (times * len(rest), otherwise * len(left))
        ),
        "under_the_limit": lambda limit: (
            game.penalty(rest) < limit - view.standing[view.seat] <= game.penalty(left)
            and (game.limit, game.deals) == (limit, None)
        ),
        "sure_then_last": sure,
        "sure_then_lead": sure,
        "revolution": lambda count: revolts and not turned and count == risen,
        "counter_revolution": lambda count: revolts and turned and count == risen,
        "keeps_whole": keeps_whole,
        "keeps_for_later": lambda play: named(play, kept),
        "saves": lambda play: any(
            {card[0] for card in each.cards} <= {card[0] for card in other.cards}
            for each in named(play, kept)
            if all(strength(each.decider) > strength(card) for card in cards)
        ),
        "too_many": lambda count: count in rivals and len(cards) > count,
        "strongest_blocks": lambda: (
            1 in rivals
            and list(map(strength, cards)) == [max(map(strength, view.hand))]
            and any(strength(card) < strength(cards[0]) for card in singles)
        ),
        "harder_to_beat": lambda play: (
            1 in rivals
            and len(cards) == len(other.cards) == 1
            and any(beats(made, each) for each in named(play, [game.combination(other.cards)]))
            and set(answers_to(game.combination(other.cards))) - set(answers_to(made))
        ),
        "unbeatable": lambda count: count == len(cards) and unbeaten(made),
        "way_back": lambda play: any(
            beats(each, made) and unbeaten(each) for each in named(play, kept)
        ),
        "cuts_penalty": lambda count: (
            count == game.penalty(view.hand) - game.penalty(rest) > 0 and best.first_place < 0.1
        ),
        "sheds_many": lambda count: count == len(cards),
        "turns_left": lambda count: count == turns_needed(kept, rest),
        "weakest": lambda count, order: (
            max(map(strength, cards)) < min(map(strength, rest))
            and (count, order) == (len(cards), in_force)
        ),
        "weakest_along": lambda order: (
            len(cards) > 1 and weakest in map(strength, cards) and order == in_force
        ),
        "loose": lambda count: count == len(cards) and alone(),
        "breaks_nothing": alone,
        "only_answer": lambda: answers == [made],
        "cheapest": lambda: (
            made in answers
            and not any(
                beats(made, each)
                and not beats(each, made)
                and game.is_trump(each) <= game.is_trump(made)
                for each in answers
            )
        ),
        "every_answer_splits": every_answer_splits,
        "split_is_forced": lambda play: splits(play) and every_answer_splits(),
        "split_is_free": lambda play: (
            splits(play) and 1 + turns_needed(kept, rest) == turns_needed(held, view.hand)
        ),
        "split_of_high_cards": lambda play: (
            splits(play) and len({c[0] for c in game.deck if strength(c) > strength(cards[0])}) <= 3
        ),
        "split_is_the_price": splits,
        "completes": completes,
        "strongest_on_offer": lambda: (
            sum(map(strength, cards)) == max(sum(map(strength, pick.cards)) for pick in view.legal)
        ),
        "adds": lambda cards: set(cards) == set(best.action.cards),
    }


def views():
    for game, players in TABLES:
        yield from (view for _, view in decisions(game, players, deals=3))
    for table in HOUSES:
        yield from islice((view for _, view in decisions(*table.values, deals=2)), 0, None, 2)
    yield deal_of(DAIFUGO, "4C 5C", "2D", "6C 7C", moves=("4C",)).view(1)
    yield deal_of(DAIFUGO, "X1 5C", "3S 9S KD", "6C 7C", moves=("X1",)).view(1)
    fours = ("4C 4D 4H 4S 9C", "3C 3D 3H 3S 7D KD", "6C")
    yield deal_of(DAIFUGO, *fours, moves=("4C 4D 4H 4S",)).view(1)
    yield deal_of(President(jack_back=True), "JC 5C 9D", "6D 7D", "6C 7C").view(0)
    bomb = deal_of(TAIWAN, "3C 4C 5C", "9C 9D 9H 9S 4D 6D KS", moves=("3C",)).view(1)
    yield from (bomb, bomb._replace(standing=(0, 43)), bomb._replace(standing=(0, 48)))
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
            view.legal, min(len(view.legal), 30 if view.position.moves < 2 else 4)
        ):
            best = Estimate(chosen, rng.choice([0.05, 0.3, 0.3]), 1, chosen in sure)
            other = rng.choice([each for each in view.legal if each != chosen])
            said, known = explain(view, best, other), claims(view, best, other)
            for sentence in sentences(said):
                claim = sentence.key.removeprefix("reason.")
                assert known[claim](**sentence.params), (str(said), other, view.to_json())
                checked.add(sentence.key)
                unbeaten_sizes |= {len(chosen.cards)} if claim == "unbeatable" else set()
            if chosen.kind is Kind.PLAY and essence(view.game, chosen) != essence(view.game, other):
                assert str(name_action(view, chosen)) != str(name_action(view, other))
    reasons = {key for key in CATALOGUE if key.startswith("reason.") and "forced_" not in key}
    assert checked == reasons
    assert unbeaten_sizes >= {1, 2, 3, 4, 5}
