"""What a worker does: judge the receipts of some blocks alone, or some games' receipts together."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import msgspec

from fairdeal.files.blocks import Block, Span
from fairdeal.files.json_texts import read_text
from fairdeal.files.unread import NotRead
from fairdeal.protocol.base_documents import AnyDocument, BaseTicket, Verifiable
from fairdeal.protocol.findings import Unreadable
from fairdeal.verifier.outcomes import Outcome, Worker


class SpooledBlock(NamedTuple):
    """A `Block` whose text is on disk."""

    name: str
    line: int
    span: Span

    def texts(self) -> Iterator[tuple["SpooledBlock", bytes]]:
        """Each JSON text in it, with its own place."""
        data, offset = self.span.read(), self.span.offset
        for line, text in enumerate(data.split(b"\n") if self.line else [data], self.line):
            yield SpooledBlock(self.name, line, Span(self.span.path, offset, len(text))), text
            offset += len(text) + 1

    def documents(self, text: bytes) -> list[AnyDocument | Unreadable]:
        if not self.line:
            return list(read_text(AnyDocument, self.name, text))
        block = Block(self.name, self.line, text.decode(errors="surrogateescape"))
        return [item for at, line in block.texts() for item in read_text(AnyDocument, at, line)]


class FoundDocument(msgspec.Struct, frozen=True):
    game_id: str
    place: Span | bytes  # its own text, if it was part of an array or of a saved state
    outcome: Outcome | None  # which holds unless its game has another receipt, or a ticket
    is_ticket: bool = False


class SpooledGame(NamedTuple):
    game_id: str
    spans: Sequence[Span]
    tickets: Sequence[BaseTicket]


def reread(game_id: str, spans: Sequence[Span]) -> list[AnyDocument]:
    documents = []
    for data in {span.read() for span in spans}:
        for document in read_text(AnyDocument, "", data):
            if isinstance(document, Unreadable) or document.game_id != game_id:
                raise OSError("a file changed while it was being read; run this again")
            documents.append(document)
    return documents


def scan(
    worker: Worker, blocks: Sequence[SpooledBlock]
) -> tuple[list[FoundDocument], list[Unreadable]]:
    """Most whole games have one receipt, so each is judged now in the hope that it is final."""
    texts = [placed for block in blocks for placed in block.texts()]
    quick = _quick_outcomes(worker, [text for _, text in texts])
    found, to_read_in_full, not_read = [], [], NotRead()
    for (at, text), outcome in zip(texts, quick, strict=True):
        if outcome:
            found.append(FoundDocument(outcome.judged.report.game_id, at.span, outcome))
            continue
        items = at.documents(text)
        is_alone = len(items) == 1 and text.lstrip().startswith(b"{")
        for document in not_read.readable(items):
            place = at.span if is_alone else msgspec.json.encode(document)
            to_read_in_full.append((document.game_id, place, document))
    # A game with several documents is judged later as a whole, so judging each would be waste.
    counts = Counter(game_id for game_id, _, _ in to_read_in_full)
    for game_id, place, document in to_read_in_full:
        ends_it = isinstance(document, Verifiable) and document.ends_the_game
        may_be_final = ends_it and counts[game_id] == 1
        outcome = worker.outcome(game_id, [document], ()) if may_be_final else None
        found.append(FoundDocument(game_id, place, outcome, isinstance(document, BaseTicket)))
    return found, not_read.unreadable


def _quick_outcomes(worker: Worker, texts: Sequence[bytes]) -> list[Outcome | None]:
    """The fast path needs NumPy, whose import is slow, so it waits for a receipt with hands."""
    if not any(b'"hands"' in text for text in texts):
        return [None] * len(texts)
    from fairdeal.verifier.archive.fast_path import judge_quickly

    return judge_quickly(texts, worker.policy, worker.keep_deals)


def join(worker: Worker, games: Sequence[SpooledGame]) -> list[Outcome]:
    return [worker.outcome(i, reread(i, spans), tickets) for i, spans, tickets in games]
