"""The valuation bots written again from docs/bots.md alone, on labels, against the real ones."""

import pytest

from euchre.engine.cards import LABELS
from vectors.bots import generate

TWIN = dict(zip("SHDC", "CDHS", strict=True))


def suit(card, trump):
    return trump if card == "J" + TWIN[trump] else card[1]


def power(card, trump):
    bowers = {"J" + trump: 100, "J" + TWIN[trump]: 99}
    return bowers.get(card, "9TJQKA".index(card[0]) + 90 * (card[1] == trump))


def weakest(cards, trump):
    return min(cards, key=lambda card: (power(card, trump), LABELS.index(card)))


def strongest(cards, trump):
    return min(cards, key=lambda card: (-power(card, trump), LABELS.index(card)))


def bare(card, hand, trump):
    return [suit(other, trump) for other in hand].count(suit(card, trump)) == 1


def discard(hand, trump):
    singles = [c for c in hand if suit(c, trump) != trump and c[0] != "A" and bare(c, hand, trump)]
    return weakest(singles or hand, trump)


def worth(card, trump):
    if suit(card, trump) != trump:
        return {"A": 100, "K": 30}.get(card[0], 0)
    jack = 300 if card[1] == trump else 250
    return {"J": jack, "A": 200, "K": 145, "Q": 100, "T": 65, "9": 45}[card[0]]


def value(hand, trump):
    suits = {suit(card, trump) for card in hand}
    return sum(worth(card, trump) for card in hand) + 55 * (4 - len(suits)) * (trump in suits)


def bid(bot, hand, turned, passes, own_score, rolls):
    if passes < 4:
        trump, action = turned[1], "order"
        if passes == 3:
            hand = {*hand, turned} - {discard([*hand, turned], trump)}
        total = value(hand, trump) + worth(turned, trump) // 2 * (-1, 1, -1, 0)[passes]
    else:
        trump = max("SHDC".replace(turned[1], ""), key=lambda other: value(hand, other))
        total, action = value(hand, trump), f"call {trump}"
    if bot == "easy/1":
        return action if passes == 7 or total + rolls[0][1] - 250 >= 250 else "pass"
    one, two, alone = {"medium/1": (445, 390, 640), "hard/1": (545, 490, 740)}[bot]
    if total >= alone and not (bot == "hard/1" and own_score >= 8):
        return f"{action} alone"
    return action if passes == 7 or total >= (one if passes < 4 else two) else "pass"


def winning(trick, trump):
    contenders = [
        play for play in trick if suit(play[1], trump) in (trump, suit(trick[0][1], trump))
    ]
    return max(contenders, key=lambda play: power(play[1], trump))


def top(card, rivals, trump):
    same = [other for other in rivals if suit(other, trump) == suit(card, trump)]
    return all(power(other, trump) < power(card, trump) for other in same)


def spare(cards, hand, out, trump):
    low = [c for c in cards if suit(c, trump) != trump and not top(c, out, trump)]
    has_trump = any(suit(card, trump) == trump for card in hand)
    return weakest([c for c in low if has_trump and bare(c, hand, trump)] or low or cards, trump)


def lead(hand, out, trump, role, first):
    trumps = [card for card in hand if suit(card, trump) == trump]
    plain = [card for card in hand if card not in trumps]
    if trumps:
        best = strongest(trumps, trump)
        high = top(best, out, trump)
        draws = role != "defender" and any(suit(card, trump) == trump for card in out)
        if high and (not plain or role == "loner" or draws):
            return best
        if plain and draws and role == "partner" and first:
            return best
        if not plain or (draws and role != "partner" and len(trumps) >= 3):
            return weakest(trumps, trump)
    tops = [card for card in plain if top(card, out, trump)]
    return strongest(tops, trump) if tops else spare(plain, hand, out, trump)


def follow(hard, seat, hand, legal, trick, may_hold, trump):
    out = set().union(*may_hold.values())
    waiting = [cards for other, cards in may_hold.items() if other not in dict(trick)]
    to_come = set().union(*waiting)
    winners = [card for card in legal if winning([*trick, (seat, card)], trump)[0] == seat]
    if not winners:
        return spare(legal, hand, out, trump)
    holding = [card for card in winners if top(card, to_come, trump)]
    ruffing = suit(winners[0], trump) == trump != suit(trick[0][1], trump)
    leader, best = winning(trick, trump)
    trusts = hard and (top(best, to_come, trump) or not (holding or ruffing))
    if leader == (seat + 2) % 4 and (not waiting or trusts):
        others = [card for card in legal if card not in winners]
        return spare(others, hand, out, trump) if others else weakest(legal, trump)
    return weakest(holding if holding and waiting and not ruffing else winners, trump)


def check(bot, vector):
    hands = [set(cards) for cards in vector["dealt"]]
    turned, dealer, passes = vector["turned"], vector["dealer"], vector["passes"]
    moves = iter(vector["moves"])
    for move in moves:
        maker, called = move["seat"], move["action"]
        score = vector["score"][maker % 2]
        assert called == bid(bot, hands[maker], turned, passes, score, move["rolls"])
        if called != "pass":
            break
        passes += 1
    trump = turned[1] if passes < 4 else called[5]
    absent = (maker + 2) % 4 if called.endswith("alone") else None
    if passes < 4:
        hands[dealer].add(turned)
    trick, played, buried, lacks = [], set(), None, [set() for _ in range(4)]
    for move in moves:
        seat, (verb, card) = move["seat"], move["action"].split()
        hand = sorted(hands[seat], key=LABELS.index)
        legal = [c for c in hand if trick and suit(c, trump) == suit(trick[0][1], trump)] or hand
        may_hold = {}
        for other in {(seat + 1) % 4, (seat + 3) % 4} - {absent}:
            cards = set(LABELS) - {*hand, *dict(trick).values()}
            if bot == "hard/1":
                cards -= played | ({buried} if seat == dealer else set())
                cards -= set() if passes < 4 and other == dealer else {turned}
                cards = {c for c in cards if suit(c, trump) not in lacks[other]}
            may_hold[other] = cards
        if bot == "easy/1":
            assert [m for m, _ in move["rolls"]] == [len(legal)] * (len(legal) > 1)
            assert card == legal[move["rolls"][0][1] if len(legal) > 1 else 0]
        elif verb == "discard":
            assert card == discard(hand, trump)
        elif trick:
            assert card == follow(bot == "hard/1", seat, hand, legal, trick, may_hold, trump)
        else:
            roles = {maker: "maker" if absent is None else "loner", (maker + 2) % 4: "partner"}
            out = set().union(*may_hold.values())
            assert card == lead(hand, out, trump, roles.get(seat, "defender"), not played)
        hands[seat].remove(card)
        if verb == "discard":
            buried = card
            continue
        trick.append((seat, card))
        played.add(card)
        lacks[seat] |= {suit(trick[0][1], trump)} - {suit(card, trump)}
        if len(trick) == (4 if absent is None else 3):
            trick = []


@pytest.mark.parametrize("bot", ["easy/1", "medium/1", "hard/1"])
def test_the_documented_rules_give_every_move(bot):
    for number in range(600):
        check(bot, generate.self_play(bot, number))
