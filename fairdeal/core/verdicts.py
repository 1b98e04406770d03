"""Section 7: each game is judged alone, then the games are compared with each other."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence

import msgspec
from msgspec.structs import replace

from fairdeal.core.findings import (
    WORST_FIRST,
    Checker,
    Finding,
    GameRecord,
    GameReport,
    Report,
    Unreadable,
    Verdict,
)
from fairdeal.core.open.checks import TYPING_SLIP, Findings, Merged, check_cards
from fairdeal.core.open.documents import Offer, Receipt, Ticket
from fairdeal.core.shuffle import digest

# These rest on a receipt that the operator did not sign, or on what the user supplied.
_NOT_EVIDENCE = ("signature_invalid", "unexpected_")


class Policy(msgspec.Struct, frozen=True):
    """What the user expects, and the games' checkers by name."""

    checker: Callable[[str], Checker | None]
    game_id: str | None = None
    keys: frozenset[str] = frozenset()
    shuffle_only: bool = False


class Judged(msgspec.Struct, frozen=True):
    """One game's report, and the little that is needed to compare it with other games."""

    report: GameReport
    commitment: tuple[str, str | None] | None = None  # with the key that it was made under
    seed_hashes: tuple[str, ...] = ()  # its seals, and the hashes of its listed seeds
    ticket_hashes: tuple[str, ...] = ()  # the hashes of its tickets' seeds
    compared: Mapping[int, Sequence[int]] | None = None  # as `Merged.compared`, if it has a ticket


def _check_terms(game_id: str, offer: Offer, has_ticket: bool, policy: Policy) -> Findings:
    if policy.game_id not in (None, game_id):
        message = f"expected game {policy.game_id}, found {game_id}; {TYPING_SLIP}"
        yield Finding.of("unexpected_game", message)
    if policy.keys and offer.operator_key not in policy.keys:
        keys = " or ".join(sorted(policy.keys))
        found = f"{offer.operator_key}; {TYPING_SLIP}" if offer.operator_key else "none"
        yield Finding.of("unexpected_key", f"expected key {keys}, found {found}")
    if not has_ticket:
        yield Finding.of(
            "no_ticket", "no player's ticket shows that the offer came before the seed"
        )
    if not offer.operator_key:
        yield Finding.of("unsigned", "the offer names no key, so anyone could have written this")


def _check_play(name: str, record: GameRecord, policy: Policy) -> Iterable[Finding]:
    if policy.shuffle_only:
        finding = Finding.of("play_not_checked", "only the shuffle was checked, as asked")
        return [replace(finding, weight="note")]
    if checker := policy.checker(name):
        return checker(record)
    return [Finding.of("play_not_checked", f'no checker for the game "{name[:64]}" is installed')]


def judge(
    game_id: str, receipts: Sequence[Receipt], tickets: Sequence[Ticket], policy: Policy
) -> Judged:
    """Everything that one game's own receipts and tickets show."""
    found = []
    ticket_hashes = tuple({digest(ticket.seed) for ticket in tickets})
    authentic = [receipt for receipt in receipts if receipt.is_authentic()]
    if not receipts:
        found.append(Finding.of("no_receipt", "there is a ticket for this game, but no receipt"))
    elif len(authentic) < len(receipts):
        message = f"a receipt lacks a valid signature by key {receipts[0].offer.operator_key}"
        found.append(Finding.of("signature_invalid", message))
    if not authentic:
        return Judged(GameReport.of(game_id, 0, found), ticket_hashes=ticket_hashes)

    game = Merged(authentic)
    offer = game.offer
    misdealt = [f for said in game.statements for f in check_cards(offer, *said)]
    found += [*game.check_secrets(), *misdealt, *game.check_agreement()]
    found += game.check_tickets(tickets)
    found += game.check_completeness()
    if offer.game:
        found += _check_play(offer.game["name"], game.record(misdealt), policy)
    seeds = [seed for listed in game.seeds for seed in listed]
    judged = summed_up(game_id, offer, seeds, len(game.hands), found, bool(tickets), policy)
    compared = game.compared(tickets) if tickets else None
    return replace(judged, ticket_hashes=ticket_hashes, compared=compared)


