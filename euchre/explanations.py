"""Why a move was chosen, in words that are true of the cards that the mover could see.

`medium` counts no cards, so a clause may claim only what holds for it as well as for `hard`.
"""

from collections.abc import Mapping, Sequence

from euchre.bots.base import Move, Reason
from euchre.engine import rules
from euchre.engine.cards import (
    STRENGTH,
    SUIT_NAMES,
    SUIT_OF,
    Card,
    Suit,
    left_bower,
    printed_suit,
)
from euchre.engine.rules import View

Pronouns = Mapping[str, str]
YOU: Pronouns = {"you": "you", "your": "your", "are": "are", "have": "have"}
THEY: Pronouns = {"you": "they", "your": "their", "are": "are", "have": "have"}
IT: Pronouns = {"you": "it", "your": "its", "are": "is", "have": "has"}

# `suit` is the suit of the card chosen, and `best` the card that was winning the trick.
# `partners` is that card again, spelled so that it can follow "your partner's".
_CLAUSES: Mapping[Reason, str] = {
    "too weak": "{your} hand is not strong enough to bid",
    "holds back": "{your} hand is enough for a bid, but the dice say to pass",
    "bad hunch": "{you} {have} a bad hunch about this hand",
    "good hunch": "{you} {have} a good hunch about this hand",
    "strong enough": "{your} hand is strong enough to bid",
    "stuck": "{you} {are} the dealer and may not pass, and this is {your} best suit",
    "strong enough alone": "{your} hand is strong enough to play alone",
    "alone by chance": "the dice say to play this one alone",
    "two points win": "{your} side needs at most 2 points, so playing alone could gain nothing",
    "empties a suit": "{only_card}",
    "weakest": "{you} {have} no weaker card",
    "forced": "this is the only card {you} may play",
    "random": "this card was picked at random",
    "strongest": "{you} {have} no stronger card",
    "top of only trumps": "{you} {have} only trumps, and no opponent can beat this one",
    "lowest of only trumps": "{you} {have} only trumps, and the lowest saves the rest for later",
    "top trump alone": "{you} {are} alone, and no opponent can beat this trump",
    "draws trumps": "no opponent can beat this trump, and any who has a trump must play one",
    "trump to the maker": "{your} partner chose trump, and this is {your} best trump",
    "low trump": "{you} {have} three trumps or more, so the lowest can be spent to draw any that "
    "the opponents have",
    "top of its suit": "no opponent can have a higher card in {suit}",
    "spare lead": "{spare}",
    "spare under partner": "{your} partner's {partners} is winning, and {spare}",
    "weakest under partner": "{your} partner's {partners} is winning, and {you} {have} nothing "
    "weaker to play",
    "spare loser": "{you} cannot beat {best}, and {spare}",
    "weakest loser": "{you} cannot beat {best}, and {you} {have} nothing weaker to play",
    "must beat partner": "every card {you} may play beats {your} partner's {partners}, and this "
    "is the lowest",
    "trumps partner": "{your} partner's {partners} is winning but an opponent is still to play, "
    "and this is {your} lowest trump that takes the lead",
    "lowest trump": "{you} cannot follow suit, and this is {your} lowest trump that beats {best}",
    "safe winner": "this beats {best}, and no opponent still to play can have a higher card in "
    "{suit}",
    "lowest winner": "this is the lowest card {you} may play that beats {best}",
}
_SITS_OUT = "{your} partner is playing alone, so any discard will do"


def explanation(view: View, move: Move, pronouns: Pronouns, faces: Sequence[str]) -> str:
    """A clause, with no capital and no full stop. `faces` spells the 24 cards."""
    clause = _SITS_OUT if view.sitting_out == view.seat else _CLAUSES[move.reason]
    if view.trump is None:
        return clause.format(**pronouns)
    card, trump = rules.CARD_OF[move.action], view.trump
    best = faces[rules.winning_play(view.trick, trump)[1]] if view.trick else ""
    return clause.format(
        **pronouns,
        suit=SUIT_NAMES[SUIT_OF[trump][card]],
        best=best,
        partners=best.removeprefix("the "),
        only_card=_only_card(view, trump, card, faces).format(**pronouns),
        spare=_spare(view, trump, card, faces).format(**pronouns),
    )


def _only_card(view: View, trump: Suit, card: Card, faces: Sequence[str]) -> str:
    suit, left = SUIT_OF[trump][card], left_bower(trump)
    looks_alike = left in view.hand and printed_suit(left) == suit
    aside = f" ({faces[left]} is a trump)" if looks_alike else ""
    return (
        f"this is {{your}} only card in {SUIT_NAMES[suit]}{aside}, so {{you}} can trump them later"
    )


def _spare(view: View, trump: Suit, card: Card, faces: Sequence[str]) -> str:
    """Why a card is the least missed. A weaker one is kept only to empty a suit, or as a winner."""
    suit_of, strength = SUIT_OF[trump], STRENGTH[trump]
    suits = [suit_of[held] for held in view.hand]
    if suit_of[card] != trump and suits.count(suit_of[card]) == 1 and trump in suits:
        return _only_card(view, trump, card, faces)
    weakest = min(rules.playable_cards(view.hand, view.trick, trump), key=strength.__getitem__)
    if strength[weakest] == strength[card]:
        if not view.trick:
            return "leading {your} weakest card keeps the rest for later tricks"
        return "{you} {have} nothing weaker to play"
    return (
        f"this keeps {faces[weakest]}, which no opponent can beat in {SUIT_NAMES[suit_of[weakest]]}"
    )
