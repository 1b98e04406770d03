"""Scenarios for the choices that an operator may have had left, and for a player's own files."""

from collections.abc import Iterator

from fairdeal.protocol.value_types import Json
from vectors.building import KEY, SEED, WRONG, Game, edit, scenario, seals, text

PLAIN = Game()
CLEAR: Json = PLAIN.ticket | {"after": []}
DROPPED = Game("a dropped deal", seeds=["the seed of a dropped deal"], plays=[])
EARLIER = Game("an earlier game", seeds=["the seed of an earlier game"])


def notes_on_a_ticket() -> Iterator[Json]:
    wide = "\U0001f0a1"
    for name, about, outcome, seed in (
        ("seed-of-15", "Characters are counted, not bytes.", "consistent seed_short", wide * 15),
        ("seed-of-16", "The shortest seed that can be verified.", "verified", "x" * 16),
    ):
        game = Game(seeds=[seed])
        yield scenario(name, about, f"{outcome} unsigned", [game.final], [game.ticket])

    one_seat = {"seats": 1, "cards": 2, "turned": 0, "first_dealer": 0}
    for name, about, outcome, game in (
        ("not-noted", "The operator could choose the seat.", "consistent seat_not_noted", PLAIN),
        ("fixed-by-a-seal", "The seal names the seat.", "verified", Game(seals=seals([SEED]))),
        ("the-only-one", "There is no other seat.", "verified", Game(deal=one_seat)),
        ("in-no-deal", "The offer deals to no seat.", "verified", Game(deal=None)),
    ):
        ticket = {member: value for member, value in game.ticket.items() if member != "seat"}
        yield scenario(f"seat-{name}", about, f"{outcome} unsigned", [game.final], [ticket])

    after_one = PLAIN.ticket | {"after": [DROPPED.id]}
    no_seat = {member: value for member, value in CLEAR.items() if member != "seat"}
    for name, about, outcome, tickets in (
        ("none", "No deal was dropped.", "verified", [CLEAR | {"time": 0}]),
        ("one", "The ticket lists a dropped deal.", "consistent after_dropped_deal", [after_one]),
        (
            "beside-a-clear-ticket",
            "One ticket with no note is enough.",
            "verified after_dropped_deal",
            [after_one, CLEAR],
        ),
        (
            "beside-another-note",
            "Each ticket has a note, though not the same one.",
            "consistent after_dropped_deal seat_not_noted",
            [after_one, no_seat],
        ),
    ):
        yield scenario(f"after-{name}", about, f"{outcome} unsigned", [PLAIN.final], tickets)


def unplayed_tickets() -> Iterator[Json]:
    """The set is partial through the other game, so the codes tell these apart."""
    own, other, alone = PLAIN.ticket, DROPPED.ticket, "partial no_receipt unsigned"
    for name, about, outcome, tickets in (
        (
            "counts",
            "It counts against a plain ticket.",
            f"{alone} after_dropped_deal",
            [own, other],
        ),
        (
            "beside-after",
            "A ticket with after answers for itself.",
            alone,
            [own | {"after": []}, other],
        ),
        (
            "not-with-after",
            "A ticket with after is not unplayed.",
            alone,
            [own, other | {"after": []}],
        ),
        ("not-with-cards", "Nor is one that saw cards.", alone, [own, DROPPED.saw(1, ["A", "B"])]),
    ):
        yield scenario(f"unplayed-{name}", about, outcome, [PLAIN.final], tickets, [DROPPED.id])
    yield scenario(
        "unplayed-despite-a-receipt",
        "A receipt with no hand does not clear it.",
        "partial no_hands after_dropped_deal unsigned",
        [PLAIN.final, DROPPED.final],
        [own, other],
    )
    yield scenario(
        "unplayed-not-with-a-hand",
        "A receipt with a hand does.",
        "verified unsigned",
        [PLAIN.final, EARLIER.final],
        [own, EARLIER.ticket],
    )
    signed = Game("a signed game", seeds=["the seed of a signed game"], key=KEY)
    yield scenario(
        "unplayed-despite-a-forgery",
        "A hand in a receipt that does not count clears nothing.",
        "failed signature_invalid after_dropped_deal unsigned",
        [PLAIN.final, edit(signed.final, "signature", WRONG * 2)],
        [own, signed.ticket],
    )


def own_files() -> Iterator[Json]:
    ticket = CLEAR
    player = ticket | {"format": "fairdeal-player/1"}

    def sitting(*receipts: Json) -> Json:
        game = {"ticket": ticket, "receipts": list(map(text, receipts))}
        return {"format": "fairdeal-sitting/1", "max_dropped": 2, "games": [game]}

    for name, files in (
        ("ticket", [PLAIN.final, ticket]),
        ("player", [PLAIN.final, player]),
        ("sitting", [sitting(PLAIN.final)]),
    ):
        texts, ids = list(map(text, files)), [PLAIN.id]
        about, outcome = "The operator could have put it there.", "consistent no_ticket unsigned"
        yield scenario(f"own-{name}-not-claimed", about, outcome, texts, ids=ids)
        about = "The user says that it is theirs."
        yield scenario(f"own-{name}", about, "verified unsigned", texts, ids=ids, mine=True)
    yield scenario(
        "own-ticket-not-claimed-is-checked",
        "A ticket among the receipts can fail a game.",
        "failed unexpected_seed no_ticket unsigned",
        [PLAIN.final, text(ticket | {"seed": "the seed that was sent"})],
    )
    yield scenario(
        "own-ticket-not-claimed-clears-nothing",
        "The operator's copy of a ticket leaves out a dropped deal.",
        "consistent after_dropped_deal unsigned",
        [PLAIN.final, text(ticket)],
        [ticket | {"after": [DROPPED.id]}],
    )
    yield scenario(
        "damage-ticket-as-a-sittings-receipt",
        "The operator wrote those texts, so none is a ticket.",
        "unreadable unsigned",
        [text(sitting(PLAIN.final, ticket))],
        ids=[PLAIN.id],
        mine=True,
    )


def scenarios() -> Iterator[Json]:
    for group in (notes_on_a_ticket, unplayed_tickets, own_files):
        yield from group()
