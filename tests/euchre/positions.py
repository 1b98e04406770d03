"""Positions from one fixed deal, for the tests of what a player is told."""

import random

from euchre.engine import rules
from euchre.engine.cards import LABELS

NAMES = ("You", "West", "North", "East")
DEALT = ("JC 9C AH TH 9D", "AS KS AC KH QD", "JS QS KC 9H TD", "TS QC TC QH AD")
SPADES = ("order", "discard AD")  # when seat 3 deals


def spell(cards):
    return " ".join(LABELS[card] for card in cards)


def position(*actions, dealer=3, score=(0, 0)):
    """9S is turned, so in round one seat 0 holds the left bower."""
    state = rules.start(dealer, [hand.split() for hand in DEALT], "9S", score)
    for action in actions:
        state = rules.apply(state, action)
    return state


def led(card):
    """Seat 1 has led, with spades trump, and seat 0 is to play."""
    plays = {"AS": ("AS", "JS", "TS"), "AC": ("AC", "KC", "TC"), "KH": ("KH", "9H", "QH")}[card]
    return position("order", "discard 9S", *(f"play {play}" for play in plays), dealer=0)


def random_hand(seed):
    """Every state of a hand of random legal moves."""
    dice = random.Random(seed)
    deck = dice.sample(LABELS, 24)
    states = [rules.start(seed % 4, [deck[i : i + 5] for i in range(0, 20, 5)], deck[20])]
    while legal := rules.legal_actions(states[-1]):
        passing = "pass" in legal and dice.random() < 0.7
        states.append(rules.apply(states[-1], "pass" if passing else dice.choice(legal)))
    return states
