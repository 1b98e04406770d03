"""Scenarios for section 6: honest games, and each way to earn a finding."""

from collections.abc import Iterator, Sequence

from fairdeal.protocol.private.documents import Offer
from fairdeal.protocol.reading import read_value
from fairdeal.protocol.value_types import Json
from vectors.building import (
    GAME,
    GONE,
    KEY,
    OTHER_KEY,
    SEEDS,
    WRONG,
    Game,
    edit,
    scenario,
    seals,
    sign,
)
from vectors.private.building import OWN_PILES, DoctoredLock, PrivateGame

BARE = "no_ticket unsigned"
HIDDEN = "cards_hidden unsigned"
ONLOOKER = f"cards_hidden {BARE}"

PLAIN, SIGNED = PrivateGame(), PrivateGame(key=KEY)
SEALED = PrivateGame(seeds=SEEDS, seals=seals(SEEDS))
REVEALED = PrivateGame(reveal=True)
PLAYED = PrivateGame(game=GAME, play={"won": 1})
STOCK = PrivateGame(deal=[{"to": 0}, {"to": 0, "stock": True}, {"to": "table", "stock": True}])
ONE_ON_THE_TABLE = PrivateGame(deal=[*OWN_PILES[:2], {"to": "table"}])

Row = tuple[str, str, str, Sequence[Json], Sequence[Json]]
"""A name, what it tries, the outcome, the receipts and the tickets."""


def honest() -> Iterator[Row]:
    g, s, sealed = PLAIN, SIGNED, SEALED
    yield "verified", "A seat's last receipt.", f"verified {HIDDEN}", [g.own], [g.ticket]
    yield "verified-signed", "The same, signed.", "verified cards_hidden", [s.own], [s.ticket]
    yield "verified-sealed", "Two seeds.", f"verified {HIDDEN}", [sealed.own], [sealed.ticket]
    yield "onlooker", "The public receipt.", f"consistent {ONLOOKER}", [g.public], []
    parts = [g.offer, g.seeded, *g.steps, g.public]
    yield (
        "step-by-step",
        "A seat's steps, and the public end.",
        f"verified {HIDDEN}",
        parts,
        [g.ticket],
    )
    yield "two-seats", "Together they show all.", "verified unsigned", [g.own, g.other], [g.ticket]
    yield "auditor", "A master needs no proofs.", "verified unsigned", [g.audited], [g.ticket]
    yield "revealed", "A promised master.", f"consistent {BARE}", [REVEALED.public], []
    yield "ticket-saw-nothing", "No `seen`.", f"verified {HIDDEN}", [g.own], [g.bare_ticket]
    short = ONE_ON_THE_TABLE
    yield (
        "pile-unfinished",
        "A pile may be left.",
        f"verified {HIDDEN}",
        [short.own],
        [short.ticket],
    )
    again = edit(g.own, "cards", [*reversed(g.own["cards"]), *g.public["cards"]])
    yield (
        "cards-repeated",
        "Order is free, and a position may recur.",
        f"verified {HIDDEN}",
        [again],
        [g.ticket],
    )
    open_game = Game()
    yield (
        "both-versions",
        "One input.",
        f"verified {HIDDEN}",
        [g.own, open_game.final],
        [g.ticket, open_game.ticket],
    )
    version_1 = open_game.ticket | {"game_id": g.id}
    yield "ticket-of-version-1", "It is ignored.", f"consistent {ONLOOKER}", [g.own], [version_1]
    version_2 = g.ticket | {"game_id": open_game.id}
    yield (
        "ticket-for-version-1",
        "It is ignored.",
        f"consistent {BARE}",
        [open_game.final],
        [version_2],
    )
    second = PrivateGame("another master")
    reused = f"consistent seed_reused no_ticket {HIDDEN}"
    yield "seed-reused", "One seed in two games.", reused, [g.own, second.public], [g.ticket]
    outcome, ticket = f"consistent after_dropped_deal {HIDDEN}", g.ticket | {"after": [second.id]}
    yield "after-dropped-deal", "The ticket lists one.", outcome, [g.own], [ticket]


