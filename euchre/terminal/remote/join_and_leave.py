"""Taking a seat at a server, and leaving it with a receipt and an exit status."""

import re
import secrets
import sys
from contextlib import closing, suppress
from pathlib import Path

import msgspec

from euchre.engine.record import HUMAN
from euchre.rooms.messages import Cursor, Join, Leave, Open
from euchre.terminal import final_receipt
from euchre.terminal.levels import bot_id
from euchre.terminal.remote import table_client as links
from euchre.terminal.remote.remote_game import Deadlock, Sitting, Wishes
from euchre.terminal.remote.saved_seat import Claim, SeatFile
from euchre.terminal.remote.seat_log import KeptPlayer, Mismatch
from euchre.terminal.remote.table_client import Link, Refused, Trouble
from euchre.terminal.ui.prompts import INTERRUPTED, Quit
from fairdeal.cli.render import verify_report
from fairdeal.cli.render.output import MOST_LISTED, STATUS, TROUBLE, CommandError, Output, complain
from fairdeal.core.open.documents import Receipt
from fairdeal.core.open.player import ObjectionError
from fairdeal.inputs import data_folder

__all__ = ["Wanted", "Wishes", "visit"]

_LOUD = ("MISMATCH  ", "bold red")
_NEW = "NEW"  # No code has three letters, or a vowel.


class Wanted(msgspec.Struct, frozen=True, kw_only=True):
    """The seat that the command line asks for, as it was typed."""

    server: str
    room: str | None
    name: str | None
    bots: str | None
    partner: str | None
    resume: bool


def _tidied(wanted: Wanted, seed: str | None) -> Wanted:
    room = None if wanted.room is None else wanted.room.strip().upper()
    name = None if wanted.name is None else " ".join(wanted.name.split())
    if room is not None and not re.fullmatch(f"[A-Z]{{4}}|{_NEW}", room):
        raise CommandError("--room takes a code of four letters, or `new`")
    if name and (len(name) > 24 or not name.isprintable()):
        raise CommandError("a name is at most 24 printable characters")
    if room not in (None, _NEW) and (wanted.bots or wanted.partner):
        raise CommandError("whoever made the room chose its bots; leave out --bots and --partner")
    try:
        KeptPlayer.draw(seed, sealed=room is not None)
    except ValueError:
        raise CommandError(
            f"a seed is 1 to {223 if room else 256} characters of valid text"
        ) from None
    return Wanted(
        server=links.address(wanted.server),
        room=room,
        name=name,
        bots=wanted.bots and bot_id(wanted.bots),
        partner=wanted.partner and bot_id(wanted.partner),
        resume=wanted.resume,
    )


def _is_gone(error: Trouble) -> bool:
    return isinstance(error, Refused) and error.status == 404


def _old_seat(link: Link, wanted: Wanted) -> SeatFile | None:
    def fits(claim: Claim) -> bool:
        any_room = wanted.resume and not wanted.room
        room = any_room or wanted.room in (claim.room, claim.seated.code)
        return room and claim.server == wanted.server and wanted.name in (None, claim.name)

    while file := SeatFile.find(fits):
        if file.claim.notes and file.claim.notes.offer:
            return file  # Its receipt outlives its room.
        try:
            link.look(file.claim.seated, Cursor())
        except Trouble as error:
            if not _is_gone(error):
                file.close()
                raise
            file.delete()
        else:
            return file
    return None


def _new_seat(link: Link, wanted: Wanted) -> SeatFile:
    name, them, bots = wanted.name or "", wanted.bots or bot_id("medium"), None
    if wanted.room is None:
        us = wanted.partner or wanted.bots or bot_id("hard")
        seated, bots = link.enter("rooms", Open(name, True, them, us)), [HUMAN, them, us, them]
    elif wanted.room == _NEW:
        seated = link.enter("rooms", Open(name, False, them, wanted.partner))
    else:
        seated = link.enter(
            f"rooms/{wanted.room}/seats", Join(name, token=secrets.token_urlsafe(32))
        )
    return SeatFile.new(
        Claim(
            format="fairdeal-euchre-seat/1",
            server=wanted.server,
            room=wanted.room,
            name=name,
            seated=seated,
            bots=bots,
        )
    )


def visit(out: Output, wanted: Wanted, wishes: Wishes, receipt: Path | None) -> int:
    """Gives the exit status."""
    wanted = _tidied(wanted, wishes.seed)
    with closing(Link(wanted.server, lambda line: out.say((line, "yellow")))) as link:
        if file := _old_seat(link, wanted):
            out.say("You have your seat back, in a game that goes on under its own terms.")
        elif wanted.resume:
            raise CommandError(f"there is no game to resume at {wanted.server}")
        else:
            file = _new_seat(link, wanted)
        with closing(file):
            try:
                sitting = Sitting(out, link, file, wishes)
            except (ValueError, ObjectionError, RuntimeError):
                raise CommandError(f"the saved seat {file.path} is damaged") from None
            return _Visit(sitting, receipt).run()


