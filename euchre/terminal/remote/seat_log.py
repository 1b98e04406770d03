"""What one seat was shown and what it sent, compared with the operator's offer and receipts."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct, field

from euchre import checker
from euchre.engine import record, rules
from euchre.engine.cards import LABELS
from euchre.engine.record import HUMAN
from euchre.engine.recorded_hand import RecordedHand
from euchre.engine.rules import View
from euchre.rooms.frames import Frame, view_of
from euchre.terminal.remote.table_client import BadAnswer
from fairdeal import Finding, GameRecord, ObjectionError, Player, Sitting, verify
from fairdeal.plugin import Hand, HidesSecrets, Json, Receipt, digest

_MAX_ACTIONS = 29  # eight bids, a discard and twenty cards


class Shown(HidesSecrets, Struct, frozen=True):
    hand: int
    step: int
    action: str | None
    stand_in: bool
    view: View


class Sent(HidesSecrets, Struct):
    hand: int
    step: int
    action: str
    taken: bool = False  # whether the room said that it had made the move


class SeatLog(HidesSecrets, Struct, kw_only=True):
    """One game as this seat saw it. It is saved before anything that it holds is sent or shown."""

    format: Literal["fairdeal-euchre-notes/1"] = "fairdeal-euchre-notes/1"
    game_number: int = field(name="round")
    seat: int
    seats: list[str]  # as they were shown or asked for
    names: list[str]
    seed: str
    sealed: bool
    offer: Receipt | None = None
    receipt: Receipt | None = None  # the most complete one that has passed its checks
    shown: list[Shown] = []
    sent: list[Sent] = []
    after: list[str] | None = None  # These two are the ticket's, from the sitting.
    time: int | None = None
    awaits_a_person: bool = False  # If so, whoever goes now is not giving up on a stalled game.

    def new_player(self) -> Player:
        """The player as it was before it accepted any offer."""
        saved = {"format": "fairdeal-player/1", "seed": self.seed, "seat": self.seat}
        if self.sealed:
            saved["seal"] = digest(self.seed)
        return Player.restore(saved)


def _read(frame: Frame) -> Shown:
    """Refuses any value that euchre lacks, so no text of the server's own gets shown."""
    try:
        view = view_of(frame)
    except (LookupError, ValueError):
        raise BadAnswer("a card or suit that euchre lacks") from None
    tricks = [view.trick, *(trick.plays for trick in view.tricks)]
    seats = {view.dealer, view.turn, view.seat, view.maker or 0, view.sitting_out or 0}
    seats |= {seat for plays in tricks for seat, _ in plays} | {t.winner for t in view.tricks}
    bidding, on_turn = view.phase in ("order", "call"), view.turn == view.seat and not view.over
    if not (
        seats <= {0, 1, 2, 3}
        and 1 <= frame.hand <= record.CAPACITY
        and 0 <= frame.step <= _MAX_ACTIONS
        and all(0 <= points < 100 for points in view.score)
        and {*view.bids, frame.action} <= {*rules.ACTIONS, "discard", None}
        and len(view.bids) <= 8
        and len(view.hand) <= 6
        and len(view.tricks) <= 5
        and len(view.trick) <= 3
        and all(3 <= len(trick.plays) <= 4 for trick in view.tricks)
        and bidding == (view.trump is None) == (view.maker is None)
        and bidding == (set(view.bids) <= {rules.PASS})
        and not (bidding and (view.trick or view.tricks))
        and (view.hand or not on_turn)
    ):
        raise BadAnswer("a position that euchre lacks")
    return Shown(frame.hand, frame.step, frame.action, frame.stand_in, view)


def check_terms(offered: Receipt, game_id: str, seats: list[str], seat: int) -> None:
    offer = offered.offer
    if offer.game_id != game_id:
        raise ObjectionError("the offer does not hash to the game id that the table gave")
    for finding in checker.check(GameRecord(offer, (), 0, revealed=False)):
        if finding.weight == "fail":
            raise ObjectionError(finding.message)
    if list(record.read_terms(offer.game).seats) != seats or seats[seat] != HUMAN:
        raise ObjectionError("the offer's seats are not those that were shown or asked for")
    people = [i for i, who in enumerate(seats) if who == HUMAN]
    if offer.seals and [seal.seat for seal in offer.seals] != people:
        raise ObjectionError("the offer does not hold one seal for each person")


class Mismatch(ObjectionError):
    """A receipt that is false, or that is not of the game that was played."""

    def __init__(self, receipt: Receipt, findings: list[Finding], differences: list[str]) -> None:
        super().__init__("the receipt is false, or is not of the game that you were shown")
        self.receipt, self.findings, self.differences = receipt, findings, differences


