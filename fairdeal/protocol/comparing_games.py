"""Section 7, step 5: what only a set of games shows, and the verdict of the set."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import astuple, replace

from fairdeal.protocol.choices import TicketSummary, beside_unplayed_tickets
from fairdeal.protocol.findings import (
    WORST_FIRST,
    Finding,
    Findings,
    GameReport,
    Report,
    Unreadable,
    Verdict,
)
from fairdeal.protocol.verdicts import Judged, with_evidence_marked


class SavedGames(NamedTuple):
    """What the user has stored besides the input. The functions take a game id."""

    tickets: Mapping[str, Sequence[TicketSummary]] = {}  # by id, of games that are not in the input
    has_receipt: Callable[[str], bool] = lambda game_id: False
    was_played: Callable[[str], bool] = lambda game_id: False  # A receipt states a hand or a card.


NOTHING_SAVED = SavedGames()


class _AllGames:
    def __init__(self, games: Sequence[Judged], saved: SavedGames) -> None:
        self._games, self._saved = games, saved
        self._tickets = {game.report.game_id: game.tickets for game in games if game.tickets}
        self._commitments = Counter((game.commitment, game.operator_key) for game in games)
        # For each seed's hash, how many games have it.
        self._seeds = Counter(seed for game in games for seed in game.all_seed_hashes)
        for tickets in saved.tickets.values():
            self._seeds.update({ticket.seed_hash for ticket in tickets})

    @cached_property
    def _unplayed(self) -> list[str]:
        """The games of which the user holds an unplayed ticket."""
        played = {game.report.game_id for game in self._games if game.report.hands}
        return sorted(
            game_id
            for game_id, tickets in {**self._saved.tickets, **self._tickets}.items()
            if any(ticket.is_blank for ticket in tickets)
            and game_id not in played
            and not self._saved.was_played(game_id)
        )

    def _unplayed_note(self, game_id: str) -> list[Finding]:
        others = [other for other in self._unplayed if other != game_id]
        return [beside_unplayed_tickets(others)] if others else []

    def _check_reuse(self, game: Judged) -> Findings:
        if (uses := self._commitments[game.commitment, game.operator_key]) > 1:
            message = f"{uses} games share the commitment {game.commitment}"
            yield Finding.of("commitment_reused", message)
        if any(self._seeds[seed] > 1 for seed in game.all_seed_hashes):
            if any(self._seeds[ticket.seed_hash] == 1 for ticket in game.tickets):
                message = "another player's seed is in another game too; one new seed is enough"
            else:
                whose = "the ticket's" if game.tickets else "a player's"
                message = f"{whose} seed is in another game too, so the operator may have known it"
            yield Finding.of("seed_reused", message)

    def final_report(self, game: Judged) -> GameReport:
        report = game.report
        if not game.commitment:
            return report
        more = list(self._check_reuse(game))
        has_clear_ticket = False
        for ticket in game.tickets:
            notes = list(ticket.notes)
            if ticket.is_plain:
                notes += self._unplayed_note(report.game_id)
            if ticket.is_own and not notes and self._seeds[ticket.seed_hash] == 1:
                has_clear_ticket = True
            more += notes
        if more:
            findings = with_evidence_marked([*report.findings, *more], game.operator_key)
            report = GameReport.of(report.game_id, report.hands, findings)
        if report.verdict == "verified" and not has_clear_ticket:
            return replace(report, verdict="consistent")
        return report

    def games_of_moved_seeds(self, reported: Sequence[Judged]) -> Iterator[GameReport]:
        """Games with a ticket and no receipt, whose seed a game with no ticket lists."""
        listed_in = {
            seed: game.report.game_id
            for game in sorted(reported, key=lambda game: game.report.game_id)
            if not game.tickets
            for seed in game.listed_hashes
        }
        with_receipt = {game.report.game_id for game in self._games if game.has_receipt}
        for game_id, tickets in {**self._saved.tickets, **self._tickets}.items():
            seeds = sorted({t.seed_hash for t in tickets if t.has_unique_seed} & listed_in.keys())
            if seeds and game_id not in with_receipt and not self._saved.has_receipt(game_id):
                message = (
                    "there is a ticket for this game but no receipt, and its seed turned up in "
                    f"game {listed_in[seeds[0]]}, which you never accepted"
                )
                yield GameReport.of(game_id, 0, [Finding.of("no_receipt", message)])


def conclude(
    games: Sequence[Judged],
    unreadable: Iterable[Unreadable],
    saved: SavedGames = NOTHING_SAVED,
    picked: tuple[str, ...] = (),
) -> Report:
    """With `picked`, only ids that start with one of them are reported. All games are compared."""
    every = _AllGames(games, saved)
    reported = [game for game in games if not picked or game.report.game_id.startswith(picked)]
    reports = {game.report.game_id: every.final_report(game) for game in reported}
    if any(game.tickets for game in games) or saved.tickets:
        reports |= {report.game_id: report for report in every.games_of_moved_seeds(reported)}

    damaged = tuple(sorted(set(unreadable), key=astuple))
    verdicts: set[Verdict] = {report.verdict for report in reports.values()}
    if damaged or not reported or not any(game.format for game in games):
        verdicts.add("unreadable")
    in_order = tuple(reports[game_id] for game_id in sorted(reports))
    return Report(min(verdicts, key=WORST_FIRST.index), in_order, damaged)
