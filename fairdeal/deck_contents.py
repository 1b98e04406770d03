"""What a deck that lists its labels is made of. A fair shuffle of a deck with no aces verifies."""

import re
from collections import Counter
from collections.abc import Sequence

from fairdeal.protocol.phrases import counted
from fairdeal.protocol.shuffle import DECKS

_PLAYING_CARD = re.compile("(10|[2-9TJQKA])[SHDC]", re.IGNORECASE | re.ASCII)
_MAX_NAMED = 12


def playing_card(label: str) -> str | None:
    """The card as the named decks spell it, so `TH` for `Th` or `10h`. None for any other label."""
    return label.upper().replace("10", "T") if _PLAYING_CARD.fullmatch(label) else None


def _playing_cards(labels: Sequence[str]) -> Counter[str]:
    """It is empty unless most of the labels are playing cards. Jokers may be among the rest."""
    cards = [card for card in map(playing_card, labels) if card]
    return Counter(cards if 2 * len(cards) > len(labels) else ())


def _nearest_whole_decks(cards: Counter[str]) -> tuple[str, Counter[str]]:
    """The decks that differ least from these cards: in words, and as cards."""
    candidates = {}
    for name, deck in DECKS.items():
        count = max(1, round(cards.total() / len(deck)))
        candidates[counted(count, f"{name} deck")] = Counter(deck * count)
    return min(candidates.items(), key=lambda item: ((item[1] - cards) + (cards - item[1])).total())


def _listed(labels: Counter[str]) -> str:
    named = [label + (f" ({n} times)" if n > 1 else "") for label, n in labels.items()]
    rest = named[_MAX_NAMED:]
    return ", ".join(named[:_MAX_NAMED]) + (f" and {len(rest):,} more" if rest else "")


def irregularity(deck: str | Sequence[str]) -> str | None:
    """How a list of playing cards differs from whole decks, if it does."""
    if isinstance(deck, str) or not (cards := _playing_cards(deck)):
        return None
    decks, whole = _nearest_whole_decks(cards)
    differences = {"without": whole - cards, "with an extra": cards - whole}
    said = [f"{how} {_listed(labels)}" for how, labels in differences.items() if labels]
    return f"{decks} {', and '.join(said)}" if said else None


def describe(deck: str | Sequence[str]) -> str:
    if isinstance(deck, str):
        return deck
    if not (cards := _playing_cards(deck)):
        return f"{counted(len(deck), 'label')}: {_listed(Counter(deck))}"
    contents = irregularity(deck) or _nearest_whole_decks(cards)[0]
    if others := Counter(label for label in deck if not playing_card(label)):
        contents += f", and also {_listed(others)}"
    return f"{counted(len(deck), 'card')}: {contents}"
