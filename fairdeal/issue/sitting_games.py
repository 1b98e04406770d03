"""A sitting's games: which were dropped, and which of their receipts are worth keeping."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Literal

from msgspec import field
from msgspec.structs import replace

from fairdeal.issue.player_steps import AnyTicket
from fairdeal.issue.receipt_facts import facts_of
from fairdeal.protocol.base_documents import BaseReceipt, BaseTicket
from fairdeal.protocol.errors import ObjectionError, UnreadableError
from fairdeal.protocol.formats import read_document_or_answer
from fairdeal.protocol.phrases import counted
from fairdeal.protocol.reading import parse
from fairdeal.protocol.secret import HidesSecrets
from fairdeal.protocol.value_types import MAX_DROPPED, Part
from fairdeal.protocol.verdicts import Policy, judge

_MAX_REMEMBERED = 8192

Outcome = Literal["finished", "left", "dropped"]


class KeptGame(HidesSecrets, Part, frozen=True):
    ticket: BaseTicket
    receipts: list[str] = field(default_factory=list)
    outcome: Outcome | None = None  # Only the last game can be without one.
    protested: bool = False


def _receipts_that_count(game: KeptGame) -> dict[str, BaseReceipt]:
    """By their texts, those that are readable, of this game and validly signed."""
    receipts = {}
    for text in game.receipts:
        with suppress(UnreadableError):
            receipt = read_document_or_answer(BaseReceipt, parse(text))
            if receipt.game_id == game.ticket.game_id and receipt.is_authentic():
                receipts[text] = receipt
    return receipts


def _those_that_add_something(receipts: dict[str, BaseReceipt], has_master: bool) -> list[str]:
    kept: list[str] = []
    known: set[object] = set()
    for text, receipt in reversed(receipts.items()):
        facts = facts_of(receipt, has_master)
        if not facts <= known:
            kept.insert(0, text)
            known |= facts
    return kept


def _may_end_the_game(text: str) -> bool:
    with suppress(UnreadableError):
        return read_document_or_answer(BaseReceipt, parse(text)).ends_the_game
    return False


class SittingGames:
    """The state of a `Sitting`, apart from its current player. Its players report to this."""

    def __init__(
        self, keys: Sequence[str], max_dropped: int, policy: Policy, clock: Callable[[], float]
    ) -> None:
        self.keys, self.max_dropped = list(keys), max_dropped
        self.by_id: dict[str, KeptGame] = {}  # oldest first
        self.redeal_allowed = False
        self._policy, self._clock = policy, clock
        # A long shoe has hundreds of receipts, and each is read for this only once.
        self._may_end_the_game = lru_cache(maxsize=_MAX_REMEMBERED)(_may_end_the_game)

    def after(self) -> list[str]:
        """The games since the last finished one that the person did not leave, oldest first."""
        dropped = []
        for game_id, game in reversed(self.by_id.items()):
            if game.outcome == "finished":
                break
            if game.outcome != "left":
                dropped.append(game_id)
        return dropped[:MAX_DROPPED][::-1]

    def needs_redeal(self) -> bool:
        return len(self.after()) > self.max_dropped and not self.redeal_allowed

    def close_last(self, outcome: Outcome) -> None:
        """Give the last game this outcome, unless it has one."""
        if (game_id := self._last_id()) and self.by_id[game_id].outcome is None:
            self.by_id[game_id] = replace(self.by_id[game_id], outcome=outcome)

    def admit(self, ticket: AnyTicket, offer: BaseReceipt, text: str) -> AnyTicket:
        if self.keys and offer.offer.operator_key not in self.keys:
            raise ObjectionError("the offer is not signed by the operator's key")
        if ticket.game_id in self.by_id:
            raise ObjectionError(
                "this offer has a seed already, and a second would give the operator a choice"
            )
        self.close_last("dropped")
        if self.needs_redeal():
            raise ObjectionError(
                f"{counted(len(self.after()), 'deal')} in a row did not reach an end, so no seed "
                "is given: the operator could be waiting for a deck that it likes"
            )
        ticket = replace(ticket, after=self.after(), time=int(self._clock()))
        self.by_id[ticket.game_id] = KeptGame(ticket, [text])
        self.redeal_allowed = False
        return ticket

    def update(self, ticket: BaseTicket, text: str | None, protested: bool) -> None:
        game = self.by_id[ticket.game_id]
        game = replace(game, ticket=ticket, protested=game.protested or protested)
        if text is not None:
            if text not in game.receipts:
                game = replace(game, receipts=[*game.receipts, text])
            if any(map(self._may_end_the_game, game.receipts)):
                game = self._judged(game)
        self.by_id[ticket.game_id] = game

    def _judged(self, game: KeptGame) -> KeptGame:
        ticket, receipts = game.ticket, _receipts_that_count(game)
        judged, stated = judge(ticket.game_id, list(receipts.values()), [ticket], self._policy)
        if not (stated and stated.ended):
            return game
        # A later ticket has recorded the outcome of every game but the last.
        if ticket.game_id == self._last_id():
            if stated.was_played_to_its_end(judged.report, ticket.seat):
                game = replace(game, outcome="finished")
            elif game.outcome == "finished":
                game = replace(game, outcome=None)
        if game.protested or judged.report.verdict == "failed" or list(receipts) != game.receipts:
            return game  # Every receipt may be needed as evidence.
        return replace(game, receipts=_those_that_add_something(receipts, bool(stated.masters)))

    def _last_id(self) -> str | None:
        return next(reversed(self.by_id), None)
