"""How far BC.Game's opening hands are from a fair deck's, with fair schemes as controls."""

import hashlib
from itertools import pairwise
from math import comb, sqrt
from statistics import fmean, stdev

from fairdeal.external.sites.deals import BCGAME_ORDER
from fairdeal.external.sites.randomness import Source
from fairdeal.external.sites.schemes import SCHEMES

DEALS = 200_000
NEXT = dict(pairwise(BCGAME_ORDER))
# In a fair deck each of the 51 pairs is in a hand of five with chance 5/52 * 4/51.
FAIR = 51 * (5 / 52) * (4 / 51)


def neighbours(hand: list[str]) -> float:
    return sum(NEXT.get(card) in hand for card in hand) / FAIR


def one_suit(hand: list[str]) -> float:
    return (len({card[1] for card in hand}) == 1) / (4 * comb(13, 5) / comb(52, 5))


def main() -> None:
    for name in [name for name, scheme in SCHEMES.items() if scheme.game == "videopoker"]:
        hands = []
        for i in range(DEALS):
            key = hashlib.sha256(b"%d" % (i // 100)).hexdigest().encode()
            hands.append(SCHEMES[name].deal(Source(key, "bias", i % 100), 5))
        for figure in (neighbours, one_suit):
            ratios = [figure(hand) for hand in hands]
            mean, margin = fmean(ratios), 1.96 * stdev(ratios) / sqrt(DEALS)
            print(f"{name}, {figure.__name__}: {mean:.3f} times fair (95% margin {margin:.3f})")


if __name__ == "__main__":
    main()
