"""`fairdeal odds`."""

from fractions import Fraction
from typing import Annotated

import typer

from euchre.engine.exact_odds import DEALS, HAND_EVENTS, KITTY_EVENTS, Chance, census, chances
from fairdeal.plugin.console import Console


def _show(out: Console, title: str, rows: list[Chance]) -> None:
    out.whole((f"{title:42}{f'of {rows[0].of:,}':>10}{'chance':>10}{'1 in':>9}", "bold"))
    for name, ways, of in rows:
        out.whole(f"  {name:40}{ways:10,}{ways / of:10.3%}{of / ways:9,.1f}")
    out.say()


def odds(as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False) -> None:
    """Show the exact odds of euchre hands, by counting every one.

    \b
    Examples:
      fairdeal odds
      fairdeal odds --json
    """
    every_hand = census(5)
    hands, kitties = chances(every_hand, HAND_EVENTS), chances(census(4), KITTY_EVENTS)
    total = every_hand.total()
    mean = Fraction(sum(held.trumps * ways for held, ways in every_hand.items()), total)
    # Eight nines and tens cannot fill two hands, so the four seats' chances simply add.
    farmer = Fraction(4 * sum(ways for held, ways in every_hand.items() if held.lows == 5), total)
    out = Console()
    if as_json:
        out.json(
            {
                "hands": [row._asdict() for row in hands],
                "kitties": [row._asdict() for row in kitties],
                "mean_trumps": str(mean),
                "farmer_in_some_seat": str(farmer),
                "deals": DEALS,
            }
        )
        return
    _show(out, "Five-card hands, for a given trump", hands)
    _show(out, "Four-card kitties", kitties)
    out.say(f"A hand holds {mean} trumps on average, or {float(mean):.2f}. The left bower is one.")
    out.say(f"Some seat has a farmer's hand in 1 deal of {float(1 / farmer):.0f}.")
    out.say(f"There are {DEALS:,} deals.")
