"""Counts, ranges and differences between cards, as messages and reports put them."""

from collections.abc import Iterable, Sequence

_RANKS = {"T": "10", "J": "jack", "Q": "queen", "K": "king", "A": "ace"} | {
    n: n for n in "23456789"
}
_SUITS = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}


def card_name(label: str) -> str:
    """A playing card in words, beside the label that a receipt uses. Other labels stay as is."""
    if label[:1] in _RANKS and label[1:] in _SUITS:
        return f"the {_RANKS[label[0]]} of {_SUITS[label[1]]} ({label})"
    return label[:64]


def card_differences(place: str, expected: Sequence[str], found: Sequence[str]) -> str:
    if len(expected) != len(found):
        return f"{place}: expected {len(expected)} cards, found {len(found)}"
    wrong = [i for i, card in enumerate(expected) if card != found[i]]
    named = (
        f"{ordinal(i + 1)} card: expected {card_name(expected[i])}, found {card_name(found[i])}"
        for i in wrong[:3]
    )
    more = f"; and {len(wrong) - 3} more" if len(wrong) > 3 else ""
    return f"{place}, {'; '.join(named)}{more}"


def seat_name(seat: int, names: Sequence[str]) -> str:
    """A receipt lists seats by number, so the number stays beside the game's own name."""
    return f"{names[seat]} (seat {seat})" if 0 <= seat < len(names) else f"seat {seat}"


def ranges(numbers: Iterable[int]) -> str:
    """Rising numbers as text, such as `1 to 3, 7`."""
    runs: list[list[int]] = []
    for n in numbers:
        if runs and runs[-1][-1] == n - 1:
            runs[-1].append(n)
        else:
            runs.append([n])
    return ", ".join(f"{run[0]} to {run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)


def ordinal(number: int) -> str:
    if number % 100 in (11, 12, 13):
        return f"{number}th"
    return str(number) + {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
