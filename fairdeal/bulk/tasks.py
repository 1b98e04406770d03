"""What a worker does: judge the receipts of some blocks alone, or some games' receipts together."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import msgspec

from fairdeal.bulk.deals import Deals, deals_of, ended_early, with_refused_deck
from fairdeal.bulk.spool import Span, fetch
from fairdeal.core.findings import Unreadable
from fairdeal.core.open.checks import Merged
from fairdeal.core.open.documents import Receipt, Ticket
from fairdeal.core.verdicts import Judged, Policy, judge
from fairdeal.inputs.blocks import Block
from fairdeal.inputs.json_texts import read_blocks, read_text
from fairdeal.inputs.unread import Problems

Outcome = tuple[Judged, Deals | None]
Found = tuple[str, Span | bytes, Outcome | None]
"""A receipt's game id, its place or else its text, and its outcome if it stands alone."""


class Piece(NamedTuple):
    """A `Block` whose text is on disk."""

    name: str
    line: int
    span: Span


class Scattered(NamedTuple):
    game_id: str
    spans: Sequence[Span]
    tickets: Sequence[Ticket]


def _documents(piece: Piece) -> Iterator[tuple[int, Span, bytes]]:
    path, offset, _ = piece.span
    data = fetch(piece.span)
    for number, text in enumerate(data.split(b"\n") if piece.line else [data], piece.line):
        yield number, (path, offset, len(text)), text
        offset += len(text) + 1


def reread(game_id: str, spans: Sequence[Span]) -> list[Receipt]:
    receipts = []
    for data in {fetch(span) for span in spans}:
        for receipt in read_text(Receipt, "", data.decode(errors="surrogateescape")):
            if isinstance(receipt, Unreadable) or receipt.offer.game_id != game_id:
                raise OSError("a file changed while it was being read; run this again")
            receipts.append(receipt)
    return receipts


class Worker(NamedTuple):
    policy: Policy
    keep_deals: bool

    def outcome(
        self, game_id: str, receipts: Sequence[Receipt], tickets: Sequence[Ticket]
    ) -> Outcome:
        judged = judge(game_id, receipts, tickets, self.policy)
        if not (self.keep_deals and judged.commitment):
            return judged, None
        if any(finding.code == "signature_invalid" for finding in judged.report.findings):
            receipts = [receipt for receipt in receipts if receipt.is_authentic()]
        game = Merged(receipts)
        deals = deals_of(game_id, game)
        if ended_early(judged.report):
            deals = with_refused_deck(deals, game, tickets)
        return judged, deals

    def scan(self, pieces: Sequence[Piece]) -> tuple[list[Found], list[Unreadable]]:
        """Most whole games have one receipt, so each is judged now in the hope that it is final."""
        # NumPy is for the workers alone, and its idle threads would only take the cores from them.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        from fairdeal.bulk.fast_path import screen

        documents = [(piece.name, *document) for piece in pieces for document in _documents(piece)]
        screened = screen([document[3] for document in documents], self.policy, self.keep_deals)
        found: list[Found] = []
        read: list[tuple[str, Span | bytes, Receipt]] = []
        problems = Problems()
        for (name, line, span, data), vouched in zip(documents, screened, strict=True):
            if vouched:
                found.append((vouched[0].report.game_id, span, vouched))
                continue
            alone = data.lstrip()[:1] == b"{"  # An array's elements have no span of their own.
            block = Block(name, line, data.decode(errors="surrogateescape"))
            for receipt in read_blocks(Receipt, [block], problems):
                place = span if alone else msgspec.json.encode(receipt)
                read.append((receipt.offer.game_id, place, receipt))
        # A game with several receipts is judged later as a whole, so judging each would be waste.
        receipt_counts = Counter(game_id for game_id, _, _ in read)
        for game_id, place, receipt in read:
            may_be_final = receipt.reveal and receipt_counts[game_id] == 1
            outcome = self.outcome(game_id, [receipt], ()) if may_be_final else None
            found.append((game_id, place, outcome))
        return found, problems.unreadable

    def gather(self, games: Sequence[Scattered]) -> list[Outcome]:
        return [self.outcome(i, reread(i, spans), tickets) for i, spans, tickets in games]
