"""Which session each board is from, and whether it is the one that the session's key deals."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import PurePath

import msgspec

from fairdeal.external.bridge.event_files import (
    MAX_IN_A_PHASE,
    MAX_IN_A_SESSION,
    Description,
    Keys,
    Session,
    as_bytes,
)
from fairdeal.external.bridge.pbn import Board
from fairdeal.external.bridge.squaredeal import SEATS, Hand, deal_numbers, hands_of, written
from fairdeal.external.sites.findings import CheckFinding, verdict_of
from fairdeal.protocol.findings import Verdict

_SEAT_NAMES = ("North", "East", "South", "West")
_SESSION_NOT_FOUND = CheckFinding(
    "session_not_found",
    "partial",
    f"no key deals this board, but only sessions 1 to {MAX_IN_A_PHASE} of an open phase are tried",
)


class BoardSet(msgspec.Struct, frozen=True):
    """A session's boards, or the spare ones that its key also deals."""

    session: Session
    is_reserve: bool

    def title(self) -> str:
        return self.session.title + (" (reserve set)" if self.is_reserve else "")


class Place(msgspec.Struct, frozen=True):
    board_set: BoardSet
    index: int


class BoardResult(msgspec.Struct, frozen=True):
    source: str
    board: int | None
    session: str | None  # its title
    verdict: Verdict
    findings: tuple[CheckFinding, ...]


def _fingerprint(seat: int, hand: Hand) -> str:
    return SEATS[seat] + "".join(sorted(hand))


class Dealt:
    """Every board that the keys deal. One true hand is enough to tell which a board should be."""

    def __init__(self, description: Description, keys: Keys, is_old_rule: bool) -> None:
        self.sessions = [s for s in description.sessions if s.key_name in keys.by_session]
        self.has_open_phase = any(session.in_open_phase for session in self.sessions)
        self._numbers: dict[BoardSet, list[int]] = {}
        self._places: dict[str, Place] = {}
        delayed_value = as_bytes(description.value("DV"))
        for session in self.sessions:
            key = as_bytes(keys.by_session[session.key_name])
            count = len(session.boards) if session.boards else MAX_IN_A_SESSION
            for is_reserve in (False, True):
                numbers = deal_numbers(
                    key,
                    delayed_value,
                    is_reserve,
                    open_session=session.number if session.in_open_phase else None,
                    is_old_rule=is_old_rule,
                )
                self._add(BoardSet(session, is_reserve), list(islice(numbers, count)))

    def _add(self, board_set: BoardSet, numbers: list[int]) -> None:
        self._numbers[board_set] = numbers
        for index, number in enumerate(numbers):
            place = Place(board_set, index)
            for seat, hand in enumerate(hands_of(number)):
                self._places.setdefault(_fingerprint(seat, hand), place)

    def place_of(self, board: Board) -> Place | None:
        keys = (_fingerprint(seat, hand) for seat, hand in enumerate(board.hands) if hand)
        return next((self._places[key] for key in keys if key in self._places), None)

    def has_any_of(self, boards: Iterable[Board]) -> bool:
        return any(self.place_of(board) for board in boards)

    def hands(self, place: Place) -> tuple[Hand, ...]:
        return hands_of(self._numbers[place.board_set][place.index])


class _SetInFile(msgspec.Struct):
    """What one file holds of a set of boards."""

    first: int  # the number of the set's first board
    size: int
    held: set[int]  # indexes


def _sets_in_file(placed: Sequence[tuple[Board, Place | None]]) -> dict[BoardSet, _SetInFile]:
    firsts: dict[BoardSet, Counter[int]] = {}
    held: dict[BoardSet, set[int]] = {}
    for board, place in placed:
        if place:
            held.setdefault(place.board_set, set()).add(place.index)
            first = 1 if board.number is None else board.number - place.index
            firsts.setdefault(place.board_set, Counter())[first] += 1
    found = {}
    for board_set, indexes in held.items():
        if boards := board_set.session.boards:
            found[board_set] = _SetInFile(boards.start, len(boards), indexes)
        else:  # With the numbers left open, the boards must at least keep their order.
            ((first, _),) = firsts[board_set].most_common(1)
            found[board_set] = _SetInFile(first, max(indexes) + 1, indexes)
    return found


