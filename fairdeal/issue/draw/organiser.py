"""The organiser's two steps, for the commands and the library alike."""

import time
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime

import msgspec
from msgspec.structs import replace

from fairdeal.files import blocks
from fairdeal.files.json_texts import read_text
from fairdeal.issue.draw.draw_times import first_round_from, in_both_zones, time_to_draw
from fairdeal.issue.draw.signatures import Watcher, fetched_signature, typed_signature
from fairdeal.protocol.draw import beacon
from fairdeal.protocol.draw.documents import FORMAT, Draw, most_winners
from fairdeal.protocol.errors import UnreadableError
from fairdeal.protocol.findings import Unreadable
from fairdeal.protocol.formats import read_document
from fairdeal.protocol.phrases import counted
from fairdeal.protocol.value_types import Json

DEFAULT_LEAD = 600  # seconds

# What `file_bytes` adds to the names, at most: for each entry, for each winner, and once.
_AROUND_ENTRY, _AROUND_WINNER, _AROUND_ALL = 5, 41, 4096


class Announcement(msgspec.Struct, frozen=True):
    """Publish `draw_id` before `due`, and the `document` with it."""

    draw_id: str
    due: datetime
    document: Json


def file_bytes(draw: Draw) -> bytes:
    """With a line for each name, unescaped, so that entrants can search the file for their own."""
    return msgspec.json.format(msgspec.json.encode(draw), indent=1) + b"\n"


def _require_a_readable_result(draw: Draw) -> None:
    sizes = sorted((len(msgspec.json.encode(name)) for name in draw.offer.entries), reverse=True)
    entries = sum(sizes) + _AROUND_ENTRY * len(sizes)
    winners = sum(sizes[: draw.offer.count]) + _AROUND_WINNER * draw.offer.count
    if entries + winners + _AROUND_ALL > blocks.MAX_LENGTH:
        raise UnreadableError(
            f"the result could be {blocks.TOO_LARGE}; use shorter names or fewer winners"
        )


def require_future(unix_time: float) -> None:
    if unix_time <= time.time():
        raise UnreadableError(
            f"{in_both_zones(unix_time)} has passed, so its round is already due and anyone could "
            "know it; choose a later time"
        )


def _round_at(at: datetime | str | None) -> int:
    wanted = time.time() + DEFAULT_LEAD if at is None else time_to_draw(at)
    require_future(wanted)
    return first_round_from(wanted)


def make_announcement(
    entries: list[str],
    at: datetime | str | None,
    count: int | None,
    distinct: bool,
    label: str | None,
) -> Draw:
    offer: Json = {"entries": entries, "count": 1, "beacon": "quicknet", "round": _round_at(at)}
    if distinct:
        offer["distinct"] = True
    if label is not None:
        offer["label"] = label
    # The entries must have been read before they can be counted.
    read_document(Draw, {"format": FORMAT, "offer": offer})
    most = most_winners(entries, distinct)
    offer["count"] = most if count is None else count
    if isinstance(count, int) and count > most:
        there = counted(most, "different name") if distinct else f"{most:,} entries"
        raise UnreadableError(f"{count:,} winners cannot be drawn from {there}")
    draw = read_document(Draw, {"format": FORMAT, "offer": offer})
    _require_a_readable_result(draw)
    return draw


def require_announcement(draw: Draw) -> None:
    if draw.winners is not None:
        raise UnreadableError("this is a result, so the draw is finished already; verify it")


def make_result(announcement: Draw, true_signature: str) -> Draw:
    winners = announcement.offer.winners(true_signature)
    return replace(announcement, beacon_signature=true_signature, winners=winners)


def announce_draw(
    entries: Iterable[str],
    *,
    at: datetime | str | None = None,
    count: int | None = None,
    distinct: bool = False,
    label: str | None = None,
) -> Announcement:
    """A draw from these names, exactly as given, at `at` or else ten minutes from now.

    Without `count` the result is the whole order. Raises UnreadableError for terms that a draw
    cannot have, such as a time that has passed.
    """
    if isinstance(entries, str | bytes | Mapping):
        raise TypeError("`entries` is a list of names, with each name once for each chance")
    if not isinstance(distinct, bool):
        raise TypeError("`distinct` is True or False")
    draw = make_announcement(list(entries), at, count, distinct, label)
    due = datetime.fromtimestamp(beacon.due(draw.offer.round), UTC)
    return Announcement(draw.game_id, due, draw.json())


def _read_announcement(given: Announcement | Json | str | bytes) -> Draw:
    if isinstance(given, Announcement):
        given = given.document
    if not isinstance(given, str | bytes):
        return read_document(Draw, given)
    found = list(read_text(Draw, "", given))
    if len(found) != 1:
        raise UnreadableError(f"expected one announcement, found {len(found):,}")
    if isinstance(found[0], Unreadable):
        raise UnreadableError(found[0].message)
    return found[0]


def finish_draw(
    announcement: Announcement | Json | str | bytes,
    *,
    relays: Iterable[str] | None = None,
    signature: str | None = None,
    wait: bool = False,
) -> Json:
    """The result, from the round's `signature` or else from the first relay that has it.

    Raises NotDueError before the round is out, unless told to `wait`, and BeaconError if no valid
    signature can be had.
    """
    draw = _read_announcement(announcement)
    require_announcement(draw)
    if signature is not None:
        return make_result(draw, typed_signature(draw.offer.round, signature)).json()
    if isinstance(relays, str):
        relays = [relays]
    urls = None if relays is None else list(relays)
    return make_result(draw, fetched_signature(draw.offer.round, urls, wait, Watcher())).json()
