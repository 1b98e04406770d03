"""The organiser's two steps, for the commands and the library alike."""

import time
from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime

import msgspec
from msgspec.structs import replace

from fairdeal.files import blocks
from fairdeal.files.json_texts import read_text
from fairdeal.issue.draw.draw_times import first_round_from, in_both_zones, time_to_draw
from fairdeal.issue.draw.prizes import RESERVE, WINNER, Awards
from fairdeal.issue.draw.signatures import Watcher, fetched_signature, typed_signature
from fairdeal.protocol.draw import beacon
from fairdeal.protocol.draw.documents import Draw, Draw2, Name, Offer2, Prize
from fairdeal.protocol.errors import UnreadableError
from fairdeal.protocol.findings import Unreadable
from fairdeal.protocol.formats import read_document
from fairdeal.protocol.phrases import counted
from fairdeal.protocol.reading import read_value
from fairdeal.protocol.value_types import Json, Positive

DEFAULT_LEAD = 600  # seconds

# What `file_bytes` adds to the names, at most: for each item of each list, and once.
_AROUND_ENTRY, _AROUND_CHANCES, _AROUND_PRIZE, _AROUND_WINNER, _AROUND_ALL = 5, 11, 46, 36, 4096


class Announcement(msgspec.Struct, frozen=True):
    """Publish `draw_id` before `due`, and the `document` with it."""

    draw_id: str
    due: datetime
    document: Json


def file_bytes(draw: Draw) -> bytes:
    """With a line for each name, unescaped, so that entrants can search the file for their own."""
    if not draw.winners:
        return msgspec.json.format(msgspec.json.encode(draw), indent=1) + b"\n"
    # Five lines for each winner would add a fifth to the memory that reading a long order takes.
    start = file_bytes(replace(draw, winners=[])).removesuffix(b"]\n}\n")
    winners = msgspec.json.Encoder().encode_lines(draw.winners).rstrip().replace(b"\n", b",\n ")
    return b"".join([start, b"\n ", winners, b"\n ]\n}\n"])


def _require_a_readable_result(offer: Offer2) -> None:
    def size(name: str) -> int:
        return len(msgspec.json.encode(name))

    sizes = sorted(map(size, offer.entries), reverse=True)
    count = sum(prize.count for prize in offer.prizes)
    entries = sum(sizes) + _AROUND_ENTRY * len(sizes) + _AROUND_CHANCES * len(offer.chances or ())
    # The longest name may take every prize, if it has the chances and may win twice.
    may_win_twice = offer.chances and not offer.distinct
    winners = (sizes[0] * count if may_win_twice else sum(sizes[:count])) + _AROUND_WINNER * count
    prizes = sum(size(prize.name) * (prize.count + 1) + _AROUND_PRIZE for prize in offer.prizes)
    if entries + winners + prizes + _AROUND_ALL > blocks.MAX_LENGTH:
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
    names: list[str],
    chances: list[int],
    awards: Awards,
    at: datetime | str | None,
    distinct: bool,
    label: str | None,
) -> Draw2:
    """The `names` are all different, and each has its number in `chances`."""
    prizes, total = awards.among(len(names)), sum(chances)
    distinct = distinct or not awards.prizes
    count = sum(prize.count for prize in prizes)
    most, what = (len(names), "name") if distinct or total == len(names) else (total, "chance")
    if count > most:
        drawn = "winners and reserves" if prizes[-1].name == RESERVE else "winners"
        raise UnreadableError(f"{count:,} {drawn} cannot be drawn from {counted(most, what)}")
    offer: Json = {"entries": names, "beacon": "quicknet", "round": _round_at(at)}
    offer["prizes"] = [prize.json() for prize in prizes]
    if total > len(names):
        offer["chances"] = chances
    if distinct:
        offer["distinct"] = True
    if label is not None:
        offer["label"] = label
    draw = read_document(Draw2, {"format": Offer2.format_name, "offer": offer})
    _require_a_readable_result(draw.offer)
    return draw


def require_announcement(draw: Draw) -> None:
    if draw.winners is not None:
        raise UnreadableError("this is a result, so the draw is finished already; verify it")


def make_result(announcement: Draw, true_signature: str) -> Draw:
    winners = announcement.offer.winners(true_signature)
    return replace(announcement, beacon_signature=true_signature, winners=winners)


def _merged(entries: Iterable[str], chances: Iterable[int] | None) -> Counter[str]:
    """A repeated name is one entry, with all of its chances."""
    names = read_value(list[Name], list(entries), path=("entries",))
    if chances is None:
        return Counter(names)
    numbers = read_value(list[Positive], list(chances), path=("chances",))
    if len(numbers) != len(names):
        raise UnreadableError(f"`chances` needs a number for each of the {len(names):,} entries")
    merged: Counter[str] = Counter()
    for name, number in zip(names, numbers, strict=True):
        merged[name] += number
    return merged


def _awards(count: int | None, prizes: Mapping[str, int] | Iterable[Json] | None) -> Awards:
    if prizes is None:
        if count is None:
            return Awards()
        return Awards([Prize(WINNER, read_value(Positive, count, path=("count",)))])
    if count is not None:
        raise UnreadableError("give `count` or `prizes`, not both")
    if isinstance(prizes, Mapping):
        prizes = [{"name": name, "count": number} for name, number in prizes.items()]
    if not (listed := read_value(list[Prize], list(prizes), path=("prizes",))):
        raise UnreadableError("`prizes` is empty; leave it out to put everyone in order")
    return Awards(listed)


def announce_draw(
    entries: Iterable[str],
    *,
    at: datetime | str | None = None,
    count: int | None = None,
    distinct: bool = False,
    label: str | None = None,
    chances: Iterable[int] | None = None,
    prizes: Mapping[str, int] | Iterable[Json] | None = None,
) -> Announcement:
    """A draw from these names, exactly as given, at `at` or else ten minutes from now.

    `chances` has a number for each entry. `prizes` is such as `{"Bike": 1, "Voucher": 3}`, or a
    list as in the document. With neither that nor `count`, each name is put in order once.
    Raises UnreadableError for terms that a draw cannot have, such as a time that has passed.
    """
    if isinstance(entries, str | bytes | Mapping):
        raise TypeError("`entries` is a list of names; give their numbers as `chances`")
    if isinstance(chances, str | bytes | Mapping):
        raise TypeError("`chances` is a list of numbers, one for each entry")
    if not isinstance(distinct, bool):
        raise TypeError("`distinct` is True or False")
    merged, awards = _merged(entries, chances), _awards(count, prizes)
    draw = make_announcement(list(merged), list(merged.values()), awards, at, distinct, label)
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
