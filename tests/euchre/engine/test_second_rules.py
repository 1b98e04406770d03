"""Self-played hands, audited by rules written a second time: on labels, sharing no code."""

import random
from collections import Counter

from euchre.bots import BOTS
from euchre.engine import rules

SAME_COLOUR = {"S": "C", "C": "S", "H": "D", "D": "H"}
PACK = [rank + suit for suit in "SHDC" for rank in "AKQJT9"]


def ladders(trump):
    """The four suits as they are played, each from its highest card down."""
    trumps = ["J" + trump, "J" + SAME_COLOUR[trump], *(rank + trump for rank in "AKQT9")]
    plain = (
        [c for c in PACK if c[1] == suit and c not in trumps] for suit in "SHDC" if suit != trump
    )
    return [trumps, *plain]


def audit(dealer, dealt, turned, log, seen):
    """Follow a hand's (seat, legal actions, action) entries. Gives the points."""
    held = [set(hand) for hand in dealt]
    maker, _, bid = next(entry for entry in log if entry[2] != "pass")
    suits = ladders(turned[1] if bid.startswith("order") else bid.split()[1])
    if bid.startswith("order"):
        held[dealer].add(turned)
        held[dealer].remove(next(a[-2:] for _, _, a in log if a.startswith("discard")))
    playing = [s for s in range(4) if not (bid.endswith("alone") and s == (maker + 2) % 4)]
    plays = [entry for entry in log if entry[2].startswith("play")]
    assert len(plays) == 5 * len(playing)

    leader, taken = min(playing, key=lambda s: (s - dealer - 1) % 4), 0
    for start in range(0, len(plays), len(playing)):
        trick = plays[start : start + len(playing)]
        assert [seat for seat, _, _ in trick] == sorted(playing, key=lambda s: (s - leader) % 4)
        led = next(suit for suit in suits if trick[0][2][-2:] in suit)
        for seat, legal, action in trick:
            allowed = held[seat] if seat == leader else held[seat] & set(led) or held[seat]
            assert {a[-2:] for a in legal} == allowed
            assert action[-2:] in allowed
            seen["left bower must follow"] += allowed == {suits[0][1]} != held[seat]
            held[seat].remove(action[-2:])
        by_card = {action[-2:]: seat for seat, _, action in trick}
        leader = next(by_card[card] for card in suits[0] + led if card in by_card)
        taken += leader % 2 == maker % 2
    ours = [0, 0, 0, 1, 1, 4 if len(playing) == 3 else 2][taken]
    seen[f"makers get {ours}"] += 1
    points = (ours, 0 if ours else 2)
    return points[::-1] if maker % 2 else points


def test_every_card_of_4000_self_played_hands():
    chance, seen = random.Random(1888), Counter()
    for number in range(4000):
        deck = chance.sample(PACK, 24)
        dealer, dealt = number % 4, [deck[i : i + 5] for i in range(0, 20, 5)]
        seats = chance.choices([None, *BOTS.values()], k=4)
        state, log = rules.start(dealer, dealt, deck[20]), []
        while not state.over:
            legal, bot = rules.legal_actions(state), seats[state.turn]
            action = (
                bot(state.view(state.turn), chance.randrange).action
                if bot
                else chance.choice(legal)
            )
            log.append((state.turn, legal, action))
            state = rules.apply(state, action)
        assert audit(dealer, dealt, deck[20], log, seen) == state.points
    assert len(seen) == 5 and min(seen.values()) >= 20, seen
