"""What an organiser should see of their list before they publish it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from fairdeal.issue.draw import name_search
from fairdeal.issue.draw.entry_lists import EntryList
from fairdeal.protocol.draw.documents import Offer
from fairdeal.protocol.phrases import counted, ranges

_MAX_NAMED = 20
_NUMBERED = re.compile(r"\d+[.)] ")
# Entries that may not be meant as such, by what is said of them.
_DOUBTFUL = {
    "an email address or phone number": re.compile(
        r"\w@\w[\w-]*\.\w|\+\d[\d ()-]{7}|\d{3}[ .-]\d{3}[ .-]\d{4}"
    ),
    "a total": re.compile(r"\A(sub-? ?|grand )?(totals?|sum)\b", re.IGNORECASE),
    # The four are Hangul's fillers, which count as letters and show as nothing.
    "no letter or digit": re.compile(r"\A[\W_\u115f\u1160\u3164\uffa0]+\Z"),
}


def _first_few(items: Sequence[str], separator: str = ", ") -> str:
    more = f", and {len(items) - _MAX_NAMED:,} more" if len(items) > _MAX_NAMED else ""
    return separator.join(items[:_MAX_NAMED]) + more


def _numbers(lines: Sequence[int]) -> str:
    return _first_few(ranges(lines).split(", "))


def on_reading(listed: EntryList) -> Iterator[str]:
    if listed.sheet is not None:
        hidden = ", which is hidden" if listed.sheet_is_hidden else ""
        yield f'They are from the sheet "{listed.sheet}"{hidden}.'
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
            yield f"Left out {counted(len(lines), 'line')} {why}: {_numbers(lines)}."


def on_repeats(offer: Offer) -> Iterator[str]:
    if repeated := [(name, n) for name, n in Counter(offer.entries).most_common() if n > 1]:
        names = _first_few([f'"{name}" {times:,} times' for name, times in repeated])
        if offer.distinct:
            effect = "Each listing is a chance, but a name wins only once."
        else:
            effect = "Each listing is a chance, and can win; with --distinct a name wins only once."
        yield f"{counted(len(repeated), 'repeated name')}: {names}. {effect}"
    else:
        yield "No name is repeated."


def warnings(listed: EntryList) -> Iterator[str]:
    if lines := listed.lines_within_quotes:
        yield (
            f"Read {counted(len(lines), 'line')} as part of a quoted cell above, and not as a row: "
            f"{_numbers(lines)}. If an entrant is there, remove the stray quote."
        )
    if groups := name_search.look_alikes(listed.names):
        alike = [" and ".join(f'"{name}"' for name in group[:3]) for group in groups]
        yield f"These look alike, but count as different names: {_first_few(alike, '; ')}."
    if all(map(_NUMBERED.match, listed.names)):
        yield "The number on each line is part of its name, so a repeated name is not seen as one."
    for what, pattern in _DOUBTFUL.items():
        if found := list(filter(pattern.search, listed.names)):
            yield f'Entries that seem to hold {what}: {len(found):,}, such as "{found[0]}".'