def summed_up(
    game_id: str,
    offer: Offer,
    seeds: Iterable[str],
    hands: int,
    found: Iterable[Finding],
    has_ticket: bool,
    policy: Policy,
) -> Judged:
    found = [*found, *_check_terms(game_id, offer, has_ticket, policy)]
    report = GameReport.of(game_id, hands, _weighed(found, offer.operator_key))
    hashes = {*map(digest, seeds), *(seal.hash for seal in offer.seals or ())}
    return Judged(report, (offer.commitment, offer.operator_key), tuple(hashes))


def _weighed(findings: Sequence[Finding], key: str | None) -> Findings:
    # Under a key that the user knows is not the operator's, anyone could have signed a lie.
    signed = bool(key) and all(f.code != "unexpected_key" for f in findings)
    for f in findings:
        evidence = signed and f.weight == "fail" and not f.code.startswith(_NOT_EVIDENCE)
        yield f if f.evidence == evidence else replace(f, evidence=evidence)


def _compare(
    game: Judged, commitments: Counter[tuple[str, str | None]], seeds: Counter[str]
) -> GameReport:
    """Step 5 for one game, given how many games hold each commitment and each seed's hash."""
    report = game.report
    if not game.commitment:
        return report
    commitment, key = game.commitment
    more = []
    if (uses := commitments[game.commitment]) > 1:
        message = f"{uses} games share the commitment {commitment}"
        more.append(Finding.of("commitment_reused", message))
    has_new_seed = any(seeds[seed] == 1 for seed in game.ticket_hashes)
    if any(seeds[seed] > 1 for seed in (*game.seed_hashes, *game.ticket_hashes)):
        if has_new_seed:
            message = "another player's seed is in another game too; one new seed is enough"
        else:
            whose = "the ticket's" if game.ticket_hashes else "a player's"
            message = f"{whose} seed is in another game too, so the operator may have known it"
        more.append(Finding.of("seed_reused", message))
    if more:
        report = GameReport.of(
            report.game_id, report.hands, _weighed([*report.findings, *more], key)
        )
    if report.verdict == "verified" and not has_new_seed:
        return replace(report, verdict="consistent")
    return report


def conclude(
    games: Sequence[Judged], unreadable: Iterable[Unreadable], other_seeds: Iterable[str] = ()
) -> Report:
    """Add what only the set of games shows, and give the verdict of the set.

    `other_seeds` are those of the user's saved tickets for games that are not among `games`.
    """
    commitments = Counter(game.commitment for game in games if game.commitment)
    seeds = Counter(seed for game in games for seed in {*game.seed_hashes, *game.ticket_hashes})
    seeds.update(map(digest, other_seeds))
    reports = [_compare(game, commitments, seeds) for game in games]

    damaged = tuple(sorted(set(unreadable)))
    verdicts: set[Verdict] = {report.verdict for report in reports}
    if damaged or not any(game.commitment for game in games):
        verdicts.add("unreadable")
    reports.sort(key=lambda report: report.game_id)
    return Report(min(verdicts, key=WORST_FIRST.index), tuple(reports), damaged)


def by_game(receipts: Iterable[Receipt]) -> dict[str, list[Receipt]]:
    games = defaultdict(list)
    for receipt in receipts:
        games[receipt.offer.game_id].append(receipt)
    return dict(games)


def tickets_by_game(tickets: Iterable[Ticket]) -> dict[str, list[Ticket]]:
    games = defaultdict(list)
    for ticket in tickets:
        games[ticket.game_id].append(ticket)
    return dict(games)


def verify(
    receipts: Iterable[Receipt],
    tickets: Iterable[Ticket],
    policy: Policy,
    unreadable: Iterable[Unreadable],
) -> Report:
    games, held = by_game(receipts), tickets_by_game(tickets)
    judged = [judge(i, games.get(i, ()), held.get(i, ()), policy) for i in {*games, *held}]
    return conclude(judged, unreadable)
