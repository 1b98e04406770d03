"""Each write to a `fairdeal/1` game. `Dealing` has the rules; this makes them safe to repeat."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from msgspec.structs import replace

from fairdeal import registry
from fairdeal.core.errors import OrderError
from fairdeal.core.open.checks import GameRecord, StatedHand
from fairdeal.core.open.dealer_steps import DEFAULT_CAPACITY, Dealing, ending, make_offer
from fairdeal.core.open.documents import Receipt
from fairdeal.core.operator_steps import new_master
from fairdeal.core.signing import SigningKey
from fairdeal.core.value_types import Json, canonical
from fairdeal.inputs.limits import non_texts
from fairdeal.server.games.open_game import OpenGame, decode_plays
from fairdeal.server.http.problems import Problem, invalid, log, unavailable
from fairdeal.server.store.game_rows import GameRow, UnlockedGame, as_text
from fairdeal.server.store.transaction import Check, Done, PlayReader
from fairdeal.server.store.vault import Vault

DEFAULT_LIFETIME = 24 * 60 * 60
# A whole receipt must stay well within what `verify` reads, in bytes and in values.
MAX_WEIGHT = 16 * 2**20
_WEIGHT_OF_A_VALUE = 32
_WEIGHT_OF_SEED_AND_PROOF = 900


@contextmanager
def _refusals(field: str) -> Iterator[None]:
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


def _require_open(row: GameRow) -> None:
    if row.state != "open":
        raise Problem(409, f"the game is over: it is {row.state}")


def _weight_with(row: GameRow, added: object, field: str, more: int = 0) -> int:
    text = as_text(added)
    weight = row.weight + more + len(text.encode()) + _WEIGHT_OF_A_VALUE * non_texts(text)
    if weight > MAX_WEIGHT:
        raise Problem(
            422, "the game's receipt would pass 16 MiB; reveal it and offer another", field
        )
    return weight


def _rules_check(
    game: OpenGame,
    read: PlayReader,
    last: int,
    play: Json | None,
    field: str,
    revealed: bool = False,
) -> Check | None:
    """None if the game has no checker. `play` is the record of hand `last`, if it is new."""
    offer = game.offer
    installed, checker = registry.game_of(offer), registry.checker(offer)
    if not installed or not checker:
        return None
    back = installed.looks_back
    first = 1 if back is None else max(1, last - back)
    texts = read(first, last) if last else {}

    def check() -> None:
        plays = decode_plays(texts)
        if play is not None:
            plays[last] = play
        dealing = game.at(0, hand_is_open=False)
        hands = tuple(
            StatedHand(dealing.hand(n, plays.get(n)), dealing.player_seed)
            for n in range(first, last + 1)
        )
        for finding in checker(GameRecord(offer, hands, last, revealed)):
            if finding.weight == "fail":
                raise Problem(422, f"{finding.code}: {finding.message}", field)

    return check


def create(terms: Json, operator: str, vault: Vault, key: SigningKey, now: int) -> Done:
    given = {name: value for name, value in terms.items() if value is not None}
    defaults = {"capacity": DEFAULT_CAPACITY, "expires": now + DEFAULT_LIFETIME}
    with _randomness():
        master = new_master()
    with _refusals("deck"):
        offer = make_offer(master, defaults | given, key)
    if not offer.expires or offer.expires <= now:
        raise Problem(422, "`expires` is in the past; it is in Unix seconds", "expires")
    game_id = offer.game_id
    with _randomness():
        locked = vault.lock(master, game_id)
    row = GameRow(game_id, operator, as_text(offer), locked, now, offer.expires)
    row = replace(row, weight=_weight_with(row, offer, "game"))
    game = OpenGame(UnlockedGame(row, master, key))
    check = _rules_check(game, lambda first, last: {}, 0, None, "game")
    return Done(row, game.at(0, hand_is_open=False).offer_receipt(), check=check)


def offer_again(unlocked: UnlockedGame) -> Receipt:
    return OpenGame(unlocked).at(0, hand_is_open=False).offer_receipt()


def take_seeds(seeds: object, unlocked: UnlockedGame, read: PlayReader) -> Done:
    game, row = OpenGame(unlocked), unlocked.row
    with _refusals("player_seeds"):
        receipt = Dealing(game.master, game.offer, game.key).take_seeds(seeds)
    if game.seeds is None:
        _require_open(row)
        return Done(replace(row, seeds=as_text(receipt.player_seeds)), receipt)
    if receipt.player_seeds != game.seeds:
        raise Problem(409, "this game has other seeds already")
    return Done(row, receipt)


def deal(n: int, unlocked: UnlockedGame, read: PlayReader) -> Done:
    game, row = OpenGame(unlocked), unlocked.row
    if 1 <= n <= row.dealt:
        return Done(row, game.at(n - 1, hand_is_open=False).deal())
    _require_open(row)
    with _refusals("n"):
        cards = game.at(row.closed, row.dealing).deal()
    if cards.n != n:
        raise Problem(409, f"the next hand is {cards.n}")
    check = _rules_check(game, read, n, None, "n")
    weight = _weight_with(row, cards, "n", _WEIGHT_OF_SEED_AND_PROOF)
    return Done(replace(row, dealing=True, weight=weight), cards, check=check)


def close(n: int, given: object, unlocked: UnlockedGame, read: PlayReader) -> Done:
    game, row = OpenGame(unlocked), unlocked.row
    repeated = 1 <= n <= row.closed
    if not repeated:
        _require_open(row)
        if (n, row.dealing) != (row.closed + 1, True):
            raise Problem(409, f"hand {n} is not open")
    dealing = game.at(n - 1, hand_is_open=True)
    with _refusals("play"):
        receipt = dealing.close(given)
    play = dealing.plays[-1]
    if repeated:
        if canonical(play) != canonical(decode_plays(read(n, n)).get(n)):
            raise Problem(409, f"hand {n} was closed with another `play`")
        return Done(row, receipt)
    check = _rules_check(game, read, n, play, "play")
    weight = row.weight if play is None else _weight_with(row, play, "play")
    return Done(replace(row, closed=n, dealing=False, weight=weight), receipt, play, check)


def reveal(asked: Any, unlocked: UnlockedGame, read: PlayReader) -> Done:
    """A whole receipt can be long, so the answer is the game, written out after the commit."""
    row = unlocked.row
    with _refusals("ended"):
        state = ending(asked, row.dealing)
    if state == row.state:
        return Done(row, unlocked)
    _require_open(row)
    check = _rules_check(OpenGame(unlocked), read, row.dealt, None, "ended", revealed=True)
    row = replace(row, state=state)
    return Done(row, replace(unlocked, row=row), check=check)


def expire(unlocked: UnlockedGame, read: PlayReader) -> Done:
    """A transaction expires a game that is due before any step, so this one adds nothing."""
    return Done(unlocked.row, unlocked)
