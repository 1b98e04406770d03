"""How often neighbours in BC.Game's card list share the opening hand, with a fair control."""

import hashlib
from itertools import pairwise
from math import sqrt
from statistics import fmean, stdev

from fairdeal.sites.randomness import Source
from fairdeal.sites.schemes import BCGAME_ORDER, SCHEMES

DEALS = 200_000
NEXT = dict(pairwise(BCGAME_ORDER))
# In a fair deck each of the 51 pairs is in a hand of five with chance 5/52 * 4/51.
FAIR = 51 * (5 / 52) * (4 / 51)


def main() -> None:
    for name in ("bcgame-videopoker", "duel-videopoker", "stake-videopoker"):
        ratios = []
        for i in range(DEALS):
            key = hashlib.sha256(b"%d" % (i // 100)).hexdigest().encode()
            hand = SCHEMES[name].deal(Source(key, "bias", i % 100), 5)
            ratios.append(sum(NEXT.get(card) in hand for card in hand) / FAIR)
        mean, margin = fmean(ratios), 1.96 * stdev(ratios) / sqrt(DEALS)
        print(f"{name}: {mean:.3f} times a fair deck's (95% margin {margin:.3f})")


if __name__ == "__main__":
    main()
