"""A room before its game: who is there, a choice of seat, and the start."""

import io
import os
import re
import select
import sys
import time

from euchre.engine.record import HUMAN, names_from
from euchre.rooms.messages import Command, Rename, Scene, Sit, Start
from euchre.rooms.names import tidy_name, without_joiners
from euchre.terminal.ui.prompts import BadLine, Quit, read_line
from fairdeal.plugin.console import Console

_POLL_SECONDS = 0.5
_MAX_SHOWN = 26  # the longest name, and the number that tells two alike apart
_HELP = "Type start, a seat's number to move there, name and a new name, or quit."


def seats_of(scene: Scene) -> list[str]:
    return [seat.bot or HUMAN for seat in scene.seats]


def _shown(name: str) -> str:
    # Terminals disagree on the width of a joined emoji, so its parts are shown.
    return without_joiners(name)[:_MAX_SHOWN].strip()


def names_of(scene: Scene) -> list[str]:
    """A name for each seat. Only ours is `You`, and no two are alike."""
    places = names_from(scene.seat or 0)
    names = [
        place if place == "You" or seat.bot else _shown(seat.name) or place
        for place, seat in zip(places, scene.seats, strict=True)
    ]
    return [
        f"{name} ({place})" if names.count(name) > 1 and name != place else name
        for name, place in zip(names, places, strict=True)
    ]


def show_seats(out: Console, seats: list[str], names: list[str], seat: int) -> None:
    for i, (who, name) in enumerate(zip(seats, names, strict=True)):
        bot = "" if who == HUMAN else f", the bot {who[:24]}"
        partner = " (your partner)" if i == (seat + 2) % 4 else ""
        out.say((name, "bold" if who == HUMAN else ""), bot, partner, label=f"Seat {i}", indent=13)


def _line_is_waiting(seconds: float) -> bool:
    if sys.platform == "win32":
        import msvcrt

        time.sleep(seconds)
        return not sys.stdin.isatty() or msvcrt.kbhit()
    try:
        handle = sys.stdin.fileno()
    except io.UnsupportedOperation:
        return True
    if not sys.stdin.isatty() and isinstance(sys.stdin.buffer, io.BufferedReader):
        # One read of a pipe can bring several lines, and `select` cannot see those in the buffer.
        os.set_blocking(handle, False)
        try:
            if sys.stdin.buffer.peek(1):
                return True
        finally:
            os.set_blocking(handle, True)
    return bool(select.select([handle], [], [], seconds)[0])


class Lobby:
    def __init__(self, out: Console, server: str, code: str, auto: bool) -> None:
        self._out, self._server, self._code, self._auto = out, server, code, auto
        self._shown: object = None
        self._listening = True

    def poll(self, scene: Scene) -> Command | None:
        """Show what has changed, and take a line if one comes soon: others may start meanwhile."""
        self._show(scene)
        if not self._listening:
            time.sleep(_POLL_SECONDS)
            return None
        if not _line_is_waiting(_POLL_SECONDS):
            return None
        try:
            line = read_line("").strip()
        except BadLine as error:
            self._out.say(str(error))
            return None
        except Quit:
            if not self._auto:
                raise
            self._listening = False
            self._out.say("Waiting for someone else to start.")
            return None
        return self._command(line)

    def _command(self, line: str) -> Command | None:
        typed = line.lower()
        if typed in ("quit", "exit"):
            raise Quit
        if typed == "start":
            return Start()
        if seat := re.fullmatch(r"(?:sit|seat)?\s*([0-3])", typed):
            return Sit(int(seat[1]))
        if typed.startswith("name "):
            try:
                return Rename(tidy_name(line[len("name ") :]))
            except ValueError as error:
                self._out.say(str(error))
                return None
        self._out.say(_HELP)
        return None

    def _show(self, scene: Scene) -> None:
        out, seats, names = self._out, seats_of(scene), names_of(scene)
        if self._shown is None:
            out.whole("Room         ", (self._code, "bold"))
            out.whole(f"Link         {self._server}/?room={self._code}")
            out.whole(f"Terminal     fairdeal play --server {self._server} --room {self._code}")
        own_name = _shown(scene.seats[scene.seat or 0].name)
        if self._shown != (now := (seats, names, own_name, scene.notice)):
            self._shown = now
            out.say()
            if scene.notice:
                out.say((scene.notice[:200], "yellow"))
            show_seats(out, seats, names, scene.seat or 0)
            out.say(f"The others see you as {own_name}. Anyone seated can start.")
            out.say((_HELP, "dim"))
