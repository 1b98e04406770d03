"""What a table tells a player, as plain values and sentences, from that player's view alone.

`faces` spells the 24 cards, and `names` the four seats. A seat named "You" is spoken to.
"""

from collections.abc import Sequence

from msgspec import Struct

from euchre.engine import rules
from euchre.engine.cards import (
    LABELS,
    STRENGTH,
    SUIT_NAMES,
    SUIT_OF,
    SUITS,
    Card,
    Suit,
    left_bower,
    printed_suit,
    rank,
    right_bower,
)
from euchre.engine.rules import View

PIPS = "♠♥♦♣"
PLAIN_FACES = tuple(label.replace("T", "10") for label in LABELS)
FACES = tuple(face.translate(str.maketrans(SUITS, PIPS)) for face in PLAIN_FACES)

RULES = (
    ("Aim", "You and the player opposite are partners. The first side to 10 points wins. "
     "The deck is 9 10 J Q K A. Each seat gets five cards."),
    ("Tricks", "A hand is five tricks. In a trick each seat in turn plays one card, and the "
     "best card takes it. One suit, trump, beats the other three."),
    ("Bidding", "A card is turned up. From the dealer's left, pass or order its suit as trump; "
     "the dealer then takes the card and discards any one. After four passes, pass or call "
     "another suit. The dealer is stuck, and must call."),
    ("Alone", "Say so with your bid, and your partner sits the hand out."),
    ("Bowers", "The jack of trump (the right bower, R) is highest, then the other jack of "
     "that colour (the left bower, L), then A K Q 10 9. The left bower is a trump in every "
     "way and leaves its printed suit."),
    ("Play", "The dealer's left leads the first card. Follow the suit led if you can; if not, "
     "play anything. The highest trump wins, or else the highest card of the suit led. The winner "
     "leads to the next trick."),
    ("Points", "The makers, who chose trump, get 1 for three or four tricks, 2 for all five "
     "(a march), and 4 for all five alone. With fewer than three they are euchred, and the "
     "other side gets 2. A win with the losers on 2 or fewer is a skunk."),
)  # fmt: skip

_BLACK_RED = (0, 1, 3, 2)


class TrumpCount(Struct, frozen=True):
    unseen: int  # of the seven
    short_suit: Suit  # has five cards, having lost its jack
    picked_up: Card | None  # a trump that was seen going to another dealer, and not since


def badge(card: Card, trump: Suit | None) -> str:
    """`R` or `L` for a bower, and nothing for any other card."""
    if trump is None:
        return ""
    return {right_bower(trump): "R", left_bower(trump): "L"}.get(card, "")


def sorted_hand(hand: Sequence[Card], trump: Suit | None) -> list[Card]:
    """Trumps first, then suits in alternating colours, each from its highest card down."""
    if trump is None:
        return sorted(hand, key=lambda card: (_BLACK_RED.index(printed_suit(card)), -rank(card)))
    first = _BLACK_RED.index(trump)
    suits = _BLACK_RED[first:] + _BLACK_RED[:first]
    return sorted(hand, key=lambda c: (suits.index(SUIT_OF[trump][c]), -STRENGTH[trump][c]))


def choices(view: View) -> list[str]:
    """The legal actions in the order a table shows them."""
    legal = rules.legal_actions(view)
    if view.trump is None:
        return list(legal)
    hand = sorted_hand(view.hand, view.trump)
    return sorted(legal, key=lambda action: hand.index(rules.CARD_OF[action]))


def count_trumps(view: View) -> TrumpCount:
    assert view.trump is not None
    played = {card for plays in (*(t.plays for t in view.tricks), view.trick) for _, card in plays}
    seen = {*played, *view.hand, view.turned, view.discard}
    unseen = sum(suit == view.trump and c not in seen for c, suit in enumerate(SUIT_OF[view.trump]))
    taken = was_ordered(view) and view.dealer not in (view.seat, view.sitting_out)
    picked_up = view.turned if taken and view.turned not in played else None
    return TrumpCount(unseen, printed_suit(left_bower(view.trump)), picked_up)


def trump_sentence(view: View, faces: Sequence[str] = FACES) -> str:
    count = count_trumps(view)
    also = "" if count.picked_up is None else f", besides the {faces[count.picked_up]} picked up"
    short = f"{SUIT_NAMES[count.short_suit]}, without the jack,"
    return f"Trumps unseen: {count.unseen} of 7{also}; {short} have only five cards."


def was_ordered(view: View) -> bool:
    return view.trump == printed_suit(view.turned)