class _Visit:
    def __init__(self, sitting: Sitting, destination: Path | None) -> None:
        self._sitting, self._out, self._destination = sitting, sitting.out, destination
        self._objections: list[ObjectionError] = []
        self._trouble: Trouble | None = None
        self._status, self._gone = 0, False

    def run(self) -> int:
        sitting, at_terminal = self._sitting, sys.stdin.isatty()
        sitting.link.patience = links.PATIENCE
        try:
            sitting.play()
        except Quit:
            # A closed terminal also reads as the end of input, but then the seat is kept.
            if at_terminal and not sys.stdin.isatty():
                return TROUBLE
        except KeyboardInterrupt:
            self._status = INTERRUPTED
        except Deadlock as deadlock:
            complain(str(deadlock))
            self._status = TROUBLE
        except ObjectionError as objection:
            self._objections.append(objection)
        except Trouble as trouble:
            self._gone = _is_gone(trouble) and self._room_is_gone()
            self._trouble = None if self._gone else trouble
        if not self._trouble:
            self._leave()
        if self._objections:
            return self._protest()
        return self._give_up(self._trouble) if self._trouble else self._finish()

    def _room_is_gone(self) -> bool:
        try:
            self._sitting.look()
        except Trouble as error:
            return _is_gone(error)
        return False

    def _leave(self) -> None:
        """Free the seat, then fetch and check all that is public."""
        sitting, notes = self._sitting, self._sitting.claim.notes
        if not sitting.over:
            sitting.link.patience = links.BRIEF_PATIENCE
        try:
            try:
                sitting.send(Leave())
            except Refused as refused:
                if not _is_gone(refused):
                    raise
            if notes and notes.offer:
                due = sitting.over or notes.seats.count(HUMAN) == 1
                sitting.checked(lambda got: bool(got.reveal) or not due, "the game's master")
            elif sitting.unanswered and not self._objections:
                sitting.unanswered = sitting.link.receipt(sitting.unanswered.offer.game_id)
        except Mismatch as mismatch:
            self._objections.append(mismatch)
        except Trouble as trouble:
            self._trouble = trouble
        except KeyboardInterrupt:
            self._trouble = Trouble("stopped before the last receipt came")

    def _fullest(self) -> Receipt | None:
        notes = self._sitting.claim.notes
        return (notes and (notes.receipt or notes.offer)) or self._sitting.unanswered

    def _save(self, receipt: Receipt) -> Path:
        return final_receipt.save(
            self._out, receipt.offer.game_id, receipt.json(), self._destination
        )

    def _finish(self) -> int:
        out, sitting, status = self._out, self._sitting, 0
        out.say()
        if sitting.notice:
            out.say(sitting.notice[:200])
        if receipt := self._fullest():
            path = self._save(receipt)
            sitting.file.delete()
            if receipt.reveal:
                out.whole(f"Master       {receipt.reveal.master}")
            else:
                out.say("The game goes on without you. When it ends, its whole receipt is at")
                out.whole(f"{sitting.link.server}/v1/games/{receipt.offer.game_id}")
            out.say()
            verdict = final_receipt.check(out, path).verdict
            status = 0 if verdict == "partial" else STATUS[verdict]
        else:
            sitting.file.delete()
            if self._gone:
                raise CommandError("the room is gone, or your seat was given up; nothing was dealt")
            out.say("You have left the table. Nothing was dealt.")
        return status or self._status

    def _give_up(self, trouble: Trouble) -> int:
        out, file, receipt = self._out, self._sitting.file, self._fullest()
        out.say()
        if self._gone and _is_gone(trouble):
            if receipt:
                out.whole(f"The receipt so far is in {self._save(receipt)}")
            file.delete()
        else:
            # `--receipt` stays free, since the same command must be able to run again.
            if receipt:
                path = data_folder.save_receipt(receipt.offer.game_id, receipt.json())
                out.whole(f"The receipt so far is in {path}")
            out.whole(f"Run the same command to go on. To give the seat up, delete {file.path}")
        out.say("This says nothing about whether the deals were fair.")
        complain(str(trouble))
        return TROUBLE

    def _protest(self) -> int:
        out, notes, first = self._out, self._sitting.claim.notes, self._objections[0]
        mismatches = [each for each in self._objections if isinstance(each, Mismatch)]
        out.say()
        out.say((f"{str(first)[0].upper()}{str(first)[1:]}.", "bold"), label=_LOUD)
        for mismatch in mismatches[:1]:
            for difference in mismatch.differences[:MOST_LISTED]:
                out.say(difference, label=("  wrong", "bold red"), indent=9)
            verify_report.show_findings(out, mismatch.findings)
        out.say()
        if receipt := mismatches[0].receipt if mismatches else self._fullest():
            out.whole(f"The receipt is kept in {self._save(receipt)}")
        if notes and notes.offer:
            name = f"{notes.offer.offer.game_id}-{notes.seat}.json"
            with suppress(OSError):
                path = data_folder.folder() / "euchre" / "disputes" / name
                data_folder.write(path, msgspec.json.encode(notes).decode())
                out.whole(f"What you saw and sent is kept in {path}")
        else:
            out.say("Your seed was not sent.")
        self._sitting.file.delete()
        out.verdict("failed", "Do not trust this game.")
        return STATUS["failed"]
