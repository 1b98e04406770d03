"""Scenarios for the reading rules. Each spoils a readable document in one way."""

from collections.abc import Iterator

from fairdeal.protocol.value_types import Json
from vectors.building import GAME, GONE, KEY, WRONG, Game, edit, nested, scenario, seals, text

FULL = Game(plays=[{"x": 7}], game=GAME).final
SEALED = Game(seeds=["a", "b"], seals=seals(["a", "b"])).offer
PLAIN, SIGNED, UNDEALT = Game(plays=[None]), Game(key=KEY).offer, Game(plays=[None], deal=None)
OFFER = PLAIN.offer

EDITS: list[tuple[str, Json, str, object]] = [
    ("format-unknown", OFFER, "format", "fairdeal/99"),
    ("format-missing", OFFER, "format", GONE),
    *(
        (f"{m}-missing", OFFER, f"offer.{m}", GONE)
        for m in ("commitment", "capacity", "seed_root", "deck")
    ),
    *(
        (f"hand-{m}-missing", FULL, f"hands.0.{m}", GONE)
        for m in ("n", "seed", "deck", "dealer", "dealt", "turned")
    ),
    ("offer-missing", OFFER, "offer", GONE),
    ("deal-member-missing", OFFER, "offer.deal.turned", GONE),
    ("reveal-member-missing", FULL, "reveal.ended", GONE),
    ("extra-in-receipt", OFFER, "note", "x"),
    ("extra-in-offer", OFFER, "offer.note", "x"),
    ("extra-in-deal", OFFER, "offer.deal.note", "x"),
    ("extra-in-seal", SEALED, "offer.seals.0.note", "x"),
    ("extra-in-hand", FULL, "hands.0.note", "x"),
    ("extra-in-reveal", FULL, "reveal.note", "x"),
    ("hash-upper-case", OFFER, "offer.commitment", WRONG.upper()),
    ("hash-with-newline", OFFER, "offer.seed_root", WRONG + "\n"),
    ("hand-seed-short", FULL, "hands.0.seed", WRONG[1:]),
    ("master-long", FULL, "reveal.master", WRONG + "0"),
    ("key-not-hex", OFFER, "offer.operator_key", "g" * 64),
    ("seal-not-a-hash", SEALED, "offer.seals.0.hash", "a"),
    ("proof-not-hashes", FULL, "hands.0.proof", ["a"]),
    ("signature-short", SIGNED, "signature", WRONG),
    ("signature-upper-case", SIGNED, "signature", SIGNED["signature"].upper()),
    ("signature-without-key", OFFER, "signature", SIGNED["signature"]),
    ("capacity-0", OFFER, "offer.capacity", 0),
    ("capacity-4097", OFFER, "offer.capacity", 4097),
    ("capacity-true", OFFER, "offer.capacity", True),
    ("capacity-text", OFFER, "offer.capacity", "3"),
    ("deck-unknown", OFFER, "offer.deck", "tarot78"),
    ("deck-of-1", UNDEALT.offer, "offer.deck", ["A"]),
    ("deck-of-4097", OFFER, "offer.deck", ["A"] * 4097),
    ("card-label-empty", OFFER, "offer.deck.0", ""),
    ("card-label-65", OFFER, "offer.deck.0", "x" * 65),
    ("seats-0", OFFER, "offer.deal.seats", 0),
    ("cards-0", OFFER, "offer.deal.cards", 0),
    ("turned-negative", OFFER, "offer.deal.turned", -1),
    ("first-dealer-negative", OFFER, "offer.deal.first_dealer", -1),
    ("first-dealer-past-seats", OFFER, "offer.deal.first_dealer", 2),
    ("deal-past-deck", OFFER, "offer.deal.turned", 2),
    ("seals-empty", OFFER, "offer.seals", []),
    ("seals-65", UNDEALT.offer, "offer.seals", seals(["a"] * 65)),
    ("seal-seat-negative", SEALED, "offer.seals.0.seat", -1),
    ("seal-seat-repeated", SEALED, "offer.seals.1.seat", 0),
    ("seal-seats-falling", SEALED, "offer.seals", SEALED["offer"]["seals"][::-1]),
    ("seal-seat-past-seats", SEALED, "offer.seals.1.seat", 2),
    ("game-without-name", OFFER, "offer.game", {}),
    ("game-name-empty", OFFER, "offer.game", {"name": ""}),
    ("game-name-number", OFFER, "offer.game", {"name": 1}),
    ("expires-negative", OFFER, "offer.expires", -1),
    ("label-empty", OFFER, "offer.label", ""),
    ("label-257", OFFER, "offer.label", "x" * 257),
    ("seeds-not-a-list", OFFER, "player_seeds", "a"),
    ("seeds-empty", OFFER, "player_seeds", []),
    ("seeds-two-without-seals", OFFER, "player_seeds", ["a", "b"]),
    ("seeds-fewer-than-seals", SEALED, "player_seeds", ["a"]),
    ("seed-empty", OFFER, "player_seeds", [""]),
    ("seed-257", OFFER, "player_seeds", ["x" * 257]),
    ("hands-without-seeds", FULL, "player_seeds", GONE),
    ("hands-empty", FULL, "hands", []),
    ("hand-0", FULL, "hands.0.n", 0),
    ("hand-past-capacity", FULL, "hands.0.n", 4),
    ("hand-deck-of-numbers", FULL, "hands.0.deck", [0, 1, 2, 3, 4]),
    ("dealer-true", FULL, "hands.0.dealer", True),
    ("dealt-flat", FULL, "hands.0.dealt", ["A", "B"]),
    ("dealt-without-deal", FULL, "offer.deal", GONE),
    ("play-without-game", FULL, "offer.game", GONE),
    ("play-not-an-object", FULL, "hands.0.play", []),
    ("hand-count-negative", FULL, "reveal.hand_count", -1),
    ("hand-count-past-capacity", FULL, "reveal.hand_count", 4),
    ("ended-unknown", FULL, "reveal.ended", "won"),
    ("null-member", OFFER, "offer.label", None),
    ("null-game", OFFER, "offer.game", None),
    ("null-play", FULL, "hands.0.play", None),
    ("surrogate-in-seed", OFFER, "player_seeds", ["\ud800"]),
    ("surrogate-in-play", FULL, "hands.0.play.x", "\udc00\ud800"),
    ("surrogate-in-key", FULL, "hands.0.play", {"\udfff": 1}),
    ("depth-33-in-game", FULL, "offer.game", GAME | nested(31)),
    ("depth-33-in-play", FULL, "hands.0.play", nested(30)),
    ("number-too-high", FULL, "hands.0.play.x", 2**53),
    ("number-too-low", FULL, "hands.0.play.x", -(2**53)),
]
RESPELLINGS = [
    ("number-with-point", '"capacity":3', '"capacity":3.0'),
    ("number-with-exponent", '"capacity":3', '"capacity":3e0'),
    ("number-padded", '"capacity":3', '"capacity":03'),
    ("number-minus-zero", '"x":7', '"x":-0'),
    ("number-fraction-in-play", '"x":7', '"x":0.5'),
    ("number-nan", '"x":7', '"x":NaN'),
    ("key-repeated", '"capacity":3', '"capacity":3,"capacity":3'),
    ("key-repeated-by-escape", '"x":7', '"x":7,"\\u0078":7'),
]
TICKET_EDITS: list[tuple[str, str, object]] = [
    ("format-unknown", "format", "fairdeal-ticket/99"),
    ("extra-member", "note", "x"),
    ("extra-in-seen", "seen.0.note", "x"),
    ("game-id-upper-case", "game_id", PLAIN.id.upper()),
    ("seed-missing", "seed", GONE),
    ("seed-empty", "seed", ""),
    ("seed-257", "seed", "x" * 257),
    ("seat-negative", "seat", -1),
    ("seen-without-seat", "seat", GONE),
    ("seen-null", "seen", None),
    ("hand-0", "seen.0.n", 0),
    ("hand-4097", "seen.0.n", 4097),
    ("after-not-a-list", "after", PLAIN.id),
    ("after-not-ids", "after", [PLAIN.id[:12]]),
    ("time-negative", "time", -1),
]