def why_follow(view: View, faces: Sequence[str] = FACES) -> str | None:
    """What the card led asks of the viewer, if one has been led."""
    return sentence(rules.duty_to_follow(view, "you", faces)) if view.trick else None


def why_discard(view: View, faces: Sequence[str] = FACES) -> str:
    """What is asked of a dealer who has taken the turned card."""
    if view.sitting_out == view.seat:
        return (
            f"You sit out, as your partner is alone. The dealer still takes {faces[view.turned]} "
            "and discards: any card will do."
        )
    return f"You picked up {faces[view.turned]}. Discard any one card."


def why_not(view: View, action: str, faces: Sequence[str] = FACES) -> str:
    """Why the viewer, on turn, may not take an action."""
    return sentence(rules.objection(view, action, "you", faces))


def move_name(view: View, action: str, faces: Sequence[str] = FACES) -> str:
    """An action in the words the viewer would use for it."""
    alone = " alone" if action.endswith("alone") else ""
    if action in rules.CARD_OF:
        return f"{action.split()[0]} {faces[rules.CARD_OF[action]]}"
    if action in rules.SUIT_CALLED:
        return SUIT_NAMES[rules.SUIT_CALLED[action]] + alone
    if action in rules.ORDERS:
        return f"{'pick' if view.seat == view.dealer else 'order'} it up{alone}"
    return action


def bids_by_seat(view: View) -> list[tuple[int, str]]:
    return [((view.dealer + 1 + i) % 4, bid) for i, bid in enumerate(view.bids)]


def story(view: View, names: Sequence[str], faces: Sequence[str] = FACES) -> list[str]:
    """The hand so far, a sentence for each event. A later view's story begins with this one."""

    def does(seat: int, verb: str, rest: str = "") -> str:
        ending = "" if names[seat] == "You" else "es" if verb == "pass" else "s"
        return f"{names[seat]} {verb}{ending} {rest}".rstrip() + "."

    told = [does(view.dealer, "deal"), f"{faces[view.turned]} is turned up."]
    for i, (seat, bid) in enumerate(bids_by_seat(view)):
        if bid == rules.PASS:
            told.append(does(seat, "pass"))
            if i == 3:
                told.append(f"{faces[view.turned]} is turned down.")
            continue
        assert view.trump is not None
        suit, alone = SUIT_NAMES[view.trump], " alone" if view.alone else ""
        if bid in rules.ORDERS:
            verb = "pick" if seat == view.dealer else "order"
            told.append(does(seat, verb, f"it up{alone}: {suit} are trump"))
        else:
            stuck = ", being stuck" if i == 7 else ""
            told.append(does(seat, "call", suit + alone + stuck))
    if view.sitting_out is not None:
        told.append(does(view.sitting_out, "sit", "out"))
    if was_ordered(view) and view.phase != "discard":
        discard = "a card" if view.discard is None else faces[view.discard]
        told.append(does(view.dealer, "discard", discard))
    for number, (plays, winner) in enumerate((*view.tricks, (view.trick, None)), 1):
        for i, (seat, card) in enumerate(plays):
            bower = {"R": ", the right bower", "L": ", the left bower", "": ""}
            shown = faces[card] + bower[badge(card, view.trump)]
            told.append(does(seat, "play" if i else "lead", shown))
        if winner is not None:
            told.append(does(winner, "take", f"trick {number}"))
    return told


def ours_first(view: View, pair: rules.Pair) -> rules.Pair:
    return pair[view.seat % 2], pair[1 - view.seat % 2]


def outcome(view: View) -> list[str]:
    """How a finished hand went, then the score or how the game ended."""
    assert view.maker is not None
    taken, points = view.tricks_won[view.maker % 2], max(view.points)
    makers, others = ("Your side", "them") if view.maker % 2 == view.seat % 2 else ("They", "you")
    if taken < 3:
        hand = f"Euchred! {makers} made trump and took {taken} of 5: 2 points to {others}."
    elif taken == 5:
        march = "A lone march" if view.alone else "A march"
        hand = f"{march}! {makers} took all five tricks: {points} points."
    else:
        hand = f"{makers} made it with {taken} tricks: 1 point."
    us, them = score = ours_first(view, view.score_after)
    if rules.winning_side(score) is None:
        return [hand, f"Score: us {us}, them {them}."]
    return [hand, game_result(score)]


def game_result(score: rules.Pair) -> str:
    """Of a game that is won, from its score with the viewer's side first."""
    us, them = score
    skunk = " A skunk!" if rules.is_skunk(score) else ""
    return f"You {'win' if us > them else 'lose'} the game, {us} to {them}.{skunk}"


def sentence(clause: str) -> str:
    return f"{clause[0].upper()}{clause[1:]}."
