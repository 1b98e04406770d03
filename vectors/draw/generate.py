"""Writes this folder's derivations.json and scenarios/: `python -m vectors.draw.generate`."""

from collections.abc import Iterator
from pathlib import Path

from fairdeal.protocol.draw import beacon
from fairdeal.protocol.draw.documents import Draw
from fairdeal.protocol.formats import read_document
from fairdeal.protocol.shuffle import sha256
from fairdeal.protocol.value_types import Json, canonical
from vectors.draw import cases
from vectors.draw.building import DUE, ROUND, SIGNATURE, announcement, result
from vectors.generate import files_of, write

FOLDER = Path(__file__).parent


def _orders() -> Iterator[Json]:
    announcements = {
        "five names": announcement(),
        "repeated names": announcement("AABABCA", 7),
        "distinct": announcement("AABABCA", 3, distinct=True),
        "escapes": announcement(
            ['"\\', "\u00e9", "e\u0301", "\U0001f3c6", "\n\x7f"], label="\u20ac"
        ),
    }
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
    known = {"rounds": [the_round], "orders": list(_orders()), "sizes": list(_sizes())}
    return files_of(known, [*cases.findings(), *cases.unreadable()])


if __name__ == "__main__":
    write(FOLDER, files())