def _about(name: str, path: str, value: object) -> str:
    change = "left out" if value is GONE else "changed"
    return f"{name.replace('-', ' ').capitalize()}: {path} is {change}."


def scenarios() -> Iterator[Json]:
    texts = [
        (name, _about(name, path, value), text(edit(base, path, value)))
        for name, base, path, value in EDITS
    ]
    texts += [
        (name, f"{new} stands for {old}.", text(FULL).replace(old, new))
        for name, old, new in RESPELLINGS
    ]
    texts += [
        ("empty", "The file is empty.", ""),
        ("cut-short", "The last brace is missing.", text(OFFER)[:-1]),
        ("text-after-the-end", "Something follows the document.", text(OFFER) + "x"),
        ("not-an-object", "The document is a text.", '"fairdeal/1"'),
    ]
    for name, about, spoiled in texts:
        yield scenario(f"unreadable-{name.replace('_', '-')}", about, "unreadable", [spoiled])
    ticket = PLAIN.saw(1, PLAIN.final["hands"][0]["dealt"][0])
    for name, path, value in TICKET_EDITS:
        about, outcome = _about(f"ticket-{name}", path, value), "unreadable no_ticket unsigned"
        yield scenario(
            f"unreadable-ticket-{name}", about, outcome, [PLAIN.final], [edit(ticket, path, value)]
        )
