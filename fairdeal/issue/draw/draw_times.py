"""A draw's times, as people type and read them."""

import math
import re
import time
from datetime import UTC, datetime, timedelta

from fairdeal.protocol.draw.beacon import PERIOD, due, in_utc
from fairdeal.protocol.errors import UnreadableError
from fairdeal.protocol.phrases import counted

_TIME = re.compile(
    r"""(?:(?P<date>\d{4}-?\d\d-?\d\d)(?:T|,?\s))?
        (?P<minute>\d\d?:\d\d|\d{4}) (?P<second>:?\d\d(?:[.,]\d+)?)?
        \s?(?:(?P<half>[AP])\.?M\.?)?
        \s?(?P<zone>Z|UTC|GMT|[+-](?:0\d|1[0-4])(?::?[0-5]\d)?)?""",
    re.VERBOSE | re.ASCII,
)
_ZONES = "a zone is UTC or an offset, such as -05:00"
_UNITS = {"day": 86400, "hour": 3600, "minute": 60, "second": 1}


def _parse(typed: str, example: str) -> tuple[datetime, re.Match[str]]:
    """A time with no date is today's, in its own zone."""
    # Some systems put a narrow space before AM, which `split` knows.
    parts = _TIME.fullmatch(" ".join(typed.upper().split()))
    if not parts or not (parts["date"] or ":" in parts["minute"]):
        raise UnreadableError(f"{typed[:64]!r} is not a time such as {example}; {_ZONES}")
    zone = "Z" if parts["zone"] in ("UTC", "GMT") else parts["zone"] or ""
    minute = parts["minute"].zfill(5) if ":" in parts["minute"] else parts["minute"]
    clock = f"{minute}{parts['second'] or ''}{zone}"
    try:
        moment = datetime.fromisoformat(f"{parts['date'] or '2000-01-01'}T{clock}")
    except ValueError as error:
        raise UnreadableError(f"{typed[:64]!r} is not a time: {error}") from None
    if parts["half"]:
        if not 1 <= moment.hour <= 12:
            raise UnreadableError(f"{typed[:64]!r} is not a time: AM and PM go with hours 1 to 12")
        moment = moment.replace(hour=moment.hour % 12 + (12 if parts["half"] == "P" else 0))
    if not parts["date"]:
        today = datetime.fromtimestamp(time.time(), moment.tzinfo)
        moment = datetime.combine(today.date(), moment.timetz())
    _require_a_usual_year(moment)
    return moment, parts


def _require_a_usual_year(moment: datetime) -> None:
    if not 1971 <= moment.year <= 9998:  # Not every system has a local time for other years.
        raise UnreadableError(f"the year {moment.year} is not from 1971 to 9998")


def _with_zone(moment: datetime, what: str) -> float:
    if not isinstance(moment, datetime):
        raise TypeError(f"{what} is a datetime or a text, not a {type(moment).__name__}")
    _require_a_usual_year(moment)
    if moment.utcoffset() is None:
        raise UnreadableError(f"{what} needs its time zone: give a datetime with `tzinfo`")
    return moment.timestamp()


def time_to_draw(given: datetime | str) -> float:
    """As Unix time. A text with no zone is in local time."""
    if not isinstance(given, str):
        return _with_zone(given, "the time of a draw")
    moment, _ = _parse(given, "20:00, '2027-03-01 8:00 PM' or 2027-03-01T20:00+01:00")
    _require_one_meaning(moment)
    return moment.timestamp()


def _require_one_meaning(moment: datetime) -> None:
    if moment.timestamp() != moment.replace(fold=1).timestamp():
        example = moment.replace(tzinfo=moment.astimezone().tzinfo).isoformat()
        raise UnreadableError(f"the clocks change around then, so add the zone, as in {example}")


def with_date_and_zone(typed: str) -> str | None:
    """A time as a chat shows it, made whole with today's date or the local zone. None if it is.

    Today is the latest that a message can be from, so a wrong date never makes it look early.
    """
    moment, parts = _parse(typed, "'10:05 AM', '2027-03-01 9:00' or 2027-03-01T19:50+01:00")
    if parts["date"] and parts["zone"]:
        return None
    _require_one_meaning(moment)
    timespec = "seconds" if parts["second"] else "minutes"
    return moment.astimezone(moment.tzinfo).isoformat(timespec=timespec)


def time_seen(given: datetime | str) -> float:
    """When a user saw a draw's id, as Unix time. A text with no seconds means its minute's last.

    A chat shows only the minute, and an id could be posted in the seconds after its round is out.
    """
    if not isinstance(given, str):
        return _with_zone(given, "the time at which you saw the id")
    moment, parts = _parse(given, "2027-03-01T19:50+01:00")
    if not parts["second"]:
        moment += timedelta(seconds=59)
    if not (parts["date"] and parts["zone"]):
        whole = moment.astimezone(moment.tzinfo).isoformat(timespec="seconds")
        raise UnreadableError(
            f"the time at which you saw the id needs its date and zone, as in {whole}"
        )
    return moment.timestamp()


def first_round_from(unix_time: float) -> int:
    """The first round that is due at this time or later."""
    return max(1, 1 + math.ceil((unix_time - due(1)) / PERIOD))


def in_both_zones(unix_time: float) -> str:
    try:
        local = datetime.fromtimestamp(unix_time, UTC).astimezone()
    except (OverflowError, ValueError, OSError):
        return in_utc(unix_time)
    if local.tzname() == "UTC":
        return in_utc(unix_time)
    return f"{local:%Y-%m-%d %H:%M:%S %Z} ({in_utc(unix_time)})"


def duration(seconds: float) -> str:
    """Its two largest units, such as `2 hours 5 minutes`."""
    rest = max(1, round(seconds))
    parts: list[str] = []
    for unit, size in _UNITS.items():
        number, rest = divmod(rest, size)
        if number or parts:
            parts.append(counted(number, unit) if number else "")
    return " ".join(parts[:2]).strip()
