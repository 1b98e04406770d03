"""Why a move was chosen, in words that are true of the cards that the mover could see.

`medium` counts no cards, so a clause may claim only what holds for it as well as for `hard`.
"""

from collections.abc import Sequence

from euchre.bots.base import Move
from euchre.engine import rules
from euchre.engine.cards import STRENGTH, SUIT_OF, Card, Suit, left_bower, printed_suit
from euchre.engine.rules import View
from euchre.sentences import SUIT_NAMES, Pronouns, say
from euchre.teaching import played_cards


def explanation(view: View, move: Move, pronouns: Pronouns, faces: Sequence[str]) -> str:
    """A clause, with no capital and no full stop. `faces` spells the 24 cards."""
    if view.sitting_out == view.seat:
        return say("reason", "sits out", **pronouns)
    if view.trump is None:
        return say("reason", move.reason, **pronouns)
    card, trump = rules.CARD_OF[move.action], view.trump
    best = faces[rules.winning_play(view.trick, trump)[1]] if view.trick else ""
    return say(
        "reason",
        move.reason,
        **pronouns,
        suit=SUIT_NAMES[SUIT_OF[trump][card]],
        best=best,
        partners=best.removeprefix("the "),  # This spelling can follow "your partner's".
        spare=_spare(view, trump, card, pronouns, faces),
    )


def _spare(view: View, trump: Suit, card: Card, pronouns: Pronouns, faces: Sequence[str]) -> str:
    """Why a card is the least missed. A weaker one is kept only to empty a suit, or as a winner."""
    suit_of, strength = SUIT_OF[trump], STRENGTH[trump]
    suit, left = suit_of[card], left_bower(trump)
    suits = [suit_of[held] for held in view.hand]
    empties_suit = suit != trump and suits.count(suit) == 1 and trump in suits
    looks_alike = left in view.hand and printed_suit(left) == suit
    aside = say("spare", "aside", card=faces[left]) if looks_alike else ""
    values = {**pronouns, "suit": SUIT_NAMES[suit], "aside": aside}
    if empties_suit and _may_trump_later(view, trump, card):
        return say("spare", "trump later", **values)
    kept = min(rules.playable_cards(view.hand, view.trick, trump), key=strength.__getitem__)
    if strength[kept] == strength[card]:
        return say("spare", "weakest" if view.trick else "weakest lead", **pronouns)
    if empties_suit:
        return say("spare", "only card", **values)
    return say("spare", "keeps", card=faces[kept], suit=SUIT_NAMES[suit_of[kept]])


def _may_trump_later(view: View, trump: Suit, card: Card) -> bool:
    """Whether an opponent may hold a higher card of the suit, and the suit after this trick."""
    suit_of, strength = SUIT_OF[trump], STRENGTH[trump]
    # The suit is not trump, so if the turned card is of it, that card was turned down.
    seen = {*played_cards(view), *view.hand, view.turned, view.discard}
    unseen = [other for other in range(24) if suit_of[other] == suit_of[card] and other not in seen]
    opponents = {(view.seat + 1) % 4, (view.seat + 3) % 4} - {view.sitting_out}
    for plays in (*(trick.plays for trick in view.tricks), view.trick):
        suits = [suit_of[played] for _, played in plays]
        if suits and suits[0] == suit_of[card]:  # A seat that did not follow has none left.
            opponents -= {seat for seat, played in plays if suit_of[played] != suits[0]}
    # If the card is led, the opponent must spend one of the suit on this trick.
    spent = 1 if view.phase == "play" and not view.trick else 0
    has_higher = any(strength[other] > strength[card] for other in unseen)
    return bool(opponents) and has_higher and len(unseen) > spent
