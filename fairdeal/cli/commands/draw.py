"""`fairdeal draw announce` and `fairdeal draw finish`."""

import re
from contextlib import closing
from pathlib import Path
from typing import Annotated, Literal

import typer

from fairdeal.cli.new_files import check_free, create_whole
from fairdeal.cli.render.draw import steps
from fairdeal.cli.render.draw.countdown import Countdown
from fairdeal.cli.render.output import STATUS, CommandError, Output, complain
from fairdeal.files import draw_links
from fairdeal.files.json_texts import read_paths
from fairdeal.files.unread import NotRead, name_of
from fairdeal.issue.draw import entry_lists, organiser, prizes, saved_contacts
from fairdeal.issue.draw.entry_types import Options
from fairdeal.issue.draw.signatures import (
    BeaconError,
    NotDueError,
    fetched_signature,
    typed_signature,
)
from fairdeal.protocol.draw import beacon
from fairdeal.protocol.draw.documents import MAX_PRIZES, Draw
from fairdeal.protocol.errors import UnreadableError
from fairdeal.protocol.reading import read_value
from fairdeal.protocol.value_types import Text

draw = typer.Typer(
    no_args_is_help=True,
    help="Run a raffle, a draft order or a seating that no one can steer.\n\n\b\nExamples:\n"
    "  fairdeal draw announce names.txt --count 3 --out announcement.json\n"
    "  fairdeal draw finish announcement.json --wait --out result.json\n"
    "  fairdeal verify result.json --name 'Ann Lee'",
)

OutOption = Annotated[
    Path, typer.Option(metavar="PATH", readable=False, help="The file to write. It must be new.")
]


def _check_out(out: Path) -> None:
    if str(out) == "-":
        raise CommandError("--out takes the name of a new file, not -")
    check_free(out, "--out")


def _check_label(label: str | None) -> None:
    try:
        if label is not None:
            read_value(Text, label)
    except UnreadableError:
        raise CommandError("--label takes 1 to 256 characters of valid text") from None


def _condition(text: str) -> tuple[str, str]:
    column, equals, value = text.partition("=")
    if not (column and equals):
        raise CommandError("--where takes a heading and a value, such as 'Status=Paid'")
    return column, value


def _check_page(page: str) -> None:
    is_address = re.fullmatch(r"(https?|file)://[^\s#]+", page) and page.isprintable()
    if not (is_address or page == draw_links.DEFAULT_PAGE):
        raise CommandError(
            "--page takes an address with no # or space, such as https://example.org/verify.html, "
            f"not {page[:80]!r}"
        )


