"""Each write to a game. `Dealer` rules on it; what is added here is that it may be repeated."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from fairdeal import registry
from fairdeal.core.findings import GameRecord
from fairdeal.core.open.dealer import Dealer, OrderError, ending, make_hand, make_offer, new_master
from fairdeal.core.open.documents import Json, canonical
from fairdeal.core.secret import HidesSecrets
from fairdeal.core.signing import SigningKey
from fairdeal.inputs.limits import non_texts
from fairdeal.server.http.problems import Problem, invalid, log, unavailable
from fairdeal.server.store.game_rows import Stored, Unlocked, as_text, decode_plays
from fairdeal.server.store.vault import Vault

DEFAULT_CAPACITY = 32
DEFAULT_LIFETIME = 24 * 60 * 60
# A whole receipt must stay well within what `verify` reads, in bytes and in values.
MAX_WEIGHT = 16 * 2**20
_WEIGHT_OF_A_VALUE = 32
_WEIGHT_OF_SEED_AND_PROOF = 900

PlayReader = Callable[[int, int], dict[int, str]]
"""The plays that a game has from one hand to another, as JSON text."""


Check = Callable[[], None]
"""Raises `Problem` for a write that the game's own checker would fail. It may be slow."""


class Done(HidesSecrets, Struct, frozen=True):
    row: Stored
    answer: Any
    play: Json | None = None  # of the hand that this step closed
    check: Check | None = None  # must pass before `row` is stored


Step = Callable[[Unlocked, PlayReader], Done]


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


def _require_open(row: Stored) -> None:
    if row.state != "open":
        raise Problem(409, f"the game is over: it is {row.state}")


def _heavier(row: Stored, added: object, field: str, more: int = 0) -> int:
    text = as_text(added)
    weight = row.weight + more + len(text.encode()) + _WEIGHT_OF_A_VALUE * non_texts(text)
    if weight > MAX_WEIGHT:
        raise Problem(
            422, "the game's receipt would pass 16 MiB; reveal it and offer another", field
        )
    return weight


def _rules_check(
    game: Unlocked,
    read: PlayReader,
    last: int,
    play: Json | None,
    field: str,
    revealed: bool = False,
) -> Check | None:
    """None if the game has no checker. `play` is the record of hand `last`, if it is new."""
    offer = game.offer
    if not offer.game or not (checker := registry.checker(offer.game["name"])):
        return None
    back = registry.installed()[offer.game["name"]].looks_back
    first = 1 if back is None else max(1, last - back)
    texts = read(first, last) if last else {}

    def check() -> None:
        plays = decode_plays(texts)
        if play is not None:
            plays[last] = play
        seeds = game.seeds or ()
        hands = tuple(
            (make_hand(offer, game.master, seeds, n, plays.get(n)), offer.player_seed(seeds))
            for n in range(first, last + 1)
        )
        for finding in checker(GameRecord(offer, hands, last, revealed)):
            if finding.weight == "fail":
                raise Problem(422, f"{finding.code}: {finding.message}", field)

    return check


def create(terms: Json, operator: str, key: SigningKey, vault: Vault, now: int) -> Done:
    given = {name: value for name, value in terms.items() if value is not None}
    defaults = {"capacity": DEFAULT_CAPACITY, "expires": now + DEFAULT_LIFETIME}
    with _randomness():
        master = new_master()
    with _refusals("deck"):
        offer = make_offer(master, {**defaults, **given, "operator_key": key.public})
    if not offer.expires or offer.expires <= now:
        raise Problem(422, "`expires` is in the past; it is in Unix seconds", "expires")
    dealer = Dealer.resume(master, offer, key)
    game_id = dealer.game_id
    with _randomness():
        locked = vault.lock(master, game_id)
    row = Stored(game_id, operator, as_text(offer), locked, now, offer.expires)
    check = _rules_check(Unlocked(row, offer, master, key), lambda first, last: {}, 0, None, "game")
    return Done(replace(row, weight=_heavier(row, offer, "game")), offered(dealer), check=check)


def offered(dealer: Dealer) -> Json:
    return {"game_id": dealer.game_id, "receipt": dealer.offer()}


def take_seeds(seeds: Any, game: Unlocked, read: PlayReader) -> Done:
    row = game.row
    with _refusals("player_seeds"):
        receipt = Dealer.resume(game.master, game.offer, game.key).take_seeds(seeds)
    if row.seeds is None:
        _require_open(row)
        return Done(replace(row, seeds=as_text(seeds)), receipt)
    if list(seeds) != game.seeds:
        raise Problem(409, "this game has other seeds already")
    return Done(row, receipt)


def deal(n: int, game: Unlocked, read: PlayReader) -> Done:
    row = game.row
    if 1 <= n <= row.closed + row.dealing:
        return Done(row, game.dealer(n - 1, False).deal())
    _require_open(row)
    with _refusals("n"):
        cards = game.dealer(row.closed, row.dealing).deal()
    if cards.n != n:
        raise Problem(409, f"the next hand is {cards.n}")
    check = _rules_check(game, read, n, None, "n")
    weight = _heavier(row, cards, "n", _WEIGHT_OF_SEED_AND_PROOF)
    return Done(replace(row, dealing=True, weight=weight), cards, check=check)


def close(n: int, play: Any, game: Unlocked, read: PlayReader) -> Done:
    row = game.row
    repeated = 1 <= n <= row.closed
    if not repeated:
        _require_open(row)
        if (n, row.dealing) != (row.closed + 1, True):
            raise Problem(409, f"hand {n} is not open")
    with _refusals("play"):
        receipt = game.dealer(n - 1, True).close(play)
    play = receipt["hands"][0].get("play")
    if repeated:
        if canonical(play) != canonical(decode_plays(read(n, n)).get(n)):
            raise Problem(409, f"hand {n} was closed with another `play`")
        return Done(row, receipt)
    check = _rules_check(game, read, n, play, "play")
    weight = row.weight if play is None else _heavier(row, play, "play")
    return Done(replace(row, closed=n, dealing=False, weight=weight), receipt, play, check)


def reveal(asked: Any, game: Unlocked, read: PlayReader) -> Done:
    """A whole receipt can be long, so the answer is the game, written out after the commit."""
    with _refusals("ended"):
        state = ending(asked, game.row.dealing)
    if state == game.row.state:
        return Done(game.row, game)
    _require_open(game.row)
    check = _rules_check(
        game, read, game.row.closed + game.row.dealing, None, "ended", revealed=True
    )
    game.row = replace(game.row, state=state)
    return Done(game.row, game, check=check)


def expire(game: Unlocked, read: PlayReader) -> Done:
    """The ledger expires a game that is due before any step, so this one adds nothing."""
    return Done(game.row, game)
