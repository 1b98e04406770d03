"""Ways for the real service to cheat. Its receipts are still signed with its own key."""

from msgspec.structs import replace

from euchre.bots import bot_move
from euchre.engine import record, rules
from euchre.engine.cards import LABELS
from euchre.engine.record import Standin
from euchre.rooms import messages
from euchre.rooms.frames import Held
from euchre.rooms.room import STAND_IN, Room
from fairdeal.service.games import receipts
from fairdeal.service.games.whole_deck import game as whole_deck_game
from fairdeal.service.games.whole_deck.operator import Operator


def swap_the_seed(patch):
    take = Operator.take_seeds
    patch.setattr(Operator, "take_seeds", lambda self, game, _: take(self, game, ["ours"]))


def misdraw(change, when=lambda shown: not shown.choices and shown.step):
    """Changes frames; by default those that ask for no move, so that play goes on."""

    def cheat(patch):
        honest = messages.frame

        def frame(*args):
            shown = honest(*args)
            return replace(shown, **change(shown)) if when(shown) else shown

        patch.setattr(messages, "frame", frame)

    return cheat


def other_card(*cards):
    return next(label for label in LABELS if label not in cards)


show_other_cards = misdraw(
    lambda shown: {
        "cards": [
            Held(other_card(*(held.card for held in shown.cards)), "", None),
            *shown.cards[1:],
        ]
    }
)


def rewrite_a_move(patch):
    move = Room.move

    def rewritten(self, seat, n, step, action, now):
        others = [a for a in rules.legal_actions(self.hand.state) if a != action]
        move(self, seat, n, step, others[-1] if others else action, now)

    patch.setattr(Room, "move", rewritten)


def blame_a_stand_in(patch):
    """It makes the stand-in's true move, since the service would sign no other."""
    move = Room.move

    def overruled(self, seat, n, step, action, now):
        hand = self.hands[-1]
        hand.standins.append(Standin(step, STAND_IN))
        chosen = bot_move(STAND_IN, hand.state, hand.seed, hand.player_seed, n, step)
        move(self, seat, n, step, chosen.action, now)

    patch.setattr(Room, "move", overruled)


def sign_any_play(patch):
    patch.setattr(whole_deck_game, "refuse_failures", lambda *_: None)


def break_the_bots_rules(patch):
    """Wherever a bot has a choice, it makes a legal move that is not its rule's."""
    honest = Room.bot_action

    def other_action(self, *args):
        due = honest(self, *args)
        return next((a for a in rules.legal_actions(self.hand.state) if a != due), due)

    sign_any_play(patch)
    patch.setattr(Room, "bot_action", other_action)


def move_unasked(patch):
    dealt = Room.dealt

    def and_bid(self, cards, seeds, now):
        dealt(self, cards, seeds, now)
        hand = self.hands[-1]
        if not (state := hand.state).over:
            self.move(0, len(self.hands), len(hand.actions), rules.legal_actions(state)[0], now)

    patch.setattr(Room, "dealt", and_bid)


def withhold_the_hands(patch):
    receipt, first = receipts.public_receipt, {}

    async def stale(storage, game):
        return first.setdefault(game.row.id, await receipt(storage, game))

    patch.setattr(receipts, "public_receipt", stale)


def put_twos_for_aces(patch):
    honest, deck = record.offer_terms, [label.replace("A", "2") for label in LABELS]
    sign_any_play(patch)
    patch.setattr(record, "offer_terms", lambda *args: honest(*args) | {"deck": deck})


def abandon_after(step):
    def cheat(patch):
        honest = getattr(Room, step)

        def and_abandon(self, *args):
            honest(self, *args)
            if self.phase == "playing":
                self._end("Sorry, the connection was lost.")

        patch.setattr(Room, step, and_abandon)

    return cheat


abandon_before_dealing = abandon_after("take_seed")
abandon_after_dealing = abandon_after("dealt")


def stall_before_dealing(patch):
    patch.setattr(Room, "take_seed", lambda *_: None)


def stall_after_dealing(patch):
    patch.setattr(Room, "move", lambda *_: None)
