"""Writes this folder's derivations.json and scenarios/: `python -m vectors.draw.generate`."""

from collections.abc import Iterator
from pathlib import Path

from fairdeal.protocol.draw import beacon
from fairdeal.protocol.draw.documents import Draw
from fairdeal.protocol.formats import read_document
from fairdeal.protocol.shuffle import sha256
from fairdeal.protocol.value_types import Json, canonical
from vectors.draw import cases, cases_2
from vectors.draw.building import DUE, ROUND, SIGNATURE, announcement, announcement2, result
from vectors.generate import files_of, write

FOLDER = Path(__file__).parent


def _version_1() -> dict[str, Json]:
    return {
        "five names": announcement(),
        "repeated names": announcement("AABABCA", 7),
        "distinct": announcement("AABABCA", 3, distinct=True),
        "escapes": announcement(
            ['"\\', "\u00e9", "e\u0301", "\U0001f3c6", "\n\x7f"], label="\u20ac"
        ),
    }


def _version_2() -> dict[str, Json]:
    return {
        "one chance each": announcement2(),
        "chances": announcement2("ABC", [("Winner", 6)], chances=[2, 1, 3]),
        "prizes, and distinct": cases_2.ANNOUNCED,
        "two-byte values": announcement2("ABC", [("\u20ac", 9)], chances=[100, 100, 57]),
        "four-byte values": announcement2("ABC", [("x", 9)], chances=[30_000, 30_000, 5_537]),
    }


def _orders(announcements: dict[str, Json]) -> Iterator[Json]:
    for name, announced in announcements.items():
        offer = read_document(Draw, announced).offer
        yield {
            "name": name,
            "offer": announced["offer"],
            "jcs": canonical(announced["offer"]).decode(),
            "draw_id": offer.draw_id,
            "winners": result(announced)["winners"],
        }


def _sizes() -> Iterator[Json]:
    """Each side of both changes of width, and a list large enough to reject four-byte values."""
    for size in (256, 257, 65_536, 65_537, 300_000):
        offer = read_document(Draw, announcement([str(i) for i in range(size)], 10)).offer
        yield {"size": size, "draw_id": offer.draw_id, "first_ten": offer.order(SIGNATURE)[:10]}


def files() -> dict[str, str]:
    the_round = {
        "round": ROUND,
        "due": DUE,
        "message": sha256(ROUND.to_bytes(8, "big")).hex(),
        "signature": SIGNATURE,
        "randomness": beacon.randomness(SIGNATURE),
    }
    known = {
        "rounds": [the_round],
        "orders": list(_orders(_version_1())),
        "sizes": list(_sizes()),
        "orders_2": list(_orders(_version_2())),
    }
    scenarios = [*cases.findings(), *cases.unreadable(), *cases_2.findings(), *cases_2.unreadable()]
    return files_of(known, scenarios)


if __name__ == "__main__":
    write(FOLDER, files())
