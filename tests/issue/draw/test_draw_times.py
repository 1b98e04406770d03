from datetime import UTC, datetime

import pytest

from fairdeal import UnreadableError
from fairdeal.issue.draw.draw_times import (
    duration,
    first_round_from,
    in_both_zones,
    time_seen,
    time_to_draw,
    with_date_and_zone,
)
from vectors.draw.building import DUE

pytestmark = pytest.mark.usefixtures("zone", "clock")


@pytest.mark.parametrize(
    "given",
    [
        "2023-08-23T15:11:30Z",
        "2023-08-23 15:11:30 UTC",
        " 2023-08-23t17:11:30 +02:00 ",
        "2023-08-23T10:11:30.000-0500",
        "20230823T171130+02",
        datetime.fromtimestamp(DUE, UTC),
    ],
)
def test_a_time_with_its_zone_is_read_in_any_spelling(given):
    assert time_seen(given) == time_to_draw(given) == DUE


def test_a_draws_time_is_local_and_todays_unless_it_says_otherwise():
    assert time_to_draw("2023-08-23 17:11:30") == time_to_draw("17:11:30") == DUE
    assert time_to_draw("15:11 UTC") == time_to_draw("17:11") == DUE - 30
    assert time_to_draw("2023-12-23 9:00") == time_to_draw("2023-12-23T08:00Z")


@pytest.mark.parametrize(
    ("typed", "clock_time"),
    [
        ("9:00", "09:00"),
        ("10:05 AM", "10:05"),
        ("10:05\u202fpm", "22:05"),
        ("12:05 a.m.", "00:05"),
        ("12:05PM", "12:05"),
        ("2023-08-23, 5:11:30 PM", "17:11:30"),
    ],
)
def test_a_time_is_read_as_a_chat_shows_it(typed, clock_time):
    whole = f"2023-08-23T{clock_time}+02:00"
    assert (with_date_and_zone(typed), time_to_draw(typed)) == (whole, time_to_draw(whole))
    assert with_date_and_zone(whole) is None


def test_an_id_seen_in_the_minute_of_its_round_is_not_taken_to_be_in_time():
    assert time_seen("2023-08-23T15:11Z") == DUE + 29
    assert time_seen("2023-08-23T15:10Z") < DUE


@pytest.mark.parametrize("typed", ["2023-08-23 17:11:30", "17:11:30+02:00"])
def test_the_time_seen_is_never_guessed(typed):
    with pytest.raises(UnreadableError, match=r"date and zone, as in 2023-08-23T17:11:30\+02:00"):
        time_seen(typed)


@pytest.mark.parametrize("typed", ["2024-03-31 02:30", "2024-10-27 02:30"])
def test_a_local_time_that_a_change_of_clocks_skips_or_repeats_needs_its_zone(typed):
    with pytest.raises(UnreadableError, match=r"the clocks change.*T02:30:00"):
        time_to_draw(typed)
    with pytest.raises(UnreadableError, match="the clocks change"):
        with_date_and_zone(typed)


@pytest.mark.parametrize(
    "given",
    [
        *("", "tomorrow", "8pm", "2030", "2030-01-02", "2030-01-02+01:00", "01/02/2030 10:00"),
        *("2030-02-30 10:00", "25:00", "10:00 EST", "10:00+25:00", "0001-01-01 00:00"),
        *("2030-01-02 13:05 PM UTC", "2030-01-02 0:30 AM UTC"),
        *("9999-12-31 23:59", "1893456000", datetime(2030, 1, 2)),
        *("2030-01-02 20:00-21:00", datetime.max.replace(tzinfo=UTC)),
    ],
)
def test_anything_else_is_refused(given):
    for read in (time_seen, time_to_draw):
        with pytest.raises(UnreadableError):
            read(given)


def test_a_draw_takes_the_first_round_that_is_not_before_its_time():
    assert [first_round_from(DUE + s) for s in (-3, -2.5, 0, 0.5, 3)] == [41, 42, 42, 43, 43]
    assert first_round_from(0) == 1


def test_times_are_shown_in_both_zones_and_durations_in_two_units():
    assert in_both_zones(DUE) == "2023-08-23 17:11:30 CEST (2023-08-23 15:11:30 UTC)"
    assert [duration(seconds) for seconds in (0.2, 61, 600, 3601, 90_061)] == [
        "1 second",
        "1 minute 1 second",
        "10 minutes",
        "1 hour",
        "1 day 1 hour",
    ]
