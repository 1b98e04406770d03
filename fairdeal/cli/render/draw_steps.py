"""What `draw announce` and `draw finish` print."""

import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from fairdeal.cli.render import draw_report, shell
from fairdeal.cli.render.output import Output
from fairdeal.core.draw import beacon
from fairdeal.core.draw.documents import Draw, Offer
from fairdeal.core.phrases import counted, ranges
from fairdeal.draws import name_search
from fairdeal.draws.draw_times import duration, in_both_zones
from fairdeal.draws.entry_lists import EntryList

_MOST_NAMED = 20


def _first_few(items: Sequence[str], separator: str = ", ") -> str:
    more = f", and {len(items) - _MOST_NAMED:,} more" if len(items) > _MOST_NAMED else ""
    return separator.join(items[:_MOST_NAMED]) + more


def _notes_on_reading(listed: EntryList) -> Iterator[str]:
    if not listed.heading:
        yield "No line was taken as a heading. If the first is one, announce again with --column."
    else:
        yield f'Line {listed.heading.line} was taken as the heading: "{listed.column}".'
    left_out = {
        "above the heading": listed.title_lines,
        "repeating the heading": listed.repeated_headings,
        "with no name in that column": listed.lines_with_no_name,
    }
    for why, lines in left_out.items():
        if lines:
            numbers = _first_few(ranges(lines).split(", "))
            yield f"Left out {counted(len(lines), 'line')} {why}: {numbers}."


def _notes_on_names(offer: Offer) -> Iterator[str]:
    if repeated := name_search.repeated(offer.entries):
        names = _first_few([f'"{name}" {times:,} times' for name, times in repeated])
        if offer.distinct:
            effect = "Each listing is a chance, but a name wins only once."
        else:
            effect = "Each listing is a chance, and can win; with --distinct a name wins only once."
        yield f"{counted(len(repeated), 'repeated name')}: {names}. {effect}"
    else:
        yield "No name is repeated."
    if groups := name_search.look_alikes(offer.entries):
        alike = [" and ".join(f'"{name}"' for name in group[:3]) for group in groups]
        yield f"These look alike, but count as different names: {_first_few(alike, '; ')}."


def _message_to_post(offer: Offer, path: Path) -> Iterator[str]:
    yield f"Public draw: {offer.label}" if offer.label else "Public draw"
    yield f"What: {draw_report.what_is_drawn(offer)}"
    yield f"When: {in_both_zones(beacon.due(offer.round))}"
    yield f"Draw id: {offer.draw_id}"
    yield f"drand round {offer.round} decides it, and no one can know that round before then."
    yield f"The list is in {path.name}. Keep this message: its time shows that it was fixed first."


def _name_for_result(announcement: Path) -> Path:
    """A name beside it that no file has yet."""
    path, number = announcement.with_name("result.json"), 1
    while path.exists():
        number += 1
        path = announcement.with_name(f"result-{number}.json")
    return path


def show_announced(out: Output, listed: EntryList, offer: Offer, path: Path) -> None:
    first, last = offer.entries[0], offer.entries[-1]
    out.say((f"Read {len(offer.entries):,} entries", "bold"), f', from "{first}" to "{last}".')
    for note in [*_notes_on_reading(listed), *_notes_on_names(offer)]:
        out.say(note, indent=2)
    out.say()
    left = beacon.due(offer.round) - time.time()
    out.say(
        f"Wrote {path}. ",
        (f"Post this within {duration(left)}", "bold"),
        ", where every entrant sees it, with that file:",
    )
    out.say()
    for line in _message_to_post(offer, path):
        out.whole((line, "cyan"))
    out.say()
    out.say("Then draw the winners:")
    result = shell.path_argument(_name_for_result(path))
    out.whole(f"  fairdeal draw finish {shell.path_argument(path)} --wait --out {result}")


def show_finished(out: Output, result: Draw, path: Path) -> None:
    offer, due = result.offer, in_both_zones(beacon.due(result.offer.round))
    if offer.label:
        out.say((offer.label, "bold"))
    out.say(f"Drawn by drand round {offer.round}: {draw_report.what_is_drawn(offer)}.")
    draw_report.show_winners(out, result.winners or (), "Winners")
    out.say()
    out.say(
        f"Wrote {path}. Send it to the entrants. Anyone can check it with this command, where TIME "
        f"is when they saw the id, written as 2027-03-01T19:50+01:00. It must be before {due}."
    )
    name = shell.path_argument(Path(path.name))
    out.whole(f"  fairdeal verify {name} --expect {offer.draw_id} --announced TIME")
    out.say("They should take the id from your first message. --name NAME shows anyone's place.")
