"""What the operator runs: an honest house, and two that cheat."""

from collections.abc import Iterator, Sequence
from typing import Any

import msgspec
import rfc8785

from fairdeal import PrivateDealer, SigningKey

from .player import BlackjackPlayer
from .rules import POINTS, Decision, Play, Recipient, Round, Rules, terms

Json = dict[str, Any]


class House:
    def __init__(self, rules: Rules, players: Sequence[BlackjackPlayer], key: SigningKey) -> None:
        self.rules, self.players, self.key = rules, players, key
        self.decisions: list[Decision] = []
        seals = [player.seal() for player in players]
        self.dealer = PrivateDealer(**terms(rules, len(players)), seals=seals, key=key)
        self.dealer.take_seeds([player.accept(self.dealer.offer()) for player in players])
        self.cards_dealt = 0

    def play_rounds(self) -> Iterator[Round]:
        while self.cards_dealt < self.rules.cut_card:
            yield self.play_round()

    def play_round(self) -> Round:
        start = self.cards_dealt
        state = Round.begin(self.rules, len(self.players))
        state = self.deal(state, state.owed, last_face_down=True)
        hole_card = self.cards_dealt - 1

        while (seat := state.seat_to_act()) is not None:
            action = self.players[seat].decide(start)
            self.decisions.append(Decision(self.cards_dealt, seat, action))
            state = state.after_action(action)
            if state.owed:
                state = self.deal(state, state.owed)

        shown = self.dealer.show([hole_card])
        for player in self.players:
            self.send(player, shown.for_seat(player.seat))
        while state.house_must_draw():
            state = self.deal(state, ["table"])
        return state

    def deal(self, state: Round, to: Sequence[Recipient], last_face_down: bool = False) -> Round:
        cards = [{"to": recipient, "stock": True, "face_up": True} for recipient in to]
        cards[-1]["face_up"] = not last_face_down
        step = self.dealer.step(cards)
        self.cards_dealt += len(cards)
        for player in self.players:
            self.send(player, step.for_seat(player.seat))
        for card in step.cards:
            assert card.card is not None  # The operator sees every label.
            state = state.after_card(POINTS[card.card])
        return state

    def end(self) -> Json:
        """The last receipt, which has the decisions and the master."""
        return self.dealer.end(play=msgspec.to_builtins(Play(self.decisions)))

    def send(self, player: BlackjackPlayer, receipt: Json) -> None:
        player.receive(receipt, self.dealer.seat_receipt)


class DealsOutOfTurn(House):
    """Gives itself the second card of the shoe, which is due to seat 1."""

    def deal(self, state: Round, to: Sequence[Recipient], last_face_down: bool = False) -> Round:
        if self.cards_dealt == 0:
            to = [to[0], "table", *to[2:]]
        return super().deal(state, to, last_face_down)


class SkipsACard(House):
    """Puts the first card of the shoe aside, and signs receipts that leave it out."""

    def play_rounds(self) -> Iterator[Round]:
        self.dealer.deal("table", stock=True, face_up=False)
        self.cards_dealt += 1
        return super().play_rounds()

    def send(self, player: BlackjackPlayer, receipt: Json) -> None:
        player.receive(self.edit(receipt), lambda seat: self.edit(self.dealer.seat_receipt(seat)))

    def edit(self, receipt: Json) -> Json:
        edited = {member: value for member, value in receipt.items() if member != "signature"}
        edited["cards"] = [card for card in receipt["cards"] if card["position"] != 0]
        return {**edited, "signature": self.key.sign(rfc8785.dumps(edited))}
