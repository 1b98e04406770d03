"""The one place that picks how a format is shown. Only the formats in the input get imported."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import zip_longest
from pkgutil import resolve_name
from typing import Any, NamedTuple

from fairdeal import deck_contents, registry
from fairdeal.cli.render.output import CommandError, Output
from fairdeal.protocol.base_documents import TypedTicket
from fairdeal.protocol.findings import GameReport, Verdict
from fairdeal.protocol.phrases import seat_name
from fairdeal.protocol.statements import Statements
from fairdeal.protocol.verdicts import Judged, Policy
from fairdeal.verifier.pipeline import MAX_IN_FULL

_PACKAGES = {
    "fairdeal/1": "fairdeal.cli.render.whole_deck",
    "fairdeal/2": "fairdeal.cli.render.private",
    "fairdeal-draw/1": "fairdeal.cli.render.draw",
    "fairdeal-draw/2": "fairdeal.cli.render.draw",
}

Causes = dict[str, str]
"""Keys of wording.json, each with the value that its text shows, if any."""


class Shown(NamedTuple):
    """One game or draw of a report."""

    report: GameReport
    judged: Judged  # Its own `report` is from before the games were compared.

    @property
    def compared_count(self) -> int:
        """How many hands, or cards of a private deal, were compared with a ticket."""
        return len(set().union(*(self.judged.compared or {}).values()))


class Renderer:
    """Each format has a subclass. Alone it shows no cards, as for a game with no receipt."""

    subject = "game"  # its part of wording.json
    has_entrants = False  # whether --name can look someone up

    def causes(self, games: Sequence[Shown], verdict: Verdict) -> Causes:
        """What only this format says of a verdict other than `failed`."""
        return {}

    def check_flags(self, policy: Policy, typed: Sequence[TypedTicket]) -> None:
        """Refuse the flags that do not fit the game that --expect names."""
        if policy.announced is not None:
            raise CommandError("--announced is for a draw; for a game give your --ticket or --seed")

    def compare(self, out: Output, games: Sequence[list[Any]]) -> None:
        """What only several of them together show, from the documents of each."""

    def show(self, out: Output, game: Shown, found: list[Any], names: Sequence[str]) -> None:
        """Its terms, and its cards or winners, from the receipts or draws that were `found`."""


@cache
def renderer_of(format_name: str | None) -> Renderer:
    if format_name is None or format_name not in _PACKAGES:
        return Renderer()
    renderer: Renderer = resolve_name(f"{_PACKAGES[format_name]}.report:RENDERER")
    return renderer


def explainer_of(format_name: str) -> Any:
    """A function from one game's documents and a `working.Choice` to its `Working`."""
    return resolve_name(f"{_PACKAGES[format_name]}.working:chosen_working")


def seat_title(seat: int, names: Sequence[str]) -> str:
    return seat_name(seat, names) if seat < len(names) else f"Seat {seat}"


def game_terms(game: Statements) -> Iterator[tuple[str, str]]:
    """The rows that every game has above its cards."""
    offer = game.offer
    if offer.label:
        yield "Label", offer.label
    if offer.game:
        yield "Rules", offer.game["name"]
        if (plugin := registry.game_of(offer)) and plugin.describe:
            yield from plugin.describe(offer.game)
    yield "Deck", deck_contents.describe(offer.deck)


def shuffle_inputs(game: Statements, names: Sequence[str]) -> Iterator[tuple[str, str]]:
    """The rows below the cards, for someone who wants to redo the shuffle."""
    offer = game.offer
    for seeds in game.seed_lists[:MAX_IN_FULL]:
        for seal, seed in zip_longest(offer.seals or (), seeds):
            whose = f" from {seat_name(seal.seat, names)}" if seal else ""
            yield "Player seed", f'"{seed}"{whose}'
    if unshown_seeds := game.seed_lists[MAX_IN_FULL:]:
        yield "Player seed", f"and {len(unshown_seeds):,} more"
    for master in game.masters[:MAX_IN_FULL]:
        yield "Master", f"{master} (the operator's secret)"
    if unshown := game.masters[MAX_IN_FULL:]:
        yield "Master", f"and {len(unshown):,} more"
    yield "Commitment", f"{offer.commitment} (a hash that fixes the operator's part of the shuffle)"
    if offer.operator_key:
        yield "Signed by", offer.operator_key
