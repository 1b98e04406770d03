"""A person's games in order of time, with their own cards and the deals that were dropped."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import datetime

from fairdeal.cli.render.output import VERDICT_STYLE, Output, Piece
from fairdeal.protocol.findings import Verdict
from fairdeal.protocol.phrases import counted
from fairdeal.verifier.evening import Entry

_MAX_LISTED = 1000  # games that were not dropped
_MAX_CARDS = 13


def counts(evening: Sequence[Entry]) -> str:
    outcomes = Counter(entry.outcome for entry in evening)
    said = f"{counted(outcomes['played'], 'deal')} played, {outcomes['dropped']:,} dropped"
    return (
        f"{said}, {outcomes['unfinished']:,} unfinished." if outcomes["unfinished"] else f"{said}."
    )


def _local_time(entry: Entry) -> datetime | None:
    try:
        return None if entry.time is None else datetime.fromtimestamp(entry.time)
    except (OverflowError, OSError, ValueError):  # A ticket may state a time past any calendar.
        return None


def _what_was_due(out: Output, entry: Entry, verdict: Verdict | None) -> Piece:
    if verdict is None:
        return "A later ticket lists it, and its own ticket is not here."
    if verdict == "failed":
        return "It failed its check, so its deck is not shown."
    if not entry.has_receipt:
        return "No receipt of it is here, so nothing shows what you would have been dealt."
    if not entry.has_master:
        return "The operator has not opened it."
    if entry.cards_due is None:
        return "The operator's secret is out, but not the seeds, so the deck cannot be worked out."
    if not entry.cards_due:
        return "The operator has opened it, but no cards were set aside for your seat."
    if entry.cards_due == entry.cards:
        return "The operator has opened it."
    who = "Had it gone on, you" if entry.cards else "You"
    return [f"{who} would have been dealt ", out.cards(entry.cards_due, _MAX_CARDS)]


def _show_entry(out: Output, entry: Entry, verdict: Verdict | None) -> None:
    time = _local_time(entry)
    word = verdict if entry.outcome == "played" or verdict == "failed" else entry.outcome
    style = VERDICT_STYLE[verdict if verdict and word == verdict else "partial"]
    clock = f"  {time:%H:%M}  " if time else " " * 9
    head: Piece = [clock, (entry.game_id[:8], "dim"), "  ", (f"{word:12}", style)]
    cards: Piece = [out.cards(entry.cards, _MAX_CARDS), "  "] if entry.cards else ""
    out.say(cards, entry.label or "", label=head)
    if entry.outcome == "dropped":
        out.say(_what_was_due(out, entry, verdict), indent=19)


def show_evening(out: Output, evening: Sequence[Entry], verdicts: Mapping[str, Verdict]) -> None:
    """`verdicts` are by game id."""
    not_dropped = [entry.game_id for entry in evening if entry.outcome != "dropped"]
    left_out = set(not_dropped[:-_MAX_LISTED])
    out.say()
    out.say((counts(evening), "bold"))
    if left_out:
        out.say(f"{counted(len(left_out), 'earlier game')} were checked, and are not listed.")
    day = None
    for entry in evening:
        if entry.game_id in left_out:
            continue
        if (time := _local_time(entry)) and time.date() != day:
            day = time.date()
            out.say((f"{day:%A} {day.day} {day:%B %Y}", "bold"))
        _show_entry(out, entry, verdicts.get(entry.game_id))
    hint = "The cards are your own, from each game's first hand. --game ID shows one game in full."
    out.say((hint, "dim"), indent=2)
