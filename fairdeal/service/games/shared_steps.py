"""What the writes to games of every format share."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from fairdeal.files.limits import non_texts
from fairdeal.issue.operator_steps import new_master
from fairdeal.protocol.base_documents import BaseOffer, BaseReceipt
from fairdeal.protocol.errors import OrderError
from fairdeal.protocol.findings import Finding
from fairdeal.protocol.private.documents import FORMAT as PRIVATE_FORMAT
from fairdeal.protocol.signing import SigningKey
from fairdeal.protocol.value_types import Json
from fairdeal.service.http.problems import Problem, invalid, log, unavailable
from fairdeal.service.store.game_rows import GameRow, UnlockedGame, as_text
from fairdeal.service.store.transaction import Done, PlayReader
from fairdeal.service.store.vault import Vault

DEFAULT_LIFETIME = 24 * 60 * 60
# A whole receipt must stay well within what `verify` reads, in bytes and in values.
MAX_WEIGHT = 16 * 2**20
_WEIGHT_OF_A_VALUE = 32


@contextmanager
def refusals(field: str) -> Iterator[None]:
    try:
        yield
    except OrderError as error:
        raise Problem(409, str(error)) from None
    except ValueError as error:
        raise invalid(error, field) from None


@contextmanager
def _randomness() -> Iterator[None]:
    try:
        yield
    except (OSError, NotImplementedError) as error:
        log.error("the system's randomness failed: %s", error)
        raise unavailable("the system's randomness") from None


def refuse_failures(findings: Iterable[Finding], field: str) -> None:
    for finding in findings:
        if finding.weight == "fail":
            raise Problem(422, f"{finding.code}: {finding.message}", field)


def require_open(row: GameRow) -> None:
    if row.state != "open":
        raise Problem(409, f"the game is over: it is {row.state}")


def weight_with(row: GameRow, added: object, field: str, more: int = 0) -> int:
    text = as_text(added)
    weight = row.weight + more + len(text.encode()) + _WEIGHT_OF_A_VALUE * non_texts(text)
    if weight > MAX_WEIGHT:
        last_call = "end" if row.format == PRIVATE_FORMAT else "reveal"
        detail = f"the game's receipt would pass 16 MiB; {last_call} it and offer another"
        raise Problem(422, detail, field)
    return weight


def new_game(
    offer_for: Callable[[str, Json], BaseOffer],
    terms: Json,
    operator: str,
    vault: Vault,
    key: SigningKey,
    now: int,
) -> UnlockedGame:
    """`offer_for` makes the offer from a master and the terms."""
    given = {name: value for name, value in terms.items() if value is not None}
    with _randomness():
        master = new_master()
    with refusals("deck"):
        offer = offer_for(master, {"expires": now + DEFAULT_LIFETIME, **given})
    if not offer.expires or offer.expires <= now:
        raise Problem(422, "`expires` is in the past; it is in Unix seconds", "expires")
    game_id = offer.game_id
    with _randomness():
        locked = vault.lock(master, game_id)
    row = GameRow(
        game_id, operator, as_text(offer), locked, now, offer.expires, format=offer.format_name
    )
    return UnlockedGame(replace(row, weight=weight_with(row, offer, "game")), master, key)


def store_seeds(row: GameRow, receipt: BaseReceipt) -> Done:
    """`receipt` is the offer with the seeds that were just handed in."""
    if row.seeds is None:
        require_open(row)
        return Done(replace(row, seeds=as_text(receipt.player_seeds)), receipt)
    if receipt.player_seeds != row.seed_list:
        raise Problem(409, "this game has other seeds already")
    return Done(row, receipt)


def expire(unlocked: UnlockedGame, read: PlayReader) -> Done:
    """A transaction expires a game that is due before any step, so this one adds nothing."""
    return Done(unlocked.row, unlocked)