def partial() -> Iterator[Row]:
    g = PLAIN
    other_seat = PrivateGame(deal=[{"to": 1}])
    about, outcome = "Finished after one card, to another seat.", f"partial no_cards {HIDDEN}"
    yield "no-card-for-the-seat", about, outcome, [other_seat.own], [other_seat.ticket]
    witness = PrivateGame(piles={"seats": [0, 1]}, deal=[{"to": 1}])
    about, outcome = "No card is due to a seat with an empty pile.", f"verified {HIDDEN}"
    yield "no-pile-for-the-seat", about, outcome, [witness.own], [witness.ticket]
    yield "offer-alone", "Nothing is dealt.", f"partial no_cards not_ended {BARE}", [g.offer], []
    yield "not-ended", "The first step.", f"partial not_ended {BARE}", [g.steps[0]], []
    abandoned = edit(g.public, "end.ended", "abandoned")
    yield "ended-early", "It was abandoned.", f"partial ended_early {ONLOOKER}", [abandoned], []
    kept = edit(edit(REVEALED.public, "master", GONE), "cards", GONE)
    outcome = f"partial not_revealed no_cards cards_missing {BARE}"
    yield "not-revealed", "The promised master is kept back.", outcome, [kept], []
    missing = f"partial cards_missing {ONLOOKER}"
    yield "card-skipped", "Position 4 implies 3.", missing, [edit(g.public, "cards.3", GONE)], []
    yield "card-counted", "The end counts one more.", missing, [edit(g.public, "cards.4", GONE)], []
    unproven = edit(g.public, "cards.3.proof", GONE)
    yield "card-unproven", "A label alone.", f"partial card_unproven {ONLOOKER}", [unproven], []
    yield (
        "card-proven-elsewhere",
        "One proof is enough.",
        f"consistent {ONLOOKER}",
        [unproven, g.steps[2]],
        [],
    )
    outcome = f"partial card_unproven card_withheld {HIDDEN}"
    yield "own-cards-absent", "The public receipt, with a ticket.", outcome, [g.public], [g.ticket]
    outcome = f"partial card_withheld {HIDDEN}"
    yield "own-cards-withheld", "The seat saw nothing.", outcome, [g.public], [g.bare_ticket]
    down = edit(unproven, "cards.3.card", GONE)
    yield "table-card-withheld", "It is face down.", f"partial card_withheld {ONLOOKER}", [down], []
    unchecked = f"partial play_not_checked {ONLOOKER}"
    yield "game-without-checker", "Unknown rules.", unchecked, [PLAYED.public], []
    yield "stock-without-game", "Nothing says who gets a stock card.", unchecked, [STOCK.public], []


def _doctored(in_slot: Sequence[int], slot_of: Sequence[int], numbers: Sequence[int]) -> Json:
    """A receipt that opens each slot of a two-card deck as `numbers` says."""
    lock, piles = DoctoredLock(in_slot, slot_of), {"seats": [0], "table": 2, "stock": 0}
    offer: Json = {"commitment": lock.commitment, "deck": ["A", "B"], "piles": piles}
    cards = [
        {
            "position": position,
            "to": "table",
            "card": offer["deck"][numbers[slot]],
            "proof": lock.proof(slot, numbers[slot]),
        }
        for position, slot in enumerate(read_value(Offer, offer).slots(["a seed"]))
    ]
    end = {"card_count": 2, "ended": "finished"}
    return {
        "format": "fairdeal/2",
        "offer": offer,
        "player_seeds": ["a seed"],
        "cards": cards,
        "end": end,
    }


