"""What the writes to games of every format share."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from fairdeal.issue.operator_steps import AnyOffer, AnyReceipt, new_master
from fairdeal.protocol.errors import OrderError
from fairdeal.protocol.findings import Finding
from fairdeal.protocol.signing import SigningKey
from fairdeal.protocol.value_types import Json
from fairdeal.service.games.stored_game import StoredGame
from fairdeal.service.problems import Problem, invalid, log, unavailable
from fairdeal.service.store.game_rows import GameRow, UnlockedGame, as_text
from fairdeal.service.store.transaction import Done, PlayReader
from fairdeal.service.store.vault import Vault

DEFAULT_LIFETIME = 24 * 60 * 60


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


def create(
    game_type: type[StoredGame[AnyOffer, AnyReceipt]],
    terms: Json,
    operator: str,
    vault: Vault,
    key: SigningKey,
    now: int,
) -> Done[AnyReceipt]:
    given = {name: value for name, value in terms.items() if value is not None}
    with _randomness():
        master = new_master()
    with refusals("deck"):
        offer = game_type.make_offer(master, {"expires": now + DEFAULT_LIFETIME, **given}, key)
    if not offer.expires or offer.expires <= now:
        raise Problem(422, "`expires` is in the past; it is in Unix seconds", "expires")
    game_id = offer.game_id
    with _randomness():
        locked = vault.lock(master, game_id)
    row = GameRow(
        game_id, operator, as_text(offer), locked, now, offer.expires, format=offer.format_name
    )
    game = game_type(UnlockedGame(row, master, key))
    row = replace(row, weight=game.weight_with(offer, "game"))
    return Done(row, game.as_offered().offer_receipt(), check=game.offer_check())


def take_seeds(
    game_type: type[StoredGame[AnyOffer, AnyReceipt]],
    seeds: object,
    unlocked: UnlockedGame,
    read: PlayReader,
) -> Done[AnyReceipt]:
    game, row = game_type(unlocked), unlocked.row
    with refusals("player_seeds"):
        receipt = game.as_offered().take_seeds(seeds)
    if row.seeds is None:
        require_open(row)
        return Done(replace(row, seeds=as_text(receipt.player_seeds)), receipt)
    if receipt.player_seeds != row.seed_list:
        raise Problem(409, "this game has other seeds already")
    return Done(row, receipt)


def expire(unlocked: UnlockedGame, read: PlayReader) -> Done[UnlockedGame]:
    """A transaction expires a game that is due before any write, so this one adds nothing."""
    return Done(unlocked.row, unlocked)