class SeatChecker:
    def __init__(self, notes: SeatLog) -> None:
        self.notes, self.player = notes, notes.new_player()
        if notes.offer:
            self.player.accept(notes.offer.json(), deck=record.DECK)
        for shown in notes.shown:
            self._note_deal(shown)

    @property
    def ticket(self) -> Json:
        from_sitting = {"after": self.notes.after, "time": self.notes.time}
        return self.player.ticket | ({} if self.notes.after is None else from_sitting)

    def accept(self, offered: Receipt, sitting: Sitting) -> None:
        player = sitting.restore_player(self.player.save())
        assert isinstance(player, Player)
        ticket = player.accept(offered.json(), deck=record.DECK)
        self.player, self.notes.offer = player, offered
        self.notes.after, self.notes.time = ticket["after"], ticket["time"]

    def see(self, frame: Frame) -> None:
        shown, earlier = _read(frame), self.notes.shown
        last, place = earlier[-1] if earlier else None, (shown.hand, shown.step)
        if shown.view.seat != self.notes.seat:
            raise ObjectionError(f"hand {shown.hand} was shown from another seat")
        if last and place <= (last.hand, last.step):
            if shown not in earlier:
                raise ObjectionError(f"hand {shown.hand} was shown twice, in two ways")
            return
        if last and not last.view.over:
            due = (last.hand, last.step + 1)
        else:
            due = (last.hand + 1 if last else 1, 0)
        if place != due:
            what = f"move {due[1]} of hand {due[0]}" if due[1] else f"hand {due[0]}"
            raise ObjectionError(f"{what} was due, but the table skipped it")
        self._note_deal(shown)
        earlier.append(shown)
        self.notes.awaits_a_person = False
        if last and shown.step and last.view.turn == self.notes.seat:
            for wrong in self._not_ours(last.hand, last.step, shown.action, shown.stand_in):
                raise ObjectionError(wrong)

    def check(self, receipt: Receipt) -> list[Finding]:
        """Raises `Mismatch`, or gives what is left open. An earlier receipt must agree too."""
        notes = self.notes
        assert notes.offer
        known = [each.json() for each in (notes.receipt, receipt) if each]
        report = verify(known, self.ticket, expect=notes.offer.game_id)
        findings = [finding for game in report.games for finding in game.findings]
        differences = [d for hand in receipt.hands or () for d in self._differences(hand)]
        if differences or report.verdict == "failed":
            raise Mismatch(receipt, [f for f in findings if f.weight == "fail"], differences)
        if (
            receipt.reveal
            or not notes.receipt
            or hand_numbers(receipt) >= hand_numbers(notes.receipt)
        ):
            notes.receipt = receipt
        return findings

    def _note_deal(self, shown: Shown) -> None:
        if shown.step == 0:
            if (count := len(shown.view.hand)) != record.DEAL["cards"]:
                raise ObjectionError(f"hand {shown.hand} was dealt with {count} cards for you")
            self.player.see(shown.hand, [LABELS[card] for card in shown.view.hand])

    def _not_ours(self, n: int, step: int, action: str | None, stand_in: bool) -> Iterator[str]:
        sent = [move for move in self.notes.sent if (move.hand, move.step) == (n, step)]
        said = f'hand {n}, move {step + 1}: "{str(action)[:40]}" is given as'
        taken = next((move.action for move in sent if move.taken), None)
        if taken and (stand_in or action != taken):
            whose = "a stand-in's move" if stand_in else "your move"
            yield f'{said} {whose}, but the table took "{taken}" from you'
        elif not stand_in and action not in [move.action for move in sent]:
            yield f"{said} your move, but you did not send it"

    def _differences(self, hand: Hand) -> Iterator[str]:
        """Replay a hand from our seat. What cannot be replayed, `verify` has failed already."""
        seat, n = self.notes.seat, hand.n
        shown = [each for each in self.notes.shown if each.hand == n]
        try:
            # A hand that was open when the game expired has its cards but no record of play.
            bare = record.Play(shown[0].view.score if shown else (0, 0), ())
            play = bare if hand.play is None else record.read_play(hand.play)
            states = RecordedHand.from_receipt(hand, "", play).replay().states
        except (LookupError, ValueError):
            return
        stood_in = {standin.action for standin in play.standins}
        for step, (state, action) in enumerate(zip(states[:-1], play.actions, strict=False)):
            if state.turn == seat:
                yield from self._not_ours(n, step, action, step in stood_in)
        for each in shown[:1] if hand.play is None else shown:
            if each.step >= len(states):
                yield f"hand {n}: you were shown move {each.step}, which the receipt lacks"
                return
            if each.view != states[each.step].view(seat):
                what = f"the table after move {each.step}" if each.step else "the deal"
                yield f"hand {n}: {what} in the receipt is not what you were shown"
                return
            if each.stand_in != (each.step - 1 in stood_in):
                yield f"hand {n}, move {each.step}: table and receipt differ on who moved"
                return


def hand_numbers(receipt: Receipt) -> set[int]:
    return {hand.n for hand in receipt.hands or ()}
