"""An event's description (.sqd) and its keys (.sqk)."""

import hashlib
import re

import msgspec

from fairdeal.protocol.errors import UnreadableError

MAX_IN_A_SESSION = 128  # This many are tried where the description leaves the number open.
MAX_IN_A_PHASE = 100  # This many sessions of an open phase are tried.
MAX_BOARDS = 50_000

_PHASE = re.compile(r"([0-9]{1,4}):([^:]+):([^:]*):(.*)")
_RANGE = re.compile(r"\s*(?:([0-9]{1,4})-)?([0-9]{1,4})\s*")
_KEY = re.compile(r"([0-9]{1,4}),([0-9]{1,4}):(\S+)")
_HAS_NO_VERSION = re.compile(r"(?im)^#.* program squaredeal\s*$")


class Session(msgspec.Struct, frozen=True):
    phase: int
    number: int
    file: str
    title: str
    boards: range | None  # None where the description leaves them open
    in_open_phase: bool  # one that may have any number of sessions

    @property
    def key_name(self) -> tuple[int, int]:
        """An open phase has one key for all its sessions."""
        return self.phase, 0 if self.in_open_phase else self.number


class Description(msgspec.Struct, frozen=True):
    lines: dict[str, list[str]]  # the values of TN, DI, DV, SN and KH, as written
    sessions: list[Session]
    names_no_version: bool  # as SquareDeal wrote it until November 2023

    def value(self, tag: str) -> str:
        return "".join(self.lines[tag])


class Keys(msgspec.Struct, frozen=True):
    by_session: dict[tuple[int, int], str]
    hashes: tuple[str, ...]  # of the lines as they are, and without stray spaces or empty lines


def as_bytes(text: str) -> bytes:
    """The bytes that the file had, even where they were not UTF-8."""
    return text.encode(errors="surrogateescape")


def is_description(text: str) -> bool:
    return bool(re.search(r"(?m)^(KH +[0-9a-fA-F]{64}|SN +[0-9]+:)", text))


def is_keys(text: str) -> bool:
    return bool(_KEY.match(text.lstrip()))


def _numbered(template: str, number: int) -> str:
    return re.sub("#+", lambda run: str(number).zfill(len(run[0])), template, count=1)


def _boards(written: str) -> range | None:
    if written.strip() == "?":
        return None
    found = _RANGE.fullmatch(written)
    boards = range(int(found[1] or 1), int(found[2]) + 1) if found else range(0)
    if not boards:
        raise UnreadableError(
            f"{written[:40]!r} is not a number of boards, or a range such as 1-16"
        )
    return boards


def _sessions(phases: list[str]) -> list[Session]:
    sessions, total = [], 0
    for phase, line in enumerate(phases, 1):
        if not (found := _PHASE.fullmatch(line)):
            raise UnreadableError(f"the line SN {line[:60]!r} is not sessions:boards:file:title")
        ranges = [_boards(written) for written in found[2].split(",")]
        is_open = int(found[1]) == 0
        count = MAX_IN_A_PHASE if is_open else int(found[1])
        for number in range(1, count + 1):
            boards = ranges[(number - 1) % len(ranges)]
            total += len(boards) if boards else MAX_IN_A_SESSION
            if total > MAX_BOARDS:
                raise UnreadableError(f"it describes more than {MAX_BOARDS:,} boards")
            file, title = _numbered(found[3], number), _numbered(found[4], number)
            sessions.append(Session(phase, number, file, title, boards, is_open))
    return sessions


def read_description(text: str) -> Description:
    lines: dict[str, list[str]] = {tag: [] for tag in ("TN", "DI", "DV", "SN", "KH")}
    for line in text.split("\n"):
        if line[:2] in lines:
            lines[line[:2]].append(line[2:].lstrip(" ").rstrip(" \t"))
    for tag, values in lines.items():
        if len(values) > 1 and tag != "SN":
            raise UnreadableError(f"it has {len(values)} {tag} lines, and any could be meant")
    lines["KH"] = [value.lower() for value in lines["KH"]]
    if not re.fullmatch("[0-9a-f]{64}", "".join(lines["KH"])):
        raise UnreadableError("it has no KH line with the hash of the keys, in 64 hex digits")
    if not lines["SN"]:
        raise UnreadableError("it has no SN line, so it describes no session")
    return Description(lines, _sessions(lines["SN"]), bool(_HAS_NO_VERSION.search(text)))


def _hash(lines: list[str]) -> str:
    return hashlib.sha256(b"".join(as_bytes(line) + b"\r\n" for line in lines)).hexdigest()


def read_keys(text: str) -> Keys:
    lines = text.removesuffix("\n").split("\n")
    by_session = {}
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        if not (found := _KEY.fullmatch(line.strip())):
            raise UnreadableError(f"line {number} is not phase,session:KEY")
        session = (int(found[1]), int(found[2]))
        if session in by_session:
            raise UnreadableError(
                f"line {number} is a second key for one session, which would leave a choice"
            )
        by_session[session] = found[3]
    tidied = [line.strip() for line in lines if line.strip()]
    return Keys(by_session, (_hash(lines), _hash(tidied)))