def _gap_filled(
    board: Board, place: Place | None, sets: dict[BoardSet, _SetInFile]
) -> Place | None:
    """The missing board of a set that the file mostly holds, if this board has its number."""
    own = sets[place.board_set] if place else None
    for board_set, other in sets.items() if board.number is not None else ():
        index = (board.number or 0) - other.first
        is_missing = 0 <= index < other.size and index not in other.held
        gaps = other.size - len(other.held)
        fits_the_gaps = own is None or (other is not own and len(own.held) <= gaps)
        if is_missing and gaps <= len(other.held) and fits_the_gaps:
            return Place(board_set, index)
    return None


def _mismatch(message: str) -> CheckFinding:
    return CheckFinding("board_mismatch", "fail", message)


def _wrong_hands(board: Board, due: tuple[Hand, ...]) -> Iterator[CheckFinding]:
    for name, hand, right in zip(_SEAT_NAMES, board.hands, due, strict=True):
        if hand is not None and hand != right:
            yield _mismatch(f"{name}'s hand: expected {written(right)}, found {written(hand)}")


def _findings(
    board: Board, place: Place | None, sets: dict[BoardSet, _SetInFile], dealt: Dealt
) -> Iterator[CheckFinding]:
    gap = _gap_filled(board, place, sets)
    if place is None and gap is None and dealt.has_open_phase:
        yield _SESSION_NOT_FOUND
        return
    if place is None:
        yield _mismatch("no session's key deals this board")
        yield from _wrong_hands(board, dealt.hands(gap)) if gap else ()
        return
    yield from _wrong_hands(board, dealt.hands(place))
    due, title = sets[place.board_set].first + place.index, place.board_set.title()
    if board.number not in (None, due):
        yield _mismatch(f"these cards are board {due} of {title}")
    elif gap and gap.board_set.session == place.board_set.session:
        message = f"this board of {title} stands among those of {gap.board_set.title()}"
        yield CheckFinding("sets_mixed", "partial", f"{message}; ask why it was replaced")
    elif gap:
        yield _mismatch(f"this board of {title} stands among those of {gap.board_set.title()}")
    if board.number is None:
        yield CheckFinding("no_number", "partial", f"it has no number; its cards are board {due}")
    if board.hands.count(None) > 1:
        yield CheckFinding("hands_missing", "partial", "some of its hands are not given")


def _file_notes(
    name: str, sets: dict[BoardSet, _SetInFile], dealt: Dealt
) -> Iterator[CheckFinding]:
    stem = PurePath(name).name.partition(".")[0].lower()
    called = [session for session in dealt.sessions if session.file.lower() == stem]
    if sets and called and not any(board_set.session in called for board_set in sets):
        message = (
            f"{name} is named as {called[0].title}, but holds {next(iter(sets)).title()}. Check in "
            "which session its boards were played"
        )
        yield CheckFinding("other_session", "note", message)
    for board_set, found in sets.items():
        if board_set.is_reserve:
            message = (
                f"{name} has the reserve set of {board_set.session.title}. The organiser could see "
                "both sets, so ask why this one was used"
            )
            yield CheckFinding("reserve_set", "note", message)
        if len(found.held) < found.size:
            message = (
                f"{name} has {len(found.held)} of the {found.size} boards of {board_set.title()}"
            )
            yield CheckFinding("boards_missing", "note", message)


def check_file(
    name: str, boards: Sequence[Board], dealt: Dealt
) -> tuple[list[BoardResult], list[CheckFinding]]:
    """A file may hold any sessions, under any name."""
    placed = [(board, dealt.place_of(board)) for board in boards]
    sets, results = _sets_in_file(placed), []
    for board, place in placed:
        findings = tuple(_findings(board, place, sets, dealt))
        session = place.board_set.title() if place else None
        results.append(
            BoardResult(board.source, board.number, session, verdict_of(findings), findings)
        )
    return results, list(_file_notes(name, sets, dealt))
