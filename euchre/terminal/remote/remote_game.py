"""One sitting at a server's table, from the lobby to the last card."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from itertools import pairwise

from msgspec import Struct

from euchre import coach, teaching
from euchre.engine import rules
from euchre.engine.record import HUMAN
from euchre.rooms.messages import Back, Command, Cursor, Move, Scene, Seal, Seed
from euchre.terminal.remote.lobby import Lobby, names_of, seats_of, show_seats
from euchre.terminal.remote.saved_seat import SeatFile
from euchre.terminal.remote.seat_log import (
    KeptPlayer,
    Notes,
    Sent,
    Shown,
    Witness,
    check_terms,
    numbers,
)
from euchre.terminal.remote.table_client import Garbled, Link, Trouble
from euchre.terminal.ui.drawing import faces
from euchre.terminal.ui.table import TerminalTable
from fairdeal.cli.render.output import Output, counted
from fairdeal.core.findings import Finding
from fairdeal.core.open.documents import Receipt
from fairdeal.core.open.player import ObjectionError
from fairdeal.core.secret import HidesSecrets
from fairdeal.inputs import data_folder
from fairdeal.inputs.tickets import was_used

# More frames than come between two turns of one seat: we are behind, and others may be waiting.
_BACKLOG = 12


class Deadlock(Exception):
    """The game cannot go on. Only its receipt can tell whether the cards shown were false."""


class Wishes(HidesSecrets, Struct, frozen=True):
    seed: str | None
    hands: int | None
    auto: bool
    pace: float | None


class Sitting:
    def __init__(self, out: Output, link: Link, file: SeatFile, wishes: Wishes) -> None:
        self.out, self.link, self.file, self.wishes = out, link, file, wishes
        self.claim = file.claim
        self.witness = Witness(self.claim.notes) if self.claim.notes else None
        self.unanswered: Receipt | None = None  # an offer that no seed was sent to
        self.over = False  # whether the game is known to have ended, so that its master is due
        self.notice = ""

    def send(self, command: Command) -> str | None:
        return self.link.send(self.claim.seated, command)

    def look(self, past: int | None = None) -> Scene:
        notes, after = self.claim.notes, Cursor()
        if notes and notes.shown:
            after = Cursor(notes.round, notes.shown[-1].hand, notes.shown[-1].step)
        return self.link.look(self.claim.seated, after, past)

    def play(self) -> None:
        """Returns when the game is over or the last hand wanted is. Raises `Quit` too."""
        notes = self.claim.notes
        if notes and notes.offer:
            self._show_offer(notes.offer, notes.seats, notes.names, notes.seat)
        elif not self._agree():
            return
        assert self.witness
        data_folder.save_ticket(self.witness.player.ticket)
        _Game(self, self.witness).play()

    def checked(self, enough: Callable[[Receipt], bool], what: str) -> list[Finding]:
        """Fetch and check the receipt until it holds `what`, which follows the table closely."""
        assert self.witness and self.witness.notes.offer
        offered = self.witness.notes.offer
        for attempt, _ in enumerate(self.link.tries()):
            if attempt:
                with suppress(Trouble):
                    self.look()  # A look has the room finish what a crash left undone.
            receipt = self.link.receipt(offered.offer.game_id)
            findings = self.witness.check(receipt)
            if enough(receipt):
                return findings
        raise Trouble(f"the server has not published {what}")

    def _agree(self) -> bool:
        """Go through the lobby and the seals to an accepted offer, unless the game ends first."""
        lobby = Lobby(self.out, self.link.server, self.claim.seated.code, self.wishes.auto)
        scene = self.look()
        while not scene.game_id:
            if scene.phase == "lobby" and self.claim.room:
                if (command := lobby.glance(scene)) and (reason := self.send(command)):
                    self.out.say((f"Not done; {reason}", "yellow"))
                scene = self.look()
                continue
            if scene.phase == "sealing" and self.claim.room:
                self._seal(scene)
            elif scene.phase == "over":
                self.notice = scene.notice
                return False
            elif scene.phase != "offering":
                raise Garbled("a game with no id")
            scene = self.look(scene.version)
        return self._accept(scene, scene.game_id)

    def _note(self, scene: Scene, typed: str | None) -> Witness:
        sealed = self.claim.room is not None
        self.claim.notes = Notes(
            round=scene.round,
            seat=scene.seat or 0,
            seats=self.claim.bots or seats_of(scene),
            names=names_of(scene),
            seed=KeptPlayer.draw(typed, sealed),
            sealed=sealed,
        )
        self.witness = Witness(self.claim.notes)
        return self.witness

    def _seal(self, scene: Scene) -> None:
        witness = self.witness
        if not witness or witness.notes.round != scene.round:
            witness = self._note(scene, self.wishes.seed)
            self.file.write()
            self.out.say("The seats are fixed, and your seed is sealed. Waiting for the others.")
        if not scene.seats[witness.notes.seat].ready:
            self.send(Seal(witness.player.seal()["hash"]))

    def _accept(self, scene: Scene, game_id: str) -> bool:
        self.unanswered = offered = self.link.receipt(game_id)
        if offered.reveal and not offered.player_seeds:
            # Someone left or was late before the seeds were in, which accuses no one.
            self.notice = self.look().notice or "The game ended before the seeds were in."
            return False
        witness = self.witness
        if self.claim.room and not (witness and witness.notes.round == scene.round):
            raise ObjectionError("the offer was made without your seal")
        # With no seal to make, the seed is chosen only once the offer has been checked and shown.
        witness = witness or self._note(scene, None)
        notes = witness.notes
        check_terms(offered, game_id, notes.seats, notes.seat)
        KeptPlayer.of(notes).accept(offered.json())
        self._show_offer(offered, notes.seats, notes.names, notes.seat)
        if not notes.sealed:
            witness = self._note(scene, self._typed_seed(notes.names))
        witness.accept(offered)
        self.unanswered = None
        self.file.write()
        return True

    def _typed_seed(self, names: list[str]) -> str | None:
        seed = self.wishes.seed
        if seed is None and not self.wishes.auto:
            table = TerminalTable(self.out, names, lambda: self.out.say("Nothing is dealt yet."))
            while len(seed := table.ask("Type a seed, or press Enter for a random one: ")) > 256:
                self.out.say("Try again: a seed is 1 to 256 characters.")
        if seed and was_used(seed):
            self.out.say("That seed has served another game, so random digits are added to it.")
            return f"{seed[:223]}:{secrets.token_hex(16)}"
        return seed or None

    def _show_offer(self, offered: Receipt, seats: list[str], names: list[str], seat: int) -> None:
        self.out.say()
        show_seats(self.out, seats, names, seat)
        self.out.whole(f"Commitment   {offered.offer.commitment}")
        self.out.whole(f"Game id      {offered.offer.game_id}")
        self.out.whole(f"Signed by    {offered.offer.operator_key or 'no one'}")


class _Game:
    """The hands of an accepted offer. Every frame is saved before it is shown."""

    def __init__(self, sitting: Sitting, witness: Witness) -> None:
        self._sitting, self._witness, self._notes = sitting, witness, witness.notes
        self._out, self._wishes = sitting.out, sitting.wishes
        self._table = TerminalTable(self._out, self._notes.names, self._check, self._wishes.pace)
        self._told = max(0, len(self._notes.shown) - 1)
        self._alone = self._notes.seats.count(HUMAN) == 1
        self._away: set[int] = set()
        self._stood_in_until = 0

    def play(self) -> None:
        sitting, notes, game_id = self._sitting, self._notes, self._witness.player.ticket["game_id"]
        scene, refusal, answered, waited = sitting.look(), None, 0, None
        # A room that has moved on to its next game has no more to tell of ours.
        while scene.round == notes.round and scene.phase != "lobby":
            if scene.game_id != game_id:
                raise ObjectionError("the table changed its game id; your seed goes to no other")
            count = len(notes.shown)
            self._take(scene)
            if not self._tell():
                return
            past: int | None = scene.version
            if scene.more and len(notes.shown) > count:
                past = None
            elif scene.phase == "over":
                sitting.notice = scene.notice
                break
            elif scene.phase == "seeding" and not scene.seats[notes.seat].ready:
                sitting.send(Seed(game_id, self._witness.player.seed))
            elif scene.phase == "playing" and notes.shown and not notes.shown[-1].view.over:
                last = notes.shown[-1]
                if last.view.turn != notes.seat:
                    if waited != (waited := len(notes.shown)):
                        self._table.waiting(last.view)
                elif answered != len(notes.shown):
                    refusal, answered, past = self._move(last), len(notes.shown), None
                elif refusal:
                    raise Deadlock(f"a move that was legal as shown was refused; {refusal}")
            scene = sitting.look(past)
        else:
            sitting.notice = "The game has ended, and the room has gone on to another."
        sitting.over = True

    def _take(self, scene: Scene) -> None:
        notes, count = self._notes, len(self._notes.shown)
        try:
            for frame in scene.frames:
                self._witness.see(frame)
        finally:
            if len(notes.shown) > count:
                self._sitting.file.write()
            if any(shown.step == 0 for shown in notes.shown[count:]):
                data_folder.save_ticket(self._witness.player.ticket)
        if scene.phase == "playing" and scene.seats[notes.seat].away:
            self._sitting.send(Back())

    def _tell(self) -> bool:
        """Show the frames that are new. Gives whether more hands are wanted."""
        table, frames = self._table, self._notes.shown
        table.hurried = len(frames) - self._told > _BACKLOG and not self._alone
        for i in range(self._told, len(frames)):
            shown, self._told = frames[i], i + 1
            if shown.step:
                self._tell_of_stand_in(i)
            table.show(shown.hand, shown.view)
            if shown.view.over:
                last = bool(self._wishes.hands and shown.hand >= self._wishes.hands)
                self._end_hand(shown, wait=self._alone and not (last or self._wishes.auto))
                if last and rules.winning_side(shown.view.score_after) is None:
                    return False
        return True

    def _tell_of_stand_in(self, i: int) -> None:
        """Once for each absence, and for ours once in each hand, with all that was played."""
        frames, ours = self._notes.shown, self._notes.seat
        seat = frames[i - 1].view.turn
        if not frames[i].stand_in:
            self._away.discard(seat)
        elif seat != ours and seat not in self._away:
            self._away.add(seat)
            self._table.note(f"{self._notes.names[seat]} is away, so a stand-in moves for them.")
        elif seat == ours and i >= self._stood_in_until:
            rest = [shown for shown in frames[i - 1 :] if shown.hand == frames[i].hand]
            self._stood_in_until = i - 1 + len(rest)
            moves = ", ".join(
                teaching.move_name(before.view, after.action, faces(self._out))
                for before, after in pairwise(rest)
                if after.stand_in and after.action in rules.legal_actions(before.view)
            )
            self._table.note(f"You were away, so a stand-in moved for you ({moves}). You are back.")

    def _end_hand(self, shown: Shown, wait: bool) -> None:
        n = shown.hand
        findings = self._sitting.checked(lambda got: n in numbers(got), f"the receipt of hand {n}")
        self._sitting.file.write()
        receipt = self._notes.receipt
        hands = [hand for hand in (receipt and receipt.hands) or () if hand.n == n]
        if not hands:
            raise Trouble(f"the server's receipts leave out hands before hand {n}")
        gaps = [
            finding.message
            for finding in findings
            if finding.weight == "partial"
            and (finding.hand == n or (finding.code == "play_not_checked" and not finding.hand))
        ]
        verdict = (
            f"Hand {n} is checked only in part: {gaps[0]}."
            if gaps
            else f"Hand {n} checked: the shuffle, the bots and all that you saw match the receipt."
        )
        self._table.hand_over(n, shown.view, hands[0].seed, wait, verdict)

    def _move(self, shown: Shown) -> str | None:
        view = shown.view
        action = coach.suggestion(view).action if self._wishes.auto else self._table.choose(view)
        self._notes.sent.append(sent := Sent(shown.hand, shown.step, action))
        self._sitting.file.write()
        refusal = self._sitting.send(Move(shown.hand, shown.step, action))
        sent.taken = refusal is None
        return refusal

    def _check(self) -> None:
        self._sitting.checked(lambda _: True, "a receipt")
        if hands := len(numbers(self._notes.receipt)) if self._notes.receipt else 0:
            self._out.say(
                f"Checked {counted(hands, 'finished hand')}: nothing in the receipt is false, "
                "or differs from what you saw and sent."
            )
        else:
            self._out.say("No hand has finished yet, so there is no deal to check.")
