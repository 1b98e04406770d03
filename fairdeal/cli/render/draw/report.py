"""One draw in a verification's report: its terms, its winners, and where a name stands."""

from collections.abc import Iterator, Sequence

from fairdeal.cli.render.formats import Causes, Renderer, Shown
from fairdeal.cli.render.output import CommandError, Output
from fairdeal.issue.draw import name_search
from fairdeal.issue.draw.draw_times import in_both_zones
from fairdeal.protocol.base_documents import TypedTicket
from fairdeal.protocol.draw import beacon
from fairdeal.protocol.draw.documents import Draw, Offer, Winner, most_winners
from fairdeal.protocol.findings import Verdict
from fairdeal.protocol.phrases import counted
from fairdeal.protocol.verdicts import Policy

MAX_WINNERS_LISTED = 100
_MAX_PLACES = 10


def _is_whole_order(offer: Offer) -> bool:
    return offer.count == most_winners(offer.entries, bool(offer.distinct))


def what_is_drawn(offer: Offer) -> str:
    entries = f"{len(offer.entries):,} entries"
    if not _is_whole_order(offer):
        once = ", with no name winning twice" if offer.distinct else ""
        return f"{counted(offer.count, 'winner')} from {entries}{once}"
    if offer.count < len(offer.entries):
        return f"the order of the {counted(offer.count, 'different name')} among {entries}"
    return f"the order of all {entries}"


def show_winners(out: Output, winners: Sequence[Winner], title: str) -> None:
    out.say()
    out.say((title, "bold"))
    shown = winners[:MAX_WINNERS_LISTED]
    for number, winner in enumerate(shown, 1):
        out.say(winner.name, label=f"  {number:{len(str(len(shown)))}}. ")
    if rest := len(winners) - len(shown):
        out.say(f"and {rest:,} more; verify's --name finds any one", indent=2)


def _places(numbers: Sequence[int]) -> str:
    more = f" and {len(numbers) - _MAX_PLACES:,} more" if len(numbers) > _MAX_PLACES else ""
    listed = ", ".join(map(str, numbers[:_MAX_PLACES])) + more
    return f"places {listed}" if len(numbers) > 1 else f"place {listed}"


def _where(offer: Offer, order: Sequence[int], name: str) -> str:
    places = [number for number, entry in enumerate(order, 1) if offer.entries[entry] == name]
    listed = f"It has {offer.entries.count(name):,} of the {len(offer.entries):,} entries."
    if not order:
        return f'"{name}" is on the list. {listed} There is no checked result here to place it in.'
    if _is_whole_order(offer):
        return f'"{name}" is in {_places(places)} of {len(order):,}. {listed}'
    if won := [place for place in places if place <= offer.count]:
        return f'"{name}" won, in {_places(won)} of {offer.count:,}. {listed}'
    return (
        f'"{name}" did not win. It came in place {places[0]:,} of {len(order):,}, and the winners '
        f"end at place {offer.count:,}. {listed}"
    )


def _answers(offer: Offer, order: Sequence[int], typed: str) -> Iterator[str]:
    same, close = name_search.names_like(offer.entries, typed)
    # The exact name comes first, so that no number of look-alikes can keep it from being shown.
    same.sort(key=lambda name: name != typed)
    for name in same[: name_search.MAX_SUGGESTED]:
        yield _where(offer, order, name)
    if unshown := same[name_search.MAX_SUGGESTED :]:
        yield f"{len(unshown):,} more on the list look like this name."
    if not same:
        similar = ", ".join(f'"{name}"' for name in close)
        yield f'"{typed}" is not on the list.' + (f" These are close: {similar}." if close else "")


def _terms(offer: Offer, is_drawn: bool) -> Iterator[tuple[str, str]]:
    if offer.label:
        yield "Label", offer.label
    yield "What", what_is_drawn(offer)
    yield "Decided by", f"round {offer.round} of drand's quicknet"
    due = in_both_zones(beacon.due(offer.round))
    be, was = ("have been", "was") if is_drawn else ("be", "is")
    yield "Deadline", f"The id must {be} published before {due}, when that round {was} due."


class _Draws(Renderer):
    subject = "draw"
    has_entrants = True

    def causes(self, games: Sequence[Shown], verdict: Verdict) -> Causes:
        is_drawn = [game.report.hands > 0 for game in games]
        return {"other_draw": ""} if any(is_drawn) and not all(is_drawn) else {}

    def check_flags(self, policy: Policy, typed: Sequence[TypedTicket]) -> None:
        if typed:
            raise CommandError("a draw has no seed; say when you saw its id, with --announced TIME")

    def show(self, out: Output, game: Shown, found: list[Draw], names: Sequence[str]) -> None:
        """Winners and places are shown only from a signature that was checked."""
        offer, signature = found[0].offer, game.judged.drand_signature
        codes = {finding.code for finding in game.report.findings}
        out.rows(_terms(offer, is_drawn=game.report.hands > 0))
        if "unexpected_game" in codes:
            out.say()
            out.say("No winners or places are shown, since this is not the draw whose id you gave.")
            return
        # A long list takes seconds to put in order, so stated winners that passed are used as is.
        is_misstated = "winners_mismatch" in codes
        order = offer.order(signature) if signature and (names or is_misstated) else []
        if order and is_misstated:
            title = "The true winners, which are not the stated ones"
            show_winners(out, offer.winners_in(order), title)
        elif signature:
            result = next(draw for draw in found if draw.beacon_signature == signature)
            show_winners(out, result.winners or (), "Winners")
        if names:
            out.say()
        for typed in names:
            for answer in _answers(offer, order, typed):
                out.say((answer, "bold"))


RENDERER = _Draws()
