"""The 24 cards, and what trump does to them.

A card is its number in the `euchre24` deck, `rank * 4 + suit`. A suit is its place in `SUITS`.
"""

Card = int
Suit = int

SUITS = "SHDC"
RANKS = "9TJQKA"
NINE, TEN, JACK, QUEEN, KING, ACE = range(6)
LABELS = tuple(rank + suit for rank in RANKS for suit in SUITS)
CARDS = {label: card for card, label in enumerate(LABELS)}


def rank(card: Card) -> int:
    return card // 4


def printed_suit(card: Card) -> Suit:
    return card % 4


def right_bower(trump: Suit) -> Card:
    return JACK * 4 + trump


def left_bower(trump: Suit) -> Card:
    # In the order S H D C, the two suits of a colour add up to 3.
    return right_bower(3 - trump)


def effective_suit(card: Card, trump: Suit) -> Suit:
    """The suit a card belongs to in play: its printed one, except for the left bower."""
    return trump if card == left_bower(trump) else printed_suit(card)


def strength(card: Card, trump: Suit) -> int:
    """Plain cards 0 (nine) to 5 (ace), trumps 90 more, the left bower 99 and the right 100."""
    if effective_suit(card, trump) != trump:
        return rank(card)
    if rank(card) != JACK:
        return 90 + rank(card)
    return 100 if card == right_bower(trump) else 99


def beats(card: Card, best: Card, trump: Suit) -> bool:
    """Whether a card takes over a trick that `best` is winning so far."""
    suit_of, strength = SUIT_OF[trump], STRENGTH[trump]
    return strength[card] > strength[best] and suit_of[card] in (suit_of[best], trump)


# The functions above as tables, indexed [trump][card], for the loops that run on every move.
SUIT_OF = [[effective_suit(card, trump) for card in range(24)] for trump in range(4)]
STRENGTH = [[strength(card, trump) for card in range(24)] for trump in range(4)]
# Each entry is the set of cards that beat that card.
BEATEN_BY = [
    [{card for card in range(24) if beats(card, best, trump)} for best in range(24)]
    for trump in range(4)
]
