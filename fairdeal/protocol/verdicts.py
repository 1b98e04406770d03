"""Section 7, steps 2 to 4: each game is judged alone. `comparing_games` takes step 5."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence

import msgspec
from msgspec.structs import replace

from fairdeal.protocol.base_documents import BaseOffer, BaseReceipt, BaseTicket, TypedTicket
from fairdeal.protocol.choices import TicketSummary, summarise, with_known_drops
from fairdeal.protocol.findings import Checker, Finding, Findings, GameReport, PossibleSlip
from fairdeal.protocol.formats import FORMATS, Document, statements_of
from fairdeal.protocol.shuffle import digest
from fairdeal.protocol.statements import Statements

# These rest on a receipt that the operator did not sign, or on what the user supplied.
_NOT_EVIDENCE = ("signature_invalid", "unexpected_")


def _no_names(offer: BaseOffer, own_seat: int | None) -> Sequence[str]:
    return ()


class Policy(msgspec.Struct, frozen=True):
    """What the user expects, and how to find the checker for an offer's game."""

    checker: Callable[[BaseOffer], Checker | None]
    game_id: str | None = None
    keys: frozenset[str] = frozenset()
    shuffle_only: bool = False
    announced: float | None = None  # the Unix time at which the user saw `game_id`, if a draw's
    mine: bool = False  # whether the tickets among the receipts are the user's own
    picked: tuple[str, ...] = ()  # the starts of the game ids to report on, if not all
    # From an offer and the user's own seat, if that is known, to the game's names for its seats.
    seat_names: Callable[[BaseOffer, int | None], Sequence[str]] = _no_names


class Judged(msgspec.Struct, frozen=True):
    """One game's report, and the little that is needed to compare it with other games."""

    report: GameReport
    format: str | None = None  # None if it has no authentic receipt, and is no draw
    commitment: str | None = None  # None if it has no authentic receipt
    operator_key: str | None = None
    listed_hashes: tuple[str, ...] = ()  # the hashes of its listed seeds
    seal_hashes: tuple[str, ...] = ()
    irregular_deck: str | None = None  # how its deck differs from whole decks; `verifier` adds it
    tickets: tuple[TicketSummary, ...] = ()
    compared: Mapping[int, Sequence[int]] | None = None  # as `Statements.compared`, given a ticket
    seat_names: Sequence[str] = ()
    false_positions: Collection[int] = ()  # as in `Statements`
    drand_signature: str | None = None  # of a draw, if it is known to be the round's
    has_receipt: bool = True  # whether validly signed or not

    @property
    def all_seed_hashes(self) -> set[str]:
        in_tickets = [ticket.seed_hash for ticket in self.tickets]
        return {*self.listed_hashes, *self.seal_hashes, *in_tickets}


def check_expected(game_id: str, key: str | None, policy: Policy) -> Findings:
    if policy.game_id not in (None, game_id):
        yield PossibleSlip.of("unexpected_game", f"expected game {policy.game_id}, found {game_id}")
    if policy.keys and key not in policy.keys:
        keys = " or ".join(sorted(policy.keys))
        kind = PossibleSlip if key else Finding
        yield kind.of("unexpected_key", f"expected key {keys}, found {key or 'none'}")


def _check_terms(
    game_id: str, offer: BaseOffer, tickets: Sequence[TicketSummary], policy: Policy
) -> Findings:
    yield from check_expected(game_id, offer.operator_key, policy)
    if not tickets:
        message = "no player's ticket shows that the operator's secret was fixed before the seed"
        yield Finding.of("no_ticket", message)
    elif not any(ticket.is_own for ticket in tickets):
        message = "its ticket came among the receipts, where the operator could have put it"
        yield Finding.of("no_ticket", message)
    if not offer.operator_key:
        message = "the receipt is not signed, so it cannot prove to others who dealt the game"
        yield Finding.of("unsigned", message)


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


def tickets_that_count(
    receipts: Sequence[BaseReceipt], tickets: Sequence[BaseTicket]
) -> list[BaseTicket]:
    """If a game has receipts, its tickets of another format are ignored."""
    if not receipts:
        return list(tickets)
    name = FORMATS[receipts[0].format].ticket
    return [t for t in tickets if t.format == name or isinstance(t, TypedTicket)]


def judge(
    game_id: str,
    receipts: Sequence[BaseReceipt],
    own_tickets: Sequence[BaseTicket],
    policy: Policy,
    among_receipts: Sequence[BaseTicket] = (),
) -> tuple[Judged, Statements | None]:
    """Everything that one game's receipts and tickets show, and what its receipts state."""
    found = []
    authentic = [receipt for receipt in receipts if receipt.is_authentic()]
    if not receipts:
        found.append(Finding.of("no_receipt", "there is a ticket for this game, but no receipt"))
    elif len(authentic) < len(receipts):
        message = f"a receipt lacks a valid signature by key {receipts[0].offer.operator_key}"
        found.append(Finding.of("signature_invalid", message))
    game = statements_of(authentic) if authentic else None
    own, others = (tickets_that_count(receipts, some) for some in (own_tickets, among_receipts))
    summaries = (
        *(summarise(with_known_drops(ticket, [*own, *others]), True, game) for ticket in own),
        *(summarise(ticket, policy.mine, game) for ticket in others),
    )
    if not game:
        report = GameReport.of(game_id, 0, found)
        return Judged(report, tickets=summaries, has_receipt=bool(receipts)), None

    tickets = [*own, *others]
    seats = {ticket.seat for ticket in tickets} - {None}
    game.seat_names = policy.seat_names(game.offer, seats.pop() if len(seats) == 1 else None)
    found += game.check_seeds(tickets)
    found += game.check(tickets)
    if game.has_play:
        in_play = check_play(game.offer, game.record, policy)
        if not game.offer.numbers_its_hands:
            in_play = [replace(finding, hand=None) for finding in in_play]
        found += in_play
    seeds = [seed for listed in game.seed_lists for seed in listed]
    judged = summed_up(game_id, game.offer, seeds, game.hand_count, found, summaries, policy)
    compared = game.compared(tickets) if tickets else None
    judged = replace(judged, seat_names=game.seat_names, false_positions=game.false_positions)
    return replace(judged, compared=compared), game


def summed_up(
    game_id: str,
    offer: BaseOffer,
    seeds: Iterable[str],
    hands: int,
    found: Iterable[Finding],
    tickets: tuple[TicketSummary, ...],
    policy: Policy,
) -> Judged:
    found = [*found, *_check_terms(game_id, offer, tickets, policy)]
    return Judged(
        GameReport.of(game_id, hands, with_evidence_marked(found, offer.operator_key)),
        format=offer.format_name,
        commitment=offer.commitment,
        operator_key=offer.operator_key,
        listed_hashes=tuple(set(map(digest, seeds))),
        seal_hashes=tuple(seal.hash for seal in offer.seals or ()),
        tickets=tickets,
    )


def with_evidence_marked(findings: Sequence[Finding], key: str | None) -> Findings:
    # Under a key that the user knows is not the operator's, anyone could have signed a lie.
    signed = bool(key) and all(f.code != "unexpected_key" for f in findings)
    for f in findings:
        evidence = signed and f.weight == "fail" and not f.code.startswith(_NOT_EVIDENCE)
        yield f if f.evidence == evidence else replace(f, evidence=evidence)


def by_game(documents: Iterable[Document]) -> dict[str, list[Document]]:
    games = defaultdict(list)
    for document in documents:
        games[document.game_id].append(document)
    return dict(games)
