"""What each kind of sentence claims, tested on the whole position with every card open.

A claim about the future must also hold wherever the cards that the mover has not seen may lie.
"""

from euchre.engine import rules
from euchre.engine.cards import CARDS, effective_suit, printed_suit, strength
from euchre.sentences import SUIT_NAMES


class Position:
    """A state, and the action that the seat on turn takes in it."""

    def __init__(self, state, action, counts_cards):
        self.counts_cards = counts_cards
        self.state, self.action, self.seat, self.trump = state, action, state.turn, state.trump
        self.hand, self.card = state.hands[self.seat], rules.CARD_OF.get(action)
        self.partner = (self.seat + 2) % 4
        self.opponents = {(self.seat + 1) % 4, (self.seat + 3) % 4} - {state.sitting_out}
        self.still_to_play = self.opponents - {seat for seat, _ in state.trick}
        self.legal = [rules.CARD_OF.get(action) for action in rules.legal_actions(state)]

    def suit(self, card):
        return effective_suit(card, self.trump)

    def held(self, suit):
        return [card for card in self.hand if self.suit(card) == suit]

    def is_lowest(self, cards):
        return self.card in cards and not any(self.is_above(self.card, card) for card in cards)

    def is_above(self, card, other):
        return strength(card, self.trump) > strength(other, self.trump)

    def may_hold(self, seat, suit):
        """The cards of a suit that the mover cannot rule out of another seat's hand."""
        view = self.state.view(self.seat)
        tricks = [plays for plays in (*(t.plays for t in view.tricks), view.trick) if plays]
        seen = {*view.hand, view.discard, *(card for plays in tricks for _, card in plays)}
        if seat != view.dealer or printed_suit(view.turned) != self.trump:
            seen.add(view.turned)
        answers = [dict(plays).get(seat) for plays in tricks if self.suit(plays[0][1]) == suit]
        if any(card is not None and self.suit(card) != suit for card in answers):
            return []
        return [card for card in range(24) if self.suit(card) == suit and card not in seen]

    @property
    def may_draw_a_trump(self):
        """A bot that counts no cards says only what would happen if a trump were still out."""
        is_out = any(self.may_hold(seat, self.trump) for seat in self.opponents)
        return self.leads_a_trump and (is_out or not self.counts_cards)

    def is_unbeaten(self, card, seats):
        """Whether none of these seats holds, or might hold, a higher card of its suit."""
        theirs = [other for seat in seats for other in self.state.hands[seat]]
        theirs += [other for seat in seats for other in self.may_hold(seat, self.suit(card))]
        return not any(self.suit(c) == self.suit(card) and self.is_above(c, card) for c in theirs)

    def is_of(self, card, suit_name):
        return SUIT_NAMES[self.suit(card)] == suit_name

    def is_winning(self, label, seat=None):
        winner, card = rules.winning_play(self.state.trick, self.trump)
        return card == CARDS[label] and seat in (None, winner)

    @property
    def winners(self):
        """The legal cards that would be winning the trick once played."""
        plays = [(*self.state.trick, (self.seat, card)) for card in self.legal]
        best = [rules.winning_play(trick, self.trump) for trick in plays]
        return [card for seat, card in best if seat == self.seat]

    @property
    def trumps(self):
        return self.held(self.trump)

    @property
    def leads_a_trump(self):
        return not self.state.trick and self.card in self.trumps


def only_card(p, suit, aside):
    looks_alike = [c for c in p.trumps if SUIT_NAMES[printed_suit(c)] == suit]
    return (
        p.is_of(p.card, suit)
        and p.held(p.suit(p.card)) == [p.card]
        and p.card not in p.trumps != []
        and p.state.sitting_out != p.seat
        and looks_alike == ([CARDS[aside]] if aside else [])
    )


def trumps_later(p, suit, aside):
    """Some opponent must be able to lead the suit to a later trick."""
    must_follow = p.state.phase == "play" and not p.state.trick
    counts = [len(p.may_hold(seat, p.suit(p.card))) for seat in p.opponents]
    return only_card(p, suit, aside) and max(counts) >= (2 if must_follow else 1)


def keeps(p, label, suit):
    kept = CARDS[label]
    return (
        kept in p.legal
        and kept != p.card
        and p.is_of(kept, suit)
        and p.is_unbeaten(kept, p.opponents)
    )


def ruffs(p):
    return p.card in p.trumps and not p.held(p.suit(p.state.trick[0][1])) and p.is_lowest(p.winners)


