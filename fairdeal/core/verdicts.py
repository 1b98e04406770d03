"""Section 7: each game is judged alone, then the games are compared with each other."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence

import msgspec
from msgspec.structs import replace

from fairdeal.core.base_documents import BaseOffer, BaseReceipt, BaseTicket, TypedTicket
from fairdeal.core.draw.checks import DrawStatements
from fairdeal.core.draw.documents import Draw
from fairdeal.core.findings import (
    WORST_FIRST,
    Checker,
    Finding,
    Findings,
    GameReport,
    Report,
    Unreadable,
    Verdict,
)
from fairdeal.core.formats import Document, format_of, statements_of
from fairdeal.core.shuffle import digest
from fairdeal.core.statements import TYPING_SLIP, Statements

# These rest on a receipt that the operator did not sign, or on what the user supplied.
_NOT_EVIDENCE = ("signature_invalid", "unexpected_")


class Policy(msgspec.Struct, frozen=True):
    """What the user expects, and how to find the checker for an offer's game."""

    checker: Callable[[BaseOffer], Checker | None]
    game_id: str | None = None
    keys: frozenset[str] = frozenset()
    shuffle_only: bool = False
    announced: float | None = None  # the Unix time at which the user saw `game_id`, if a draw's


class Judged(msgspec.Struct, frozen=True):
    """One game's report, and the little that is needed to compare it with other games."""

    report: GameReport
    is_private: bool = False
    commitment: str | None = None  # None if it has no authentic receipt
    operator_key: str | None = None
    seed_hashes: tuple[str, ...] = ()  # its seals, and the hashes of its listed seeds
    ticket_hashes: tuple[str, ...] = ()  # the hashes of its tickets' seeds
    compared: Mapping[int, Sequence[int]] | None = None  # as `Statements.compared`, given a ticket
    is_draw: bool = False


def _check_expected(game_id: str, key: str | None, policy: Policy) -> Findings:
    if policy.game_id not in (None, game_id):
        message = f"expected game {policy.game_id}, found {game_id}; {TYPING_SLIP}"
        yield Finding.of("unexpected_game", message)
    if policy.keys and key not in policy.keys:
        keys = " or ".join(sorted(policy.keys))
        found = f"{key}; {TYPING_SLIP}" if key else "none"
        yield Finding.of("unexpected_key", f"expected key {keys}, found {found}")


def _check_terms(game_id: str, offer: BaseOffer, has_ticket: bool, policy: Policy) -> Findings:
    yield from _check_expected(game_id, offer.operator_key, policy)
    if not has_ticket:
        yield Finding.of(
            "no_ticket", "no player's ticket shows that the offer came before the seed"
        )
    if not offer.operator_key:
        yield Finding.of("unsigned", "the offer names no key, so anyone could have written this")


def check_play(offer: BaseOffer, record: Callable[[], object], policy: Policy) -> Iterable[Finding]:
    """`record` makes what the checker is shown, and is called only if there is a checker."""
    if policy.shuffle_only:
        finding = Finding.of("play_not_checked", "only the shuffle was checked, as asked")
        return [replace(finding, weight="note")]
    if not offer.game:
        reason = "cards came from the stock, and the offer names no rules for who gets them"
    elif not (checker := policy.checker(offer)):
        reason = f'no checker for the game "{offer.game["name"][:64]}" is installed'
    elif (shown := record()) is None:
        reason = "receipts conflict, so the game's checker was not run"
    else:
        return checker(shown)
    return [Finding.of("play_not_checked", reason)]


