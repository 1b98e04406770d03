"""Plain prompts for the person in seat 0."""

from euchre import rules
from euchre.cards import LABELS, SUIT_NAMES, spell
from euchre.rules import View
from fairdeal.cli.output import Output

NAMES = ("You", "West", "North", "East")


class Quit(Exception):
    """The player left, by a word or by the end of input."""


def ask(prompt: str) -> str:
    try:
        return input(prompt)
    except EOFError:
        raise Quit from None


def show_deal(out: Output, n: int, view: View) -> None:
    out.say()
    out.say(
        (f"Hand {n}. ", "bold"), f"Dealer: {NAMES[view.dealer]}. Turned: {LABELS[view.turned]}."
    )


def show_action(out: Output, seat: int, action: str, view: View) -> None:
    hidden = action.startswith("discard") and seat != view.seat
    out.say(f"{NAMES[seat]}: {'discard' if hidden else action}", indent=2)
    if action.startswith("play") and not view.trick:
        out.say(f"Trick to {NAMES[view.tricks[-1].winner]}.", indent=2)


def ask_action(out: Output, view: View) -> str:
    legal = rules.legal_actions(view)
    trump = "" if view.trump is None else f"; trump is {SUIT_NAMES[view.trump]}"
    out.say(f"You hold {spell(view.hand)}{trump}.")
    out.say(", ".join(f"{i} {action}" for i, action in enumerate(legal, 1)))
    while True:
        typed = " ".join(ask("> ").lower().split())
        if typed in ("q", "quit"):
            raise Quit
        for i, action in enumerate(legal, 1):
            if typed in (str(i), action.lower(), action.lower().partition(" ")[2] or None):
                return action
        out.say("Type one of those moves, its number, or quit.")