@draw.command()
def announce(
    entries: Annotated[
        Path,
        typer.Argument(
            metavar="ENTRIES",
            readable=False,
            help="A name on each line, a CSV file, a workbook, or - for standard input.",
        ),
    ],
    out: OutOption,
    at: Annotated[
        str | None,
        typer.Option(
            metavar="TIME",
            help="When to draw, in local time unless it has a zone. Ten minutes from now if left "
            "out.",
        ),
    ] = None,
    prize: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME[=N]", help="Such as Bike or Voucher=3. Repeatable, in the order drawn."
        ),
    ] = None,
    count: Annotated[
        int | None,
        typer.Option(
            min=1, metavar="N", help="How many win. With no --prize either, all are put in order."
        ),
    ] = None,
    reserves: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="How many are drawn after the winners.")
    ] = None,
    groups: Annotated[
        int | None,
        typer.Option(min=2, max=MAX_PRIZES, metavar="N", help="Share everyone among N groups."),
    ] = None,
    distinct: Annotated[
        bool, typer.Option("--distinct", help="A name with several chances still wins only once.")
    ] = False,
    page: Annotated[
        str, typer.Option(metavar="URL", help="Where the verifier page is, for the link.")
    ] = draw_links.DEFAULT_PAGE,
    label: Annotated[str | None, typer.Option(metavar="TEXT", help="What the draw is for.")] = None,
    column: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME", help="The heading of the column of names. Repeat it to join columns."
        ),
    ] = None,
    chances: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="The heading of the column of chances, or none."),
    ] = None,
    where: Annotated[
        list[str] | None,
        typer.Option(metavar="COLUMN=VALUE", help="Keep only these rows. Repeatable."),
    ] = None,
    hidden_rows: Annotated[
        Literal["keep", "skip"] | None,
        typer.Option(
            metavar="keep|skip", help="What to do with a sheet's hidden or filtered rows."
        ),
    ] = None,
    same_name_same_person: Annotated[
        bool,
        typer.Option(
            "--same-name-same-person",
            help="Names that look the same are one person's, whatever else their rows say.",
        ),
    ] = False,
    show_contacts: Annotated[
        bool, typer.Option("--show-contacts", help="Publish emails and phone numbers unmasked.")
    ] = False,
) -> None:
    """Fix the list and a time to come, and print the message to post before then.

    It uses no network. Every name in the list becomes public.

    \b
    Examples:
      fairdeal draw announce teams.txt --label 'Draft order' --out announcement.json
      fairdeal draw announce sales.xlsx --column Buyer --count 3 --distinct \\
          --at '2027-03-01 20:00' --out announcement.json
    """
    awards = prizes.from_options(prize or (), count, reserves, groups)
    _check_label(label)
    _check_page(page)
    _check_out(out)
    options = Options(
        columns=column or (),
        chances=chances,
        where=[_condition(text) for text in where or ()],
        hidden_rows=hidden_rows,
        same_name_same_person=same_name_same_person,
        show_contacts=show_contacts,
    )
    listed = entry_lists.read(entries, options)
    announcement = organiser.make_announcement(
        listed.names, listed.chances, awards, at, distinct, label
    )
    with create_whole(out, "--out") as file:
        file.write(organiser.file_bytes(announcement))
        if listed.private:
            saved_contacts.save(announcement.game_id, listed.private)
        # A long list takes seconds, in which the round may have come due.
        organiser.require_future(beacon.due(announcement.offer.round))
    steps.show_announced(Output(), listed, announcement, out, page)


def _read_announcement(path: Path) -> Draw:
    not_read = NotRead()
    found = list(read_paths(Draw, [path], not_read))
    if not_read.unreadable:
        first = not_read.unreadable[0]
        raise CommandError(f"{first.source}: {first.message}")
    if len(found) != 1:
        raise CommandError(f"{name_of(path)} holds {len(found):,} draws; name one announcement")
    organiser.require_announcement(found[0])
    return found[0]


@draw.command()
def finish(
    announcement: Annotated[
        Path,
        typer.Argument(
            metavar="ANNOUNCEMENT",
            readable=False,
            help="The file that `draw announce` wrote, or its link.",
        ),
    ],
    out: OutOption,
    relay: Annotated[
        list[str] | None,
        typer.Option(
            metavar="URL", help="A drand relay to ask, in place of the built-in ones. Repeatable."
        ),
    ] = None,
    signature: Annotated[
        str | None,
        typer.Option(metavar="HEX", help="The round's signature. No relay is then asked."),
    ] = None,
    wait: Annotated[bool, typer.Option("--wait", help="Wait until the round is due.")] = False,
) -> None:
    """Get the announced round from drand, check it, and write and print the winners.

    Anyone who has the announcement can do this, and all get the same result.

    \b
    Status: 0 drawn, 3 not due yet, 2 no valid round or bad input.

    \b
    Examples:
      fairdeal draw finish announcement.json --wait --out result.json
      fairdeal draw finish announcement.json --signature HEX --out result.json
    """
    _check_out(out)
    announced = _read_announcement(announcement)
    round_number = announced.offer.round
    try:
        if signature is None:
            with closing(Countdown(round_number)) as countdown:
                true_signature = fetched_signature(round_number, relay or None, wait, countdown)
        else:
            true_signature = typed_signature(round_number, signature)
    except NotDueError as error:
        advice = "run this again then" if signature else "run this again, or add --wait"
        complain(f"{error}; {advice}")
        raise typer.Exit(STATUS["partial"]) from None
    except BeaconError as error:
        advice = "" if signature else ". Try again, name another --relay, or give --signature"
        raise CommandError(f"{error}{advice}. The announcement still stands") from None
    result = organiser.make_result(announced, true_signature)
    with create_whole(out, "--out") as file:
        file.write(organiser.file_bytes(result))
    steps.show_finished(Output(), result, out)
