"""The scenarios of `fairdeal-draw/2`: its chances and prizes, and the rules for reading them."""

from collections.abc import Iterator

from fairdeal.protocol.value_types import Json
from vectors.building import GONE, edit, game_id, scenario, text
from vectors.draw.building import IN_TIME, announcement, announcement2, result
from vectors.draw.cases import FALSE_SIGNATURES

PRIZES = [("Bike", 1), ("Voucher", 2), ("Reserve", 1)]
ANNOUNCED = announcement2(prizes=PRIZES, chances=[2, 1, 3, 10, 4], distinct=True)
RESULT = result(ANNOUNCED)
ID = game_id(ANNOUNCED)


def _honest() -> Iterator[Json]:
    passes, waits = "consistent no_ticket", "partial no_ticket not_drawn"
    yield scenario("v2-consistent", "A result and its announcement.", passes, [RESULT, ANNOUNCED])
    yield scenario("v2-announcement", "No winners yet.", waits, [ANNOUNCED])
    about = "The id was seen a second before the round."
    yield scenario("v2-verified", about, "verified", [RESULT], expect=ID, announced=IN_TIME)
    about = "The same names in both versions are two draws."
    yield scenario("v2-beside-version-1", about, passes, [RESULT, result(announcement())])
    limits = {
        "no-chances": announcement2(prizes=[("Pick", 5)]),
        "chances-all-1": announcement2(chances=[1] * 5),
        "every-chance-wins": announcement2("AB", [("x", 5)], chances=[4, 1]),
        "every-entry-wins": announcement2("AB", [("x", 2)], chances=[400, 1], distinct=True),
        "one-prize-name-twice": announcement2(prizes=[("x", 1), ("y", 1), ("x", 1)]),
        "different-by-characters": announcement2(["\u00e9", "e\u0301", "\u00c9"]),
        "longest-prize": announcement2(prizes=[("\U0001f3c6" * 128, 1)]),
    }
    for name, announced in limits.items():
        yield scenario(f"v2-boundary-{name}", "At a limit.", passes, [result(announced)])
    largest = {
        "a-million-chances": announcement2("AB", chances=[999_999, 1]),
        "1000-prizes": announcement2("AB", [("x", 1)] * 1000, chances=[999, 1]),
    }
    for name, announced in largest.items():
        yield scenario(f"v2-boundary-{name}", "At a limit.", waits, [announced])


def _false() -> Iterator[Json]:
    first, second, *rest = RESULT["winners"]
    wrong_winners = {
        "prizes-exchanged": [first | {"prize": "Voucher"}, second | {"prize": "Bike"}, *rest],
        "prize-empty": [first | {"prize": ""}, second, *rest],
        "swapped": [second | {"prize": "Bike"}, first | {"prize": "Voucher"}, *rest],
        "no-reserve": RESULT["winners"][:-1],
    }
    mismatch = "failed no_ticket winners_mismatch"
    for name, winners in wrong_winners.items():
        stated = RESULT | {"winners": winners}
        yield scenario(f"v2-winners-{name}", "These are not the winners.", mismatch, [stated])
    about = "The winners follow from this signature, which is not the round's."
    forged = result(ANNOUNCED, FALSE_SIGNATURES["negated"])
    yield scenario("v2-signature-negated", about, "failed beacon_invalid no_ticket", [forged])
    changes = {"chances": ("offer.chances.1", 9), "prize": ("offer.prizes.0.name", "Bell")}
    for name, change in changes.items():
        yield scenario(
            f"v2-changed-{name}",
            "The offer was changed after the id was seen.",
            "failed no_ticket unexpected_game",
            [result(edit(ANNOUNCED, *change))],
            expect=ID,
            announced=IN_TIME,
        )


def findings() -> Iterator[Json]:
    yield from _honest()
    yield from _false()


def unreadable() -> Iterator[Json]:
    def offer(prizes: list[tuple[str, int]], **terms: object) -> tuple[str, Json]:
        return "offer", announcement2("AB", prizes, **terms)["offer"]

    changes: dict[str, tuple[str, object]] = {
        "entry-twice": ("offer.entries.1", "A"),
        "count": ("offer.count", 4),
        "distinct-false": ("offer.distinct", False),
        "chances-0": ("offer.chances.0", 0),
        "chances-true": ("offer.chances.0", True),
        "chances-null": ("offer.chances", None),
        "chances-empty": ("offer.chances", []),
        "chances-too-few": ("offer.chances", [1] * 4),
        "chances-too-many": ("offer.chances", [1] * 6),
        "chances-past-a-million": offer([("x", 1)], chances=[1_000_000, 1]),
        "prizes-missing": ("offer.prizes", GONE),
        "prizes-empty": ("offer.prizes", []),
        "prizes-1001": offer([("x", 1)] * 1001, chances=[1000, 1]),
        "prizes-past-entries": ("offer.prizes.1.count", 4),
        "prizes-past-chances": offer([("x", 3), ("y", 3)], chances=[4, 1]),
        "prizes-past-entries-with-no-chances": offer([("x", 3)]),
        "prize-count-0": ("offer.prizes.0.count", 0),
        "prize-count-missing": ("offer.prizes.0.count", GONE),
        "prize-name-empty": ("offer.prizes.0.name", ""),
        "prize-name-long": ("offer.prizes.0.name", "x" * 129),
        "prize-extra": ("offer.prizes.0.value", 1),
        "winner-with-no-prize": ("winners.0.prize", GONE),
        "winner-prize-a-number": ("winners.0.prize", 0),
        "as-version-1": ("format", "fairdeal-draw/1"),
    }
    for name, change in changes.items():
        document = text(edit(RESULT, *change))
        yield scenario(
            f"unreadable-v2-{name}", "It breaks a reading rule.", "unreadable", [document]
        )
