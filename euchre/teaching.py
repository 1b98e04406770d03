"""What a table tells a player, as plain values and sentences, from that player's view alone.

`faces` spells the 24 cards, and `names` the four seats. A seat named "You" is spoken to.
"""

from collections.abc import Sequence

from msgspec import Struct

from euchre.engine import rules
from euchre.engine.cards import (
    LABELS,
    STRENGTH,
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
from euchre.sentences import IT, SENTENCES, SUIT_NAMES, YOU, say, sentence

PIPS = "".join(SENTENCES.pips)
PLAIN_FACES = tuple(label.replace("T", "10") for label in LABELS)
FACES = tuple(face.translate(str.maketrans(SUITS, PIPS)) for face in PLAIN_FACES)
RULES = SENTENCES.rules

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


def played_cards(view: View) -> list[Card]:
    return [card for plays in (*(t.plays for t in view.tricks), view.trick) for _, card in plays]


def count_trumps(view: View) -> TrumpCount:
    assert view.trump is not None
    played = played_cards(view)
    seen = {*played, *view.hand, view.turned, view.discard}
    unseen = sum(suit == view.trump and c not in seen for c, suit in enumerate(SUIT_OF[view.trump]))
    taken = was_ordered(view) and view.dealer not in (view.seat, view.sitting_out)
    picked_up = view.turned if taken and view.turned not in played else None
    return TrumpCount(unseen, printed_suit(left_bower(view.trump)), picked_up)


def trump_sentence(view: View, faces: Sequence[str] = FACES) -> str:
    count = count_trumps(view)
    picked_up, short = count.picked_up, SUIT_NAMES[count.short_suit]
    besides = "" if picked_up is None else say("counter", "besides", card=faces[picked_up])
    return say("counter", "trumps", unseen=count.unseen, besides=besides, suit=short)


def was_ordered(view: View) -> bool:
    return view.trump == printed_suit(view.turned)


def why_follow(view: View, faces: Sequence[str] = FACES) -> str | None:
    """What the card led asks of the viewer, if one has been led."""
    return sentence(_duty_to_follow(view, YOU["you"], faces)) if view.trick else None


def why_discard(view: View, faces: Sequence[str] = FACES) -> str:
    """What is asked of a dealer who has taken the turned card."""
    key = "discard and sit out" if view.sitting_out == view.seat else "discard"
    return say("duty", key, card=faces[view.turned])


def why_not(view: View, action: str, faces: Sequence[str] = FACES) -> str:
    """Why the viewer, on turn, may not take an action."""
    return sentence(objection(view, action, YOU["you"], faces))


def objection(view: View, action: str, who: str, faces: Sequence[str]) -> str:
    """As `why_not`, in a clause that calls the seat `who`."""
    turned = SUIT_NAMES[printed_suit(view.turned)]
    if view.over:
        return say("objection", "over")
    if view.phase == "order":
        return say("objection", "round one", suit=turned)
    if view.phase == "call":
        if action == rules.PASS:
            return say("objection", "stuck")
        if action in rules.ORDERS or action in rules.SUIT_CALLED:
            return say("objection", "turned down", suit=turned)
        return say("objection", "no trump")
    if view.phase == "discard" and action not in rules.DISCARDS:
        return say("objection", "must discard")
    if view.phase == "play" and action not in rules.PLAYS:
        return say("objection", "must play")
    card = rules.CARD_OF[action]
    if card not in view.hand:
        return say("objection", "not held", card=faces[card])
    return _duty_to_follow(view, who, faces)


def _duty_to_follow(view: View, who: str, faces: Sequence[str]) -> str:
    """What the card led asks of a seat, naming the left bower where it is the cause."""
    assert view.trump is not None
    _, lead = view.trick[0]
    suit_of, left = SUIT_OF[view.trump], left_bower(view.trump)
    led = suit_of[lead]
    following = [faces[card] for card in sorted_hand(view.hand, view.trump) if suit_of[card] == led]
    key, cards = "follow" if following else "cannot follow", say("duty", "or").join(following)
    duty = say("duty", key, suit=SUIT_NAMES[led], who=who, cards=cards)
    values = {"duty": duty, "card": faces[left], "suit": SUIT_NAMES[printed_suit(left)]}
    if lead == left:
        return say("duty", "left leads", **values)
    if left in view.hand and led == view.trump:
        return say("duty", "left follows", **values)
    if left in view.hand and led == printed_suit(left):
        return say("duty", "left is trump", **values)
    return duty


def move_name(view: View, action: str, faces: Sequence[str] = FACES) -> str:
    """An action in the words the viewer would use for it."""
    if action == rules.PASS:
        return say("move", "pass")
    if action in rules.CARD_OF:
        return say("move", action.split()[0], card=faces[rules.CARD_OF[action]])
    order = "pick up" if view.seat == view.dealer else "order"
    bid = say("move", order) if action in rules.ORDERS else SUIT_NAMES[rules.SUIT_CALLED[action]]
    return say("move", "alone", bid=bid) if action.endswith("alone") else bid


def bids_by_seat(view: View) -> list[tuple[int, str]]:
    return [((view.dealer + 1 + i) % 4, bid) for i, bid in enumerate(view.bids)]


def story(view: View, names: Sequence[str], faces: Sequence[str] = FACES) -> list[str]:
    """The hand so far, a sentence for each event. A later view's story begins with this one."""

    def does(seat: int, key: str, **values: object) -> str:
        pronouns = YOU if names[seat] == "You" else IT
        return say("story", key, name=names[seat], **pronouns, **values)

    told = [does(view.dealer, "deal"), say("story", "turned up", card=faces[view.turned])]
    for i, (seat, bid) in enumerate(bids_by_seat(view)):
        if bid == rules.PASS:
            told.append(does(seat, "pass"))
            if i == 3:
                told.append(say("story", "turned down", card=faces[view.turned]))
            continue
        assert view.trump is not None
        if was_ordered(view):
            key = "pick up" if seat == view.dealer else "order"
        else:
            key = "stuck" if seat == view.dealer else "call"
        alone = say("story", "alone") if view.alone else ""
        told.append(does(seat, key, suit=SUIT_NAMES[view.trump], alone=alone))
    if view.sitting_out is not None:
        told.append(does(view.sitting_out, "sit out"))
    if view.discard is not None:
        told.append(does(view.dealer, "discard", card=faces[view.discard]))
    elif was_ordered(view) and view.phase != "discard":
        told.append(does(view.dealer, "hidden discard"))
    for number, (plays, winner) in enumerate((*view.tricks, (view.trick, None)), 1):
        for i, (seat, card) in enumerate(plays):
            bower = badge(card, view.trump)
            shown = say("story", bower, card=faces[card]) if bower else faces[card]
            told.append(does(seat, "play" if i else "lead", card=shown))
        if winner is not None:
            told.append(does(winner, "take", number=number))
    return told


def ours_first(view: View, pair: rules.Pair) -> rules.Pair:
    return pair[view.seat % 2], pair[1 - view.seat % 2]


def outcome(view: View) -> list[str]:
    """How a finished hand went, then the score or how the game ended."""
    assert view.maker is not None
    taken = view.tricks_won[view.maker % 2]
    makers = "we" if view.maker % 2 == view.seat % 2 else "they"
    result = "made it"
    if taken < 3:
        result = "are euchred"
    if taken == 5:
        result = "march alone" if view.alone else "march"
    hand = say("outcome", f"{makers} {result}", taken=taken)
    us, them = score = ours_first(view, view.score_after)
    if rules.winning_side(score) is None:
        return [hand, say("outcome", "score", us=us, them=them)]
    return [hand, game_result(score)]


def game_result(score: rules.Pair) -> str:
    """Of a game that is won, from its score with the viewer's side first."""
    us, them = score
    result = say("outcome", "win" if us > them else "lose", us=us, them=them)
    return say("outcome", "skunk", result=result) if rules.is_skunk(score) else result
