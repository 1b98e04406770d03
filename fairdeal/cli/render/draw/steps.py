"""What `draw announce` and `draw finish` print."""

import time
from collections.abc import Iterator
from pathlib import Path

import msgspec

from fairdeal.cli.render import shell
from fairdeal.cli.render.draw import entry_notes
from fairdeal.cli.render.draw.terms import Terms
from fairdeal.cli.render.draw.winners import show_winners
from fairdeal.cli.render.output import Output
from fairdeal.files.draw_links import DEFAULT_PAGE, link_to
from fairdeal.issue.draw import saved_contacts
from fairdeal.issue.draw.draw_times import duration, in_both_zones
from fairdeal.issue.draw.entry_types import EntryList
from fairdeal.protocol.draw import beacon
from fairdeal.protocol.draw.documents import Draw, Draw2

_RULE = ("-" * 40, "dim")
_SHORT_NOTICE = 120  # seconds


def _message_to_post(terms: Terms, path: Path, link: str | None) -> Iterator[str]:
    offer = terms.offer
    yield f"Public draw: {offer.label}" if offer.label else "Public draw"
    yield f"What: {terms.what_is_drawn()}"
    yield f"List: {terms.the_list()}"
    yield f"When: {in_both_zones(beacon.due(offer.round))}"
    yield f"Draw id: {offer.draw_id}"
    yield f"drand round {offer.round} decides it, and no one can know that round before then."
    yield "Keep this message: its time shows that the list was fixed first."
    if not link:
        name = shell.path_argument(Path(path.name))
        yield "To see that you are on the list, open the file in the verifier page, or run:"
        yield f"fairdeal verify {name} --expect {offer.draw_id} --name 'YOUR NAME'"
        return
    how = "paste this into fairdeal's verifier page" if link.startswith(DEFAULT_PAGE) else "open"
    yield f"To see the list now and the winners later, {how}:"
    yield link


def show_announced(out: Output, listed: EntryList, draw: Draw2, path: Path, page: str) -> None:
    offer, terms = draw.offer, Terms(draw.offer)
    link = link_to(msgspec.json.encode(draw), page)
    first, last = offer.entries[0], offer.entries[-1]
    out.say((f"Read {len(offer.entries):,} names", "bold"), f', from "{first}" to "{last}".')
    for note in [*entry_notes.on_reading(listed), *entry_notes.on_repeats(offer)]:
        out.say(note, indent=2)
    for warning in entry_notes.warnings(listed):
        out.say(warning, label=("  check  ", "bold yellow"))
    out.say()
    left = beacon.due(offer.round) - time.time()
    out.say(
        f"Wrote {path}. ",
        (f"Post this within {duration(left)}", "bold"),
        ", where every entrant sees it. That makes every entry public.",
    )
    if not link:
        out.say("The list is too long for a link, so post that file with it.")
    elif page == DEFAULT_PAGE:
        out.say("For a link that opens by itself, give --page with the verifier page's address.")
    if left < _SHORT_NOTICE:
        said = "A chat shows only minutes, so a post in the minute of the draw counts as too late."
        out.say((said, "yellow"))
    out.say(_RULE)
    for line in _message_to_post(terms, path, link):
        out.whole((line, "cyan"))
    out.say(_RULE)
    out.say("Then draw the winners:")
    result = shell.path_argument(path.with_name(f"result-{offer.draw_id[:8]}.json"))
    out.whole(f"  fairdeal draw finish {shell.path_argument(path)} --wait --out {result}")


def show_finished(out: Output, result: Draw, path: Path) -> None:
    offer, due = result.offer, in_both_zones(beacon.due(result.offer.round))
    if offer.label:
        out.say((offer.label, "bold"))
    terms, in_full = Terms(offer), saved_contacts.load(offer.draw_id)
    out.say(f"Drawn by drand round {offer.round}: {terms.what_is_drawn()}.")
    out.say(terms.the_list())
    show_winners(out, terms, result.winners or (), in_full=in_full)
    out.say()
    if in_full:
        said = "Masked names are shown in full for you alone, so do not post this output."
        out.say((said, "yellow"), f" All of them are in {saved_contacts.path_of(offer.draw_id)}.")
    out.say(
        f"Wrote {path}. Send it to the entrants. Anyone can check it with this command, where TIME "
        f"is when they saw the id, written as 2027-03-01T19:50+01:00. It must be before {due}."
    )
    name = shell.path_argument(Path(path.name))
    out.whole(f"  fairdeal verify {name} --expect {offer.draw_id} --announced TIME")
    out.say("They should take the id from your first message. --name NAME shows anyone's place.")