# A sentence is one or more of these, joined by ", and ".
CLAIMS = {
    "your cards count too low for a bid": lambda p: p.action == "pass",
    "your hand is enough for a bid, but the dice say to pass": lambda p: p.action == "pass",
    "you have a bad hunch about this hand": lambda p: p.action == "pass",
    "you have a good hunch about this hand": lambda p: p.action != "pass",
    "your cards count high enough for a bid": lambda p: (
        p.action != "pass" and "alone" not in p.action
    ),
    "your cards count high enough to play alone": lambda p: "alone" in p.action,
    "the dice say to play this one alone": lambda p: "alone" in p.action,
    "you are the dealer and may not pass": lambda p: "pass" not in rules.legal_actions(p.state),
    "this is your best suit": lambda p: p.action.startswith("call"),
    "your side needs at most 2 points, so playing alone could gain nothing": lambda p: (
        p.state.score[p.seat % 2] >= 8 and p.action != "pass" and "alone" not in p.action
    ),
    "your partner is playing alone, so any discard will do": lambda p: (
        p.state.phase == "discard" and p.state.sitting_out == p.seat
    ),
    r"this is your only card in (\w+)(?: \((..) is a trump\))?": only_card,
    r"this is your only card in (\w+)(?: \((..) is a trump\))?, so you may be able to trump them "
    "later": trumps_later,
    r"your cards count high enough to play alone, though (..) is then out of play": lambda p, up: (
        p.action == "order alone" and p.state.dealer == p.partner and p.state.turned == CARDS[up]
    ),
    "you have no weaker card": lambda p: p.is_lowest(p.hand),
    "you have no stronger card": lambda p: not any(p.is_above(c, p.card) for c in p.hand),
    "you have nothing weaker to play": lambda p: p.is_lowest(p.legal),
    "leading your weakest card keeps the rest for later tricks": lambda p: (
        not p.state.trick and len(p.hand) > 1 and p.is_lowest(p.hand)
    ),
    r"this keeps (..), which no opponent can beat in (\w+)": keeps,
    "this is the only card you may play": lambda p: p.legal == [p.card],
    "this card was picked at random": lambda p: len(p.legal) > 1,
    "you have only trumps": lambda p: len(p.trumps) == len(p.hand),
    "the lowest saves the rest for later": lambda p: len(p.hand) > 1 and p.is_lowest(p.hand),
    "you are alone": lambda p: p.state.sitting_out == p.partner,
    "no opponent can beat this (?:one|trump)": lambda p: (
        p.leads_a_trump and p.is_unbeaten(p.card, p.opponents)
    ),
    "any who has a trump must play one": lambda p: p.may_draw_a_trump,
    "your partner chose trump": lambda p: p.state.maker == p.partner,
    "this is your best trump": lambda p: (
        p.leads_a_trump and not any(p.is_above(card, p.card) for card in p.trumps)
    ),
    "you have three trumps or more, so the lowest can be spent to draw any that the opponents "
    "have": lambda p: p.may_draw_a_trump and len(p.trumps) >= 3 and p.is_lowest(p.trumps),
    r"no opponent can have a higher card in (\w+)": lambda p, suit: (
        p.is_of(p.card, suit) and p.is_unbeaten(p.card, p.opponents)
    ),
    "your partner's (..) is winning": lambda p, best: p.is_winning(best, p.partner),
    "you cannot beat (..)": lambda p, best: p.is_winning(best) and not p.winners,
    "every card you may play beats your partner's (..)": lambda p, best: (
        p.is_winning(best, p.partner) and p.winners == p.legal
    ),
    "this is the lowest": lambda p: p.is_lowest(p.legal),
    "your partner's (..) is winning but an opponent is still to play": lambda p, best: (
        p.is_winning(best, p.partner) and p.still_to_play
    ),
    "this is your lowest trump that takes the lead": ruffs,
    "you cannot follow suit": lambda p: not p.held(p.suit(p.state.trick[0][1])),
    "this is your lowest trump that beats (..)": lambda p, best: p.is_winning(best) and ruffs(p),
    "this beats (..)": lambda p, best: p.is_winning(best) and p.card in p.winners,
    r"no opponent still to play can have a higher card in (\w+)": lambda p, suit: (
        p.is_of(p.card, suit) and p.still_to_play and p.is_unbeaten(p.card, p.still_to_play)
    ),
    "this is the lowest card you may play that beats (..)": lambda p, best: (
        p.is_winning(best) and p.is_lowest(p.winners)
    ),
}
