"""Draws for the vectors and tests, all decided by one real round of drand."""

from collections.abc import Sequence

from fairdeal.protocol.draw.documents import Draw
from fairdeal.protocol.formats import read_document
from fairdeal.protocol.value_types import Json

# Round 42 of quicknet, from drand's documentation (docs.drand.love, "Our HTTP API").
ROUND = 42
DUE = 1692803490  # 2023-08-23 15:11:30 UTC
SIGNATURE = (
    "95a9f9f5b231b7714de1553105d8ffdf3dcda24cfdb1e689"
    "319bccf79a9c8ce430a91b811fbfaf763900bc998b5d686a"
)
IN_TIME = "2023-08-23T15:11:29Z"
NAMES = ("A", "B", "C", "D", "E")


def announcement(entries: Sequence[str] = NAMES, count: int = 2, **terms: object) -> Json:
    offer = {"entries": list(entries), "count": count, "beacon": "quicknet", "round": ROUND}
    return {"format": "fairdeal-draw/1", "offer": offer | terms}


def announcement2(
    entries: Sequence[str] = NAMES,
    prizes: Sequence[tuple[str, int]] = (("Winner", 2),),
    **terms: object,
) -> Json:
    listed = [{"name": name, "count": count} for name, count in prizes]
    offer = {"entries": list(entries), "prizes": listed, "beacon": "quicknet", "round": ROUND}
    return {"format": "fairdeal-draw/2", "offer": offer | terms}


def result(announced: Json, signature: str = SIGNATURE) -> Json:
    """With the winners that this signature gives, whether or not it is the round's."""
    winners = read_document(Draw, announced).offer.winners(signature)
    return announced | {"beacon_signature": signature, "winners": [w.json() for w in winners]}
