"""Scenarios for the tables of sections 3 to 5. Each spoils a readable document in one way."""

from collections.abc import Iterator

from fairdeal.protocol.value_types import Json
from vectors.building import GAME, GONE, WRONG, edit, nested, scenario, seals, text
from vectors.private.building import PrivateGame

SMALL = PrivateGame(deal=[{"to": "table"}])
OFFER, DEALT, AUDITED = SMALL.offer, SMALL.public, SMALL.audited
PLAYED = PrivateGame(deal=[], game=GAME, play={}).public
SEALED = PrivateGame(seeds=["a", "b"], seals=seals(["a", "b"])).offer

RECEIPT_EDITS: list[tuple[str, Json, str, object]] = [
    ("piles-missing", OFFER, "offer.piles", GONE),
    ("stock-missing", OFFER, "offer.piles.stock", GONE),
    ("extra-in-piles", OFFER, "offer.piles.burn", 1),
    ("version-1-member", OFFER, "offer.capacity", 1),
    ("seats-empty", OFFER, "offer.piles.seats", []),
    ("seats-65", OFFER, "offer.piles.seats", [0] * 65),
    ("pile-negative", OFFER, "offer.piles.seats.0", -1),
    ("piles-empty", OFFER, "offer.piles", {"seats": [0], "table": 0, "stock": 0}),
    ("piles-past-deck", OFFER, "offer.piles.stock", 3),
    ("seal-past-seats", SEALED, "offer.seals.1.seat", 2),
    ("reveal-false", OFFER, "offer.reveal", False),
    ("reveal-1", OFFER, "offer.reveal", 1),
    ("cards-empty", DEALT, "cards", []),
    ("cards-without-seeds", DEALT, "player_seeds", GONE),
    ("position-negative", DEALT, "cards.0.position", -1),
    ("position-past-piles", DEALT, "cards.0.position", 7),
    ("to-missing", DEALT, "cards.0.to", GONE),
    ("to-stock", DEALT, "cards.0.to", "stock"),
    ("to-true", DEALT, "cards.0.to", True),
    ("to-past-seats", DEALT, "cards.0.to", 2),
    ("card-null", AUDITED, "cards.0.card", None),
    ("extra-in-card", DEALT, "cards.0.face_up", True),
    ("proof-without-card", DEALT, "cards.0.card", GONE),
    ("proof-member-missing", DEALT, "cards.0.proof.by_card", GONE),
    ("extra-in-proof", DEALT, "cards.0.proof.slot", 0),
    ("proof-not-hashes", DEALT, "cards.0.proof.by_slot", ["a"]),
    ("proof-upper-case", DEALT, "cards.0.proof.by_card.1", WRONG.upper()),
    ("proof-with-spaces", DEALT, "cards.0.proof.by_slot.0", WRONG[:62] + "  "),
    ("proof-not-hex", DEALT, "cards.0.proof.by_slot.0", "g" * 64),
    ("proof-unevenly-cut", DEALT, "cards.0.proof.by_slot", [WRONG[:62], WRONG + "00"]),
    ("salt-upper-case", DEALT, "cards.0.proof.salt", WRONG.upper()),
    ("number-an-integer", DEALT, "cards.0.proof.number", 1),
    ("number-unpadded", DEALT, "cards.0.proof.number", "1"),
    ("number-other-digits", DEALT, "cards.0.proof.number", "000\u0661"),
    ("number-with-newline", DEALT, "cards.0.proof.number", "0001\n"),
    ("number-past-deck", DEALT, "cards.0.proof.number", "0007"),
    ("card-count-past-piles", DEALT, "end.card_count", 8),
    ("ended-unknown", DEALT, "end.ended", "folded"),
    ("master-without-end", AUDITED, "end", GONE),
    ("play-without-end", PLAYED, "end", GONE),
    ("play-without-game", DEALT, "play", {}),
    ("depth-33-in-play", PLAYED, "play", nested(32)),
]
TICKET_EDITS: list[tuple[str, str, object]] = [
    ("seat-missing", "seat", GONE),
    ("after-not-ids", "after", [1]),
    ("time-as-text", "time", "0"),
    ("position-4096", "seen.0.position", 4096),
    ("to-missing", "seen.0.to", GONE),
    ("proof-in-seen", "seen.0.proof", DEALT["cards"][0]["proof"]),
]


def scenarios() -> Iterator[Json]:
    for name, receipt, path, value in RECEIPT_EDITS:
        spoiled = text(edit(receipt, path, value))
        yield scenario(f"unreadable-{name}", f"`{path}` is spoiled.", "unreadable", [spoiled])
    for name, path, value in TICKET_EDITS:
        yield scenario(
            f"unreadable-ticket-{name}",
            f"The ticket's `{path}` is spoiled.",
            "unreadable no_ticket unsigned",
            [DEALT],
            [edit(SMALL.ticket, path, value)],
        )