def false_cards() -> Iterator[Row]:
    g, invalid = PLAIN, f"failed proof_invalid {ONLOOKER}"
    proof = g.public["cards"][3]["proof"]
    for name, path, value in [
        ("salt", "salt", WRONG),
        ("by-slot", "by_slot.0", WRONG),
        ("by-card", "by_card.3", WRONG),
        ("too-short", "by_slot", proof["by_slot"][:-1]),
        ("too-long", "by_card", [*proof["by_card"], WRONG]),
        ("empty", "by_card", []),
    ]:
        spoiled = edit(g.public, f"cards.3.proof.{path}", value)
        yield f"proof-{name}", f"Its `{path}` is changed.", invalid, [spoiled], []
    moved = edit(g.public, "cards.3", g.public["cards"][4] | {"position": 3})
    yield "proof-of-another-position", "It opens another slot.", invalid, [moved], []
    with_master = edit(g.public, "cards.3.proof.salt", WRONG) | {"master": g.master}
    outcome = f"failed proof_invalid {BARE}"
    yield "proof-beside-a-master", "It is still checked.", outcome, [with_master], []
    two_aces = _doctored([0, 0], [0, 1], [0, 0])
    yield "one-card-in-two-slots", "Only `by_card` shows it.", outcome, [two_aces], []
    swapped = _doctored([0, 1], [1, 0], [1, 0])
    yield "slot-opened-as-another-card", "Only `by_slot` shows it.", outcome, [swapped], []
    yield (
        "lock-without-a-master",
        "The same tree, filled honestly.",
        f"consistent {BARE}",
        [_doctored([0, 1], [0, 1], [0, 1])],
        [],
    )

    relabelled = edit(g.public, "cards.3.card", g.other_label(3))
    yield (
        "label-not-the-proofs",
        "Another label.",
        f"failed card_mismatch {ONLOOKER}",
        [relabelled],
        [],
    )
    relabelled = edit(g.audited, "cards.3.card", g.other_label(3))
    yield (
        "label-not-the-masters",
        "Another label.",
        f"failed card_mismatch {BARE}",
        [relabelled],
        [],
    )
    face_down = [{"position": c["position"], "to": c["to"]} for c in g.public["cards"]]
    wrong = g.audited | {"master": WRONG, "cards": face_down}
    yield (
        "wrong-master",
        "It locks another deck.",
        f"failed commitment_mismatch {BARE}",
        [wrong],
        [],
    )
    misdealt = f"failed deal_mismatch {ONLOOKER}"
    yield "to-another-seat", "From seat 0's pile.", misdealt, [edit(g.public, "cards.0.to", 1)], []
    yield (
        "board-to-a-seat",
        "From the table's pile.",
        misdealt,
        [edit(g.public, "cards.3.to", 0)],
        [],
    )
    beyond = edit(g.public, "end.card_count", 4)
    yield "card-beyond-end", "Five are stated.", f"failed card_beyond_end {ONLOOKER}", [beyond], []
    outcome = f"failed card_beyond_end cards_missing {ONLOOKER}"
    yield (
        "skipped-and-not-counted",
        "Four are stated, five dealt.",
        outcome,
        [edit(beyond, "cards.3", GONE)],
        [],
    )


def conflicts() -> Iterator[Row]:
    g, conflict = PLAIN, f"failed conflict {ONLOOKER}"
    reseeded = edit(g.seeded, "player_seeds", ["another"])
    yield "two-seed-lists", "Each card uses its own receipt's.", conflict, [g.public, reseeded], []
    expired = edit(g.public, "end.ended", "expired")
    yield "two-ends", "They differ in `ended`.", f"{conflict} ended_early", [g.public, expired], []
    masters = [edit(g.audited, "cards", GONE) | {"master": m} for m in (g.master, WRONG)]
    outcome = f"failed conflict commitment_mismatch cards_missing no_cards {BARE}"
    yield "two-masters", "One is false.", outcome, masters, []
    plays, unchecked = [PLAYED.public, edit(PLAYED.public, "play.won", True)], "play_not_checked"
    yield "two-plays", "True is not 1.", f"{conflict} {unchecked}", plays, []
    plays = [PLAYED.public, edit(PLAYED.public, "play", GONE)]
    yield "play-left-out", "That is no conflict.", f"partial {unchecked} {ONLOOKER}", plays, []
    twice = [STOCK.public, edit(STOCK.public, "cards.1.to", 1)]
    yield "two-recipients", "One stock card for two seats.", f"{conflict} {unchecked}", twice, []
    other = edit(edit(g.public, "cards.3.proof", GONE), "cards.3.card", g.other_label(3))
    yield "two-labels", "One has no proof.", conflict, [g.public, other], []
    again = PrivateGame(seeds=["another"], label="again")
    outcome = f"failed commitment_reused {ONLOOKER}"
    yield "commitment-reused", "One lock for two games.", outcome, [g.public, again.public], []
    broken = edit(SEALED.seeded, "player_seeds.1", "another")
    outcome = f"failed seal_mismatch no_cards not_ended {BARE}"
    yield "seal-mismatch", "A seed is not the sealed one.", outcome, [broken], []
    forged = sign(SIGNED.public, OTHER_KEY)
    yield "forged", "Signed by another key.", "failed signature_invalid", [forged], []
    lie = sign(edit(SIGNED.public, "cards.3.card", SIGNED.other_label(3)))
    yield (
        "signed-lie",
        "This is evidence.",
        "failed card_mismatch cards_hidden no_ticket",
        [lie],
        [],
    )