def judge(
    game_id: str, receipts: Sequence[BaseReceipt], tickets: Sequence[BaseTicket], policy: Policy
) -> tuple[Judged, Statements | None]:
    """Everything that one game's own receipts and tickets show, and what its receipts state."""
    found = []
    authentic = [receipt for receipt in receipts if receipt.is_authentic()]
    if not receipts:
        found.append(Finding.of("no_receipt", "there is a ticket for this game, but no receipt"))
    else:
        offer = receipts[0].offer
        own_kinds = (format_of(offer).ticket, TypedTicket)
        tickets = [ticket for ticket in tickets if isinstance(ticket, own_kinds)]
        if len(authentic) < len(receipts):
            message = f"a receipt lacks a valid signature by key {offer.operator_key}"
            found.append(Finding.of("signature_invalid", message))
    ticket_hashes = tuple({digest(ticket.seed) for ticket in tickets})
    if not authentic:
        return Judged(GameReport.of(game_id, 0, found), ticket_hashes=ticket_hashes), None

    game = statements_of(authentic)
    found += game.check_seeds(tickets)
    found += game.check(tickets)
    if game.has_play:
        in_play = check_play(game.offer, game.record, policy)
        # A private deal has no hand numbers, whatever its checker says.
        found += (replace(f, hand=None) for f in in_play) if game.offer.is_private else in_play
    seeds = [seed for listed in game.seed_lists for seed in listed]
    judged = summed_up(game_id, game.offer, seeds, game.hand_count, found, bool(tickets), policy)
    compared = game.compared(tickets) if tickets else None
    return replace(judged, ticket_hashes=ticket_hashes, compared=compared), game


def judge_draw(draw_id: str, documents: Sequence[Draw], policy: Policy) -> Judged:
    draw = DrawStatements(documents)
    seen_at = policy.announced if policy.game_id == draw_id else None
    found = [*draw.check(seen_at), *_check_expected(draw_id, None, policy)]
    return Judged(GameReport.of(draw_id, 1 if draw.results else 0, found), is_draw=True)


def summed_up(
    game_id: str,
    offer: BaseOffer,
    seeds: Iterable[str],
    hands: int,
    found: Iterable[Finding],
    has_ticket: bool,
    policy: Policy,
) -> Judged:
    found = [*found, *_check_terms(game_id, offer, has_ticket, policy)]
    report = GameReport.of(game_id, hands, _with_evidence_marked(found, offer.operator_key))
    hashes = {*map(digest, seeds), *(seal.hash for seal in offer.seals or ())}
    return Judged(report, offer.is_private, offer.commitment, offer.operator_key, tuple(hashes))


def _with_evidence_marked(findings: Sequence[Finding], key: str | None) -> Findings:
    # Under a key that the user knows is not the operator's, anyone could have signed a lie.
    signed = bool(key) and all(f.code != "unexpected_key" for f in findings)
    for f in findings:
        evidence = signed and f.weight == "fail" and not f.code.startswith(_NOT_EVIDENCE)
        yield f if f.evidence == evidence else replace(f, evidence=evidence)


def _compare(
    game: Judged, commitments: Counter[tuple[str | None, str | None]], seeds: Counter[str]
) -> GameReport:
    """Step 5 for one game, given how many games hold each commitment and each seed's hash."""
    report = game.report
    if not game.commitment:
        return report
    commitment, key = game.commitment, game.operator_key
    more = []
    if (uses := commitments[commitment, key]) > 1:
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
            report.game_id, report.hands, _with_evidence_marked([*report.findings, *more], key)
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
    commitments = Counter((game.commitment, game.operator_key) for game in games)
    seeds = Counter(seed for game in games for seed in {*game.seed_hashes, *game.ticket_hashes})
    seeds.update(map(digest, other_seeds))
    reports = [_compare(game, commitments, seeds) for game in games]

    damaged = tuple(sorted(set(unreadable)))
    verdicts: set[Verdict] = {report.verdict for report in reports}
    if damaged or not any(game.commitment or game.is_draw for game in games):
        verdicts.add("unreadable")
    reports.sort(key=lambda report: report.game_id)
    return Report(min(verdicts, key=WORST_FIRST.index), tuple(reports), damaged)


def by_game(documents: Iterable[Document]) -> dict[str, list[Document]]:
    games = defaultdict(list)
    for document in documents:
        games[document.game_id].append(document)
    return dict(games)
