"""Small games from fixed masters, and the means to spoil them."""

import json
from collections.abc import Sequence
from copy import deepcopy
from typing import Any

from fairdeal import SigningKey
from fairdeal.protocol.shuffle import digest
from fairdeal.protocol.value_types import Json, canonical
from vectors.dealers import dealer_of

KEY, OTHER_KEY = SigningKey(digest("operator")), SigningKey(digest("another operator"))
WRONG = digest("wrong")
DEAL = {"seats": 2, "cards": 2, "turned": 1, "first_dealer": 1}
GAME = {"name": "example/1"}  # No verifier has a checker for it.
GONE = object()
SEED = "my seed, long enough"
SEEDS = ["the seed of north", "the seed of south"]


def edit(document: Json, path: str, value: object) -> Json:
    """A copy with the value at a dotted path replaced, or removed if `value` is GONE."""
    copy = deepcopy(document)
    place: Any = copy
    *steps, last = (int(step) if step.isdigit() else step for step in path.split("."))
    for step in steps:
        place = place[step]
    if value is GONE:
        del place[last]
    else:
        place[last] = value
    return copy


def sign(receipt: Json, key: SigningKey = KEY) -> Json:
    body = {name: value for name, value in receipt.items() if name != "signature"}
    return body | {"signature": key.sign(canonical(body))}


def game_id(receipt: Json) -> str:
    return digest(f"{receipt['format']}:{canonical(receipt['offer']).decode()}")


def text(document: object) -> str:
    return json.dumps(document, separators=(",", ":"))


def nested(depth: int) -> Json:
    return {"a": nested(depth - 1)} if depth > 1 else {}


def seals(seeds: Sequence[str]) -> list[Json]:
    return [{"seat": seat, "hash": digest(seed)} for seat, seed in enumerate(seeds)]


class Game:
    """Each receipt that an honest operator issues over one game, and a player's ticket."""

    def __init__(
        self,
        secret: str = "master",
        seeds: Sequence[str] = (SEED,),
        plays: Sequence[Json | None] = (None, None),
        key: SigningKey | None = None,
        **terms: object,
    ) -> None:
        usual = {"deck": list("ABCDE"), "capacity": 3, "deal": DEAL}
        master = digest(secret)
        dealer = dealer_of(master, usual | terms, key)
        self.offer, self.seeded = dealer.offer(), dealer.take_seeds(seeds)
        self.hands = []
        for play in plays:
            dealer.deal()
            self.hands.append(dealer.close(play))
        self.final = dealer.reveal()
        self.id = game_id(self.offer)
        self.ticket: Json = {
            "format": "fairdeal-ticket/1",
            "game_id": self.id,
            "seed": seeds[0],
            "seat": 0,
        }

    def saw(self, n: int, cards: Sequence[str], seat: int = 0) -> Json:
        return self.ticket | {"seat": seat, "seen": [{"n": n, "cards": list(cards)}]}


def scenario(
    name: str,
    about: str,
    outcome: str,
    receipts: Sequence[Json | str],
    tickets: Sequence[Json] = (),
    ids: Sequence[str] = (),
    **options: object,
) -> Json:
    """`outcome` is the verdict, then every code. `ids` names the games of receipts given as text.

    Outcomes are worked out from the specification. Nothing here may call the verifier, or the
    vectors would only echo it.
    """
    verdict, *codes = outcome.split()
    games = {game_id(receipt) for receipt in receipts if isinstance(receipt, dict)}
    return {
        "name": name,
        "about": about,
        "receipts": [r if isinstance(r, str) else text(r) for r in receipts],
        "tickets": list(tickets),
        "verdict": verdict,
        "codes": sorted(codes),
        "game_ids": sorted({*games, *ids}),
    } | ({"options": options} if options else {})