def against_the_ticket() -> Iterator[Row]:
    g, unexpected = PLAIN, f"failed unexpected_cards {HIDDEN}"
    outcome = f"failed unexpected_seed {HIDDEN}"
    yield (
        "seed-swapped",
        "Another seed.",
        outcome,
        [g.own],
        [g.ticket | {"seed": "the seed that was sent"}],
    )
    ticket = SEALED.bare_ticket | {"seat": 1}
    yield "seat-swapped", "The seed is sealed for seat 0.", outcome, [SEALED.other], [ticket]
    yield "no-such-seat", "Case 1.", unexpected, [g.own], [g.ticket | {"seat": 2}]
    yield "saw-no-pile", "Case 2.", unexpected, [g.own], [g.saw({"position": 7, "to": 1})]
    ticket = STOCK.saw({"position": 5, "to": 1})
    outcome = "failed unexpected_cards play_not_checked unsigned"
    yield "saw-another-recipient", "Case 3, by a receipt.", outcome, [STOCK.own], [ticket]
    outcome = "failed unexpected_cards not_ended unsigned"
    yield (
        "saw-another-owner",
        "Case 3, by the pile.",
        outcome,
        [g.steps[0]],
        [g.saw({"position": 2, "to": 0})],
    )
    ticket = g.saw({"position": 4, "to": "table", "card": g.other_label(4)})
    yield "false-river", "Case 4, by a receipt.", unexpected, [g.own], [ticket]
    ticket = g.saw({"position": 0, "to": 0, "card": g.other_label(0)})
    outcome = "failed unexpected_cards unsigned"
    yield "saw-not-the-masters", "Case 4, by the master.", outcome, [g.audited], [ticket]
    short = ONE_ON_THE_TABLE
    ticket = short.saw({"position": 4, "to": "table"})
    yield "card-denied", "Case 5.", unexpected, [short.own], [ticket]
    ends = [short.own, edit(short.own, "end.card_count", 5)]
    outcome = f"{unexpected} conflict cards_missing"
    yield "card-denied-by-one-end", "Case 5, by the lower count.", outcome, ends, [ticket]
    beyond, outcome = edit(g.own, "end.card_count", 4), f"failed card_beyond_end {HIDDEN}"
    yield "saw-no-more-than-stated", "Not case 5: it adds none.", outcome, [beyond], [g.ticket]
    absent = edit(g.own, "cards.4", GONE)
    outcome = f"partial cards_missing card_unproven {HIDDEN}"
    yield "card-seen-and-counted", "Not case 5: the end counts it.", outcome, [absent], [g.ticket]


def scenarios() -> Iterator[Json]:
    for rows in (honest, partial, false_cards, conflicts, against_the_ticket):
        for row in rows():
            yield scenario(*row)
    yield scenario(
        "no-receipt",
        "A second game's ticket.",
        f"partial no_receipt {ONLOOKER}",
        [PLAIN.public],
        [SEALED.ticket],
        [SEALED.id],
    )
    yield scenario(
        "shuffle-only",
        "The stock's recipients are not judged, as asked.",
        "verified play_not_checked unsigned",
        [STOCK.own],
        [STOCK.ticket],
        shuffle_only=True,
    )
    yield scenario(
        "unexpected-game-and-key",
        "The user expects others.",
        "failed unexpected_game unexpected_key cards_hidden no_ticket",
        [SIGNED.public],
        expect=WRONG,
        keys=[OTHER_KEY.public],
    )
