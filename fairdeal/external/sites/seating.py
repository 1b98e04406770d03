"""Which of the cards drawn go to which hand."""

from fairdeal.external.sites.bets import UNSEEN, Bet, Cards, Hands
from fairdeal.external.sites.schemes import Scheme, Seating

POKER_HAND = 5
_OPENING = 4  # the cards of blackjack or baccarat that are dealt before any choice


def hand_name(role: str, scheme: Scheme) -> str:
    return "banker" if role == "dealer" and scheme.game == "baccarat" else role


def seated(hands: Hands) -> dict[str, Cards]:
    return {"player": hands.player, "split": hands.split, "dealer": hands.dealer}


def places(hands: Hands, seating: Seating) -> dict[str, list[int]]:
    """The place in the draw of each card of the player's and the dealer's hands.

    Without the player's hand, it is not known how many cards were drawn before the other hands'
    later ones, so those get no place.
    """
    stated = seated(hands)
    found = {"player": list(seating.player), "split": [], "dealer": list(seating.dealer)}
    next_place = _OPENING
    if hands.split:
        found["player"] = [seating.player[0], _OPENING]
        found["split"] = [seating.player[1], _OPENING + 1]
        next_place += 2
    players = ("split", "player") if seating.split_draws_first else ("player", "split")
    for role in (*players, "dealer") if hands.player else ():
        draws = max(0, len(stated[role]) - 2)
        found[role] += range(next_place, next_place + draws)
        next_place += draws
    return {role: found[role][: len(cards)] for role, cards in stated.items() if cards}


def final_hand(deal: Cards, held: Cards) -> Cards:
    """In video poker, the discards are replaced from the left."""
    replacements = iter(deal[POKER_HAND:])
    return [card if card in held else next(replacements) for card in deal[:POKER_HAND]]


def opening_places(scheme: Scheme) -> dict[str, tuple[int, ...]]:
    """The places of the cards that each hand gets whatever the player chooses."""
    if scheme.game == "videopoker":
        return {"dealt": tuple(range(POKER_HAND))}
    if scheme.game == "hilo":
        return {"first": (0,)}
    return {"player": scheme.seating.player, hand_name("dealer", scheme): scheme.seating.dealer}


def stated_places(bet: Bet, scheme: Scheme) -> dict[int, str]:
    """The cards whose place in the draw follows from the record alone, with no seed."""
    found: dict[int, str] = {}
    for hands in bet.statements():
        found.update(enumerate(hands.drawn))
        if scheme.game == "videopoker":
            found.update(enumerate(hands.dealt))
        elif scheme.game != "hilo":
            for role, own_places in places(hands, scheme.seating).items():
                found.update(zip(own_places, seated(hands)[role], strict=False))
    return {place: card for place, card in found.items() if card != UNSEEN}
