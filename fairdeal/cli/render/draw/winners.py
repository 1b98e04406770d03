"""A draw's winners by prize, and where one name stands."""

from collections.abc import Iterator, Mapping, Sequence

from fairdeal.cli.render.draw.terms import Terms, first_few
from fairdeal.cli.render.output import Output
from fairdeal.issue.draw import name_search
from fairdeal.issue.draw.prizes import RESERVE, WINNER
from fairdeal.protocol.draw.documents import Prize, Winner
from fairdeal.protocol.phrases import ordinal

MAX_WINNERS_LISTED = 100


def _with_starts(prizes: Sequence[Prize]) -> Iterator[tuple[Prize, int]]:
    """Each prize, with the number of places before it."""
    start = 0
    for prize in prizes:
        yield prize, start
        start += prize.count


def show_winners(
    out: Output,
    terms: Terms,
    winners: Sequence[Winner],
    title: str = "",
    in_full: Mapping[str, str] | None = None,
) -> None:
    """The `winners` must be the true ones. `in_full` has what masked names stand for."""
    out.say()
    out.say((title or ("The order" if terms.is_whole_order else "Winners"), "bold"))
    shown = winners[:MAX_WINNERS_LISTED]
    has_headings = not terms.is_whole_order and terms.prizes != [Prize(WINNER, len(winners))]
    for prize, start in _with_starts(terms.prizes):
        own = shown[start : start + prize.count]
        if own and has_headings:
            out.say((prize.name, "bold"), indent=2)
        width = len(str(len(own))) + (4 if has_headings else 2)
        for number, winner in enumerate(own, 1):
            label = f"{ordinal(number)} pick  " if terms.is_whole_order else f"{number}. "
            full = in_full.get(winner.name) if in_full else None
            name = f"{full} (published as {winner.name})" if full else winner.name
            out.say(name, label=" " * (width - len(str(number))) + label)
    if rest := len(winners) - len(shown):
        out.say(f"and {rest:,} more; verify's --name finds any one", indent=2)


def _what_it_got(terms: Terms, prize: Prize, numbers: Sequence[int]) -> str:
    """`numbers` are its places within that prize, from 1."""
    which = first_few(list(map(ordinal, numbers)))
    plural = "s" if len(numbers) > 1 else ""
    if terms.is_whole_order:
        return f"has the {which} pick{plural} of {prize.count:,}"
    if prize.name == RESERVE:
        return f"is the {which} reserve"
    if prize.name == WINNER:
        return f"won, in place{plural} {first_few(list(map(str, numbers)))} of {prize.count:,}"
    verb = "was drawn for" if terms.count == terms.order_length else "won"
    return f'{verb} "{prize.name}"' + (f" {len(numbers):,} times" if plural else "")


def _where(terms: Terms, order: Sequence[int], name: str) -> str:
    if not order:
        return "is on the list, and there is no checked result here to place it in"
    entries, got = terms.offer.entries, []
    for prize, start in _with_starts(terms.prizes):
        drawn = order[start : start + prize.count]
        if numbers := [n for n, entry in enumerate(drawn, 1) if entries[entry] == name]:
            got.append(_what_it_got(terms, prize, numbers))
    if got:
        return first_few(got)
    place = next(n for n, entry in enumerate(order, 1) if entries[entry] == name)
    return (
        f"did not win. It came in place {place:,} of {len(order):,}, and the winners end at "
        f"place {terms.count:,}"
    )


def answers(terms: Terms, order: Sequence[int], typed: str) -> Iterator[str]:
    same, close = name_search.names_like(terms.names, typed)
    # The exact name comes first, so that no number of look-alikes can keep it from being shown.
    same.sort(key=lambda name: name != typed)
    for name in same[: name_search.MAX_SUGGESTED]:
        yield f'"{name}" {_where(terms, order, name)}. {terms.odds_of(name)}'
    if unshown := same[name_search.MAX_SUGGESTED :]:
        yield f"{len(unshown):,} more on the list look like this name."
    if same:
        return
    if masked := name_search.masks_like(terms.names, typed):
        listed = first_few([f'"{name}"' for name in masked])
        yield (
            f'"{typed}" may be on the list with a mask, as {listed}. '
            "Others can have the same mask, so only the organiser can say that it is yours."
        )
    else:
        similar = ", ".join(f'"{name}"' for name in close)
        yield f'"{typed}" is not on the list.' + (f" These are close: {similar}." if close else "")
