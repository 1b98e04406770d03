"""What is counted in an opening hand at another site, with the exact odds of a fair deal."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise, product
from math import comb

from fairdeal.audit.decks import plural, ranks
from fairdeal.audit.seats import Figure
from fairdeal.audit.totals import drawn
from fairdeal.external.sites.deals import BCGAME_ORDER, BCGAME_ORDER_2019
from fairdeal.external.sites.schemes import Scheme
from fairdeal.protocol.shuffle import DECKS

Hand = tuple[str, ...]

DECK = DECKS["standard52"]
_RANKS = "A23456789TJQK"
_SUITS = {"S": "spade", "H": "heart", "D": "diamond", "C": "club"}
_POKER_HANDS = comb(52, 5)
_RUNS = [set((_RANKS + "A")[low : low + 5]) for low in range(10)]
_SORTED_LISTS = {"bcgame-videopoker": BCGAME_ORDER, "bcgame-videopoker-2019": BCGAME_ORDER_2019}


def _count_odds(scheme: Scheme, wanted: int, cards: int) -> tuple[float, ...]:
    """The odds of 0, 1, 2... cards of a kind that one deck has `wanted` of."""
    if scheme.decks:
        return drawn(52 * scheme.decks, wanted * scheme.decks, cards)
    share = wanted / 52
    return tuple(comb(cards, k) * share**k * (1 - share) ** (cards - k) for k in range(cards + 1))


def ranks_and_suits(scheme: Scheme, hands: Sequence[Hand]) -> Iterator[Figure]:
    size, seen = len(hands[0]), Counter(card for hand in hands for card in hand)
    classes, names = ranks(DECK)
    for number, name in enumerate(names):
        count = sum(seen[card] for card, own in zip(DECK, classes, strict=True) if own == number)
        yield name, plural(name), count, _count_odds(scheme, 4, size)
    for suit, name in _SUITS.items():
        count = sum(seen[rank + suit] for rank in _RANKS)
        yield name, plural(name), count, _count_odds(scheme, 13, size)


def _is_pair(two: str) -> bool:
    return two[0] == two[1]


def _is_blackjack(two: str) -> bool:
    return "A" in two and any(rank in "TJQK" for rank in two)


def _is_stiff(two: str) -> bool:
    return "A" not in two and 12 <= sum(min(_RANKS.index(rank) + 1, 10) for rank in two) <= 16


def _is_natural(two: str) -> bool:
    return sum(min(_RANKS.index(rank) + 1, 10) for rank in two) % 10 >= 8


def _two_card_chance(scheme: Scheme, holds: Callable[[str], bool]) -> float:
    chance = 0.0
    for first, second in product(_RANKS, repeat=2):
        next_card = 1 / 13
        if scheme.decks:
            next_card = (4 * scheme.decks - (first == second)) / (52 * scheme.decks - 1)
        chance += holds(first + second) * next_card / 13
    return chance


def _of_two_cards(scheme: Scheme, hands: Sequence[Hand]) -> Iterator[Figure]:
    kinds = [("pair", "pairs", _is_pair)]
    if scheme.game == "blackjack":
        kinds.append(("blackjack", "blackjacks", _is_blackjack))
        kinds.append(("hard total of 12 to 16", "hard totals of 12 to 16", _is_stiff))
    else:
        kinds.append(("natural 8 or 9", "naturals of 8 or 9", _is_natural))
    seen = Counter(first[0] + second[0] for first, second in hands)
    for one, many, holds in kinds:
        chance = _two_card_chance(scheme, holds)
        yield one, many, sum(n for two, n in seen.items() if holds(two)), (1 - chance, chance)


def _is_one_suit(hand: Hand) -> bool:
    return len({card[1] for card in hand}) == 1


def _has_two_alike(hand: Hand) -> bool:
    return len({card[0] for card in hand}) < len(hand)


def _has_three_alike(hand: Hand) -> bool:
    return max(Counter(card[0] for card in hand).values()) >= 3


def _is_jacks_or_better(hand: Hand) -> bool:
    counts = Counter(card[0] for card in hand)
    if len(counts) == 5:
        return _is_one_suit(hand) or set(counts) in _RUNS
    return len(counts) < 4 or counts.most_common(1)[0][0] in "JQKA"


# Each with its number among all hands of five.
POKER_KINDS = (
    ("hand with two of a rank", "hands with two or more of a rank", _has_two_alike, 1_281_072),
    ("hand of jacks or better", "hands of jacks or better", _is_jacks_or_better, 536_100),
    ("hand with three of a kind", "hands with three or four of a kind", _has_three_alike, 59_280),
    ("hand of one suit", "hands of one suit", _is_one_suit, 5_148),
)


def _of_five_cards(scheme: Scheme, hands: Sequence[Hand]) -> Iterator[Figure]:
    for one, many, holds, number in POKER_KINDS:
        chance = number / _POKER_HANDS
        yield one, many, sum(map(holds, hands)), (1 - chance, chance)
    if order := _SORTED_LISTS.get(scheme.name):
        # Five places of 52 with k neighbouring pairs form 5 - k runs, among 48 possible gaps.
        odds = [comb(4, k) * comb(48, 5 - k) / _POKER_HANDS for k in range(5)]
        after = dict(pairwise(order))
        count = sum(after.get(card) in hand for hand in hands for card in hand)
        where = "of neighbours in the site's list of cards"
        yield f"pair {where}", f"pairs {where}", count, odds


def of_the_game(scheme: Scheme, hands: Sequence[Hand]) -> Iterator[Figure]:
    if len(hands[0]) == 2:
        yield from _of_two_cards(scheme, hands)
    elif len(hands[0]) == 5:
        yield from _of_five_cards(scheme, hands)
