"""Seeded hands, and all that each language tells the players in them."""

import json
import random
from functools import cache

import msgspec

from euchre import teaching
from euchre.bots import BOTS, bot_move
from euchre.engine import rules
from euchre.engine.cards import LABELS
from euchre.explanations import explanation
from euchre.rooms import frames
from euchre.sentences import SENTENCES, YOU
from tests.web.node import node

# A name that looks like a template or a pattern must come out as it went in.
NAMES = ["Zoë", "{card}", "$& {0}", "East"]


class Hand:
    """The seats mix the coach's own bot with the others and with random legal moves."""

    def __init__(self, n):
        rng = random.Random(f"told {n}")
        deck, score = rng.sample(LABELS, 24), (rng.randrange(10), rng.randrange(10))
        dealer, dealt = rng.randrange(4), [deck[seat:20:4] for seat in range(4)]
        self.n, self.seed = n, f"seed {n}"
        self.bots = rng.choices([*BOTS, *["hard/1"] * 6], k=4)
        self.states, self.actions = [rules.start(dealer, dealt, deck[20], score)], []
        # Bots alone would seldom reach round two, or leave the dealer stuck.
        passes, random_share = rng.choice([0, 0, rng.randrange(8)]), rng.choice([0, 0, 0.3, 1])
        while legal := rules.legal_actions(self.states[-1]):
            if len(self.actions) < passes:
                action = "pass"
            elif rng.random() < random_share:
                action = rng.choice(legal)
            else:
                action = self.bots_move(len(self.actions)).action
            self.actions.append(action)
            self.states.append(rules.apply(self.states[-1], action))
        self.illegal = [
            rng.choice(sorted(rules.ACTIONS - set(rules.legal_actions(state))))
            if not state.stuck
            else "pass"
            for state in self.states
        ]
        self.json = {"dealer": dealer, "dealt": dealt, "turned": deck[20], "score": score}
        self.json |= {"n": n, "seed": self.seed, "bots": self.bots, "names": NAMES}
        self.json |= {"actions": self.actions, "illegal": self.illegal}

    def bots_move(self, index):
        state = self.states[index]
        return bot_move(self.bots[state.turn], state, self.seed, "player", self.n, index)


seeded_hand = cache(Hand)


def seeded_hands(count):
    return [seeded_hand(n) for n in range(1, count + 1)]


def on_turn(state):
    return state.view(state.turn)


def frames_of(hand):
    def frame(step, seat):
        before = hand.states[step - 1].view(seat) if step else None
        action = hand.actions[step - 1] if step else None
        names = [*NAMES[:seat], "You", *NAMES[seat + 1 :]]
        view = hand.states[step].view(seat)
        return frames.frame(hand.n, step, before, action, view, step % 2 == 1, names)

    return [[frame(step, seat) for seat in range(4)] for step in range(len(hand.states))]


def hints_of(hand):
    return [frames.hint(on_turn(state)) for state in hand.states[:-1]]


def reasons_of(hand):
    moves = map(hand.bots_move, range(len(hand.actions)))
    return [
        (move.action, move.reason, explanation(on_turn(state), move, YOU, teaching.FACES))
        for state, move in zip(hand.states[:-1], moves, strict=True)
    ]


def refusals_of(hand):
    tries = zip(hand.states, hand.illegal, strict=True)
    return [teaching.why_not(on_turn(state), action) for state, action in tries]


JOBS = {
    "frames": frames_of,
    "hints": hints_of,
    "reasons": reasons_of,
    "refusals": refusals_of,
    "rules": lambda _: teaching.RULES,
}


def in_python(job, hands):
    return json.loads(msgspec.json.encode([JOBS[job](hand) for hand in hands]))


def in_javascript(job, hands):
    given = {"job": job, "hands": [hand.json for hand in hands], "templates": SENTENCES.templates}
    return json.loads(node("tests/euchre/web/words_driver.js", given=given))


LANGUAGES = [in_python, in_javascript]
