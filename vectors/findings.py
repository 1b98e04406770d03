"""Scenarios for section 7: honest games, and each way to earn a finding."""

import hashlib
import json
from collections.abc import Iterator
from itertools import count

from fairdeal.protocol.value_types import Json, canonical
from vectors.building import (
    GAME,
    GONE,
    KEY,
    OTHER_KEY,
    SEED,
    SEEDS,
    WRONG,
    Game,
    edit,
    nested,
    scenario,
    seals,
    sign,
    text,
)

BARE = "no_ticket unsigned"
LUCKY = "always my lucky seed"
P = 2**255 - 19
L = 2**252 + 27742317777372353535851937790883648493
WEAK_KEYS = {
    "zero": (0).to_bytes(32, "little"),
    "one": (1).to_bytes(32, "little"),
    "p-minus-one": (P - 1).to_bytes(32, "little"),
    "p": P.to_bytes(32, "little"),
    "p-plus-one": (P + 1).to_bytes(32, "little"),
    "order-eight-a": bytes.fromhex(
        "26e8958fc2b227b045c3f489f2ef98f0d5dfac05d3c63339b13802886d53fc05"
    ),
    "order-eight-b": bytes.fromhex(
        "c7176a703d4dd84fba3c0b760d10670f2a2053fa2c39ccc64ec7fd7792ac037a"
    ),
}

PLAIN, SIGNED = Game(), Game(key=KEY)
SEALED = Game(seeds=SEEDS, seals=seals(SEEDS))
PLAYED = Game(plays=[{"won": 1}], game=GAME)


def honest() -> Iterator[Json]:
    g, s = PLAIN, SIGNED
    yield scenario(
        "consistent", "A whole game, with no ticket or key.", f"consistent {BARE}", [g.final]
    )
    yield scenario(
        "verified", "A whole signed game, with its ticket.", "verified", [s.final], [s.ticket]
    )
    every = [s.final, *s.hands[::-1], s.seeded, s.offer, s.final]
    yield scenario(
        "every-receipt",
        "All the receipts of a game, backwards, one of them twice.",
        "verified",
        every,
        [s.ticket] * 2,
    )
    yield scenario(
        "reveal-apart",
        "The hands and the reveal come in different receipts.",
        f"consistent {BARE}",
        [*g.hands, g.offer | {"reveal": g.final["reveal"]}],
    )
    hands = [*g.final["hands"][::-1], *g.hands[0]["hands"]]
    yield scenario(
        "hand-listed-twice",
        "Hands out of order; one is there with and without its proof.",
        f"consistent {BARE}",
        [g.final | {"hands": hands}],
    )
    respelled = (
        json.dumps(s.final, indent="\t", sort_keys=True)
        .replace("\n", "\r\n")
        .replace("my seed", "\\u006dy seed")
    )
    yield scenario(
        "respelled",
        "Other spacing, member order and escapes leave the signature valid.",
        "consistent no_ticket",
        [respelled],
        ids=[s.id],
    )
    yield scenario(
        "array-of-receipts",
        "A file may hold an array of documents.",
        f"consistent {BARE}",
        [text([g.offer, g.final])],
        ids=[g.id],
    )
    yield scenario(
        "sealed",
        "Two sealed seeds; the ticket names its seat.",
        "verified unsigned",
        [SEALED.final],
        [SEALED.ticket],
    )
    yield scenario(
        "sealed-ticket-without-seat",
        "With no seat, a ticket's seed may be any that is listed.",
        "verified unsigned",
        [SEALED.final],
        [edit(SEALED.ticket, "seat", GONE) | {"seed": SEEDS[1]}],
    )
    seen = g.saw(1, g.final["hands"][0]["dealt"][0][::-1])
    yield scenario(
        "cards-seen-in-another-order",
        "A ticket's cards are compared in any order.",
        "verified unsigned",
        [g.final],
        [seen],
    )
    yield scenario(
        "expected-game-and-key",
        "The game and its key are among those the user expects.",
        "consistent no_ticket",
        [s.final],
        expect=s.id,
        keys=[OTHER_KEY.public, KEY.public],
    )
    yield scenario(
        "shuffle-only",
        "Asked to check the shuffle only, play_not_checked is a note.",
        f"consistent play_not_checked {BARE}",
        [PLAYED.final],
        shuffle_only=True,
    )


def boundaries() -> Iterator[Json]:
    wide, most = "\U0001f0a1", 2**53 - 1
    many = [f"the seed of seat {seat}" for seat in range(64)]
    free: Json = {"null": None, "true": True, "most": most, "least": -most, "zero": 0, "": []}
    one = [None]
    games = {
        "capacity-1": ("The tree is one leaf, so the proof is empty.", Game(plays=one, capacity=1)),
        "capacity-4096": ("The greatest capacity.", Game(plays=one, capacity=4096)),
        "capacity-used-up": ("The last hand, whose proof is shorter.", Game(plays=one * 3)),
        "two-cards-no-deal": (
            "The smallest deck.",
            Game(plays=one, deck=["heads", "tails"], deal=None),
        ),
        "repeated-labels": ("Labels may repeat.", Game(plays=one, deck=list("AABBB"))),
        "euchre24": (
            "A named deck.",
            Game(
                plays=one,
                deck="euchre24",
                deal={"seats": 4, "cards": 5, "turned": 1, "first_dealer": 3},
            ),
        ),
        "standard52": ("The other named deck.", Game(plays=one, deck="standard52", deal=None)),
        "one-seat-none-turned": (
            "One seat takes every card.",
            Game(plays=one, deal={"seats": 1, "cards": 5, "turned": 0, "first_dealer": 0}),
        ),
        "one-seal": (
            "Even one seal makes the player seed a hash.",
            Game(plays=one, seals=seals([SEED])),
        ),
        "64-seals": (
            "The most seals, with no deal.",
            Game(seeds=many, plays=one, seals=seals(many), deal=None),
        ),
        "longest-seed": (
            "256 code points, each two UTF-16 units.",
            Game(seeds=[wide * 256], plays=one),
        ),
        "longest-labels": (
            "Labels count code points too.",
            Game(plays=one, deck=[wide + "x" * 63, "y"], deal=None, label=wide + "x" * 255),
        ),
        "seed-kept-as-typed": (
            "A seed is neither trimmed nor normalised.",
            Game(seeds=[' as typed, e\u0301:1\x00"\\\n'], plays=one),
        ),
        "expires-0": ("A time long past changes nothing.", Game(plays=one, expires=0)),
        "free-values": (
            "Nulls and the extreme integers in game and play.",
            Game(plays=[free], game=GAME | free, expires=most),
        ),
        "depth-32": (
            "Both game and play reach depth 32.",
            Game(plays=[nested(29)], game=GAME | nested(30)),
        ),
        "key-order": (
            "Keys sort by UTF-16 unit, and digits as text.",
            Game(plays=[{}], game=GAME | {"\ufb33": 1, wide: 2, "10": 3, "9": 4}),
        ),
    }
    for name, (about, g) in games.items():
        receipts = [g.hands[-1], g.final]
        if "game" in g.offer["offer"]:
            yield scenario(
                f"boundary-{name}",
                about,
                "verified unsigned play_not_checked",
                receipts,
                [g.ticket],
                shuffle_only=True,
            )
        else:
            yield scenario(f"boundary-{name}", about, "verified unsigned", receipts, [g.ticket])
    yield scenario(
        "boundary-nothing-seen",
        "A ticket's seen may be empty.",
        "verified unsigned",
        [PLAIN.final],
        [PLAIN.ticket | {"seen": []}],
    )


def false_statements() -> Iterator[Json]:
    g = PLAIN
    hand = g.final["hands"][0]
    other_hands = Game("another master").final["hands"]
    for name, about, codes, path, value in (
        (
            "commitment-mismatch",
            "The master does not hash to the commitment.",
            "commitment_mismatch",
            "offer.commitment",
            WRONG,
        ),
        (
            "seed-root-mismatch",
            "The master gives another tree.",
            "seed_root_mismatch",
            "offer.seed_root",
            WRONG,
        ),
        (
            "wrong-master",
            "Another master is revealed.",
            "commitment_mismatch seed_root_mismatch hand_seed_mismatch",
            "reveal.master",
            WRONG,
        ),
        (
            "hand-seed-mismatch",
            "A true shuffle of a seed from another master.",
            "hand_seed_mismatch",
            "hands.0",
            other_hands[0],
        ),
        (
            "proof-invalid-after-reveal",
            "A proof is checked even when the master is out.",
            "proof_invalid",
            "hands.0.proof",
            [WRONG, WRONG],
        ),
        (
            "deck-mismatch",
            "The deck is upside down; the deal is right.",
            "deck_mismatch",
            "hands.0.deck",
            hand["deck"][::-1],
        ),
        (
            "deck-empty",
            "A deck of the wrong length is readable.",
            "deck_mismatch",
            "hands.0.deck",
            [],
        ),
        (
            "deck-unknown-label",
            "A label that no deck could have is readable.",
            "deck_mismatch",
            "hands.0.deck.0",
            "",
        ),
        ("dealer-wrong", "The wrong seat deals.", "deal_mismatch", "hands.0.dealer", 0),
        (
            "dealer-negative",
            "A dealer that is no seat is readable.",
            "deal_mismatch",
            "hands.0.dealer",
            -1,
        ),
        (
            "dealt-out-of-order",
            "A seat's cards are in the wrong order.",
            "deal_mismatch",
            "hands.0.dealt.0",
            hand["dealt"][0][::-1],
        ),
        ("dealt-seat-missing", "One seat is left out.", "deal_mismatch", "hands.0.dealt.1", GONE),
        (
            "dealt-seat-extra",
            "There is a seat too many.",
            "deal_mismatch",
            "hands.0.dealt",
            [*hand["dealt"], []],
        ),
        (
            "turned-missing",
            "No card is turned, where one is due.",
            "deal_mismatch",
            "hands.0.turned",
            [],
        ),
        (
            "hand-beyond-end",
            "Hand 2 is there, but the reveal counts one.",
            "hand_beyond_end",
            "reveal.hand_count",
            1,
        ),
    ):
        yield scenario(name, about, f"failed {codes} {BARE}", [edit(g.final, path, value)])
    proof = g.hands[0]["hands"][0]["proof"]
    for name, path_ in {
        "altered": [WRONG, proof[1]],
        "reversed": proof[::-1],
        "short": proof[:1],
        "long": [*proof, WRONG],
        "empty": [],
    }.items():
        yield scenario(
            f"proof-{name}",
            f"The proof is {name}. The hand fails, and is not unbound.",
            f"failed proof_invalid not_revealed {BARE}",
            [edit(g.hands[0], "hands.0.proof", path_)],
        )
    swapped = Game(seeds=SEEDS[::-1], seals=seals(SEEDS[::-1])).final | {
        "offer": SEALED.offer["offer"]
    }
    yield scenario(
        "seal-mismatch",
        "The sealed seeds are swapped, and the decks follow the swap.",
        f"failed seal_mismatch {BARE}",
        [swapped],
    )
    yield scenario(
        "signed-lie",
        "The operator signs a false deck, which is evidence.",
        "failed deck_mismatch no_ticket",
        [sign(edit(SIGNED.final, "hands.0.deck", hand["deck"][::-1]))],
    )


def conflicts() -> Iterator[Json]:
    g, outcome = PLAIN, f"failed conflict {BARE}"
    yield scenario(
        "conflict-seeds",
        "Two lists of seeds. Each hand is shuffled with its own receipt's.",
        outcome,
        [g.final, g.seeded | {"player_seeds": ["other"]}],
    )
    yield scenario(
        "conflict-reveal",
        "Two reveals with different endings.",
        f"{outcome} ended_early",
        [g.final, edit(g.final, "reveal.ended", "expired")],
    )
    yield scenario(
        "conflict-hand-count",
        "Hands are held against every reveal.",
        f"{outcome} hand_beyond_end",
        [g.final, edit(g.final, "reveal.hand_count", 1)],
    )
    twice = [*g.final["hands"], g.final["hands"][0] | {"dealer": 0}]
    yield scenario(
        "conflict-in-one-receipt",
        "One receipt states a hand in two ways.",
        f"{outcome} deal_mismatch",
        [g.final | {"hands": twice}],
    )
    for name, about, first, second in (
        ("true-and-1", "In play, true is not 1.", {"won": 1}, {"won": True}),
        ("false-and-0", "In play, false is not 0, at any depth.", {"a": [0]}, {"a": [False]}),
        ("null-and-absent", "In play, a null is not a missing member.", {"a": None}, {}),
        ("empty-and-absent", "An empty play is not a missing one.", {}, GONE),
    ):
        receipts = [edit(PLAYED.final, "hands.0.play", play) for play in (first, second)]
        yield scenario(f"conflict-play-{name}", about, f"{outcome} play_not_checked", receipts)
    receipts = [
        edit(PLAYED.final, "hands.0.play", play) for play in ({"a": 1, "b": 2}, {"b": 2, "a": 1})
    ]
    yield scenario(
        "play-reordered",
        "The order of members is no conflict.",
        f"partial play_not_checked {BARE}",
        receipts,
    )


def forged(key: bytes) -> Json:
    """A receipt that passes RFC 8032's equation under a key of small order, with no secret.

    With R the neutral point and S = 0, it is enough that the challenge is a multiple of 8.
    """
    neutral, tries = WEAK_KEYS["one"], count()
    while True:
        terms = {"operator_key": key.hex(), "label": str(next(tries))}
        receipt = PLAIN.offer | {"offer": PLAIN.offer["offer"] | terms}
        challenge = hashlib.sha512(neutral + key + canonical(receipt)).digest()
        if int.from_bytes(challenge, "little") % L % 8 == 0:
            return receipt | {"signature": (neutral + bytes(32)).hex()}


def signed_with_neutral_r(receipt: Json) -> Json:
    """The operator's signature with a nonce of 0, so that R is the neutral point and S is k * a."""
    hashed = hashlib.sha512(bytes.fromhex(KEY.secret())).digest()
    a = int.from_bytes(hashed[:32], "little") % 2**254 // 8 * 8 + 2**254  # RFC 8032, section 5.1.5
    r, body = WEAK_KEYS["one"], canonical(edit(receipt, "signature", GONE))
    k = int.from_bytes(hashlib.sha512(r + bytes.fromhex(KEY.public) + body).digest(), "little")
    return receipt | {"signature": (r + (k * a % L).to_bytes(32, "little")).hex()}


def signatures() -> Iterator[Json]:
    s, alone = SIGNED, "failed signature_invalid"
    altered = edit(s.final, "hands.0.deck", [])
    yield scenario(
        "signature-missing",
        "With no authentic receipt, a game has this one finding.",
        alone,
        [edit(s.final, "signature", GONE)],
    )
    yield scenario(
        "signature-by-another-key",
        "The signer is not the offer's key.",
        alone,
        [sign(s.final, OTHER_KEY)],
        [s.ticket],
    )
    yield scenario(
        "signature-over-other-text",
        "Altered after signing, so the deck is not looked at.",
        alone,
        [altered],
    )
    yield scenario(
        "forgery-beside-the-original",
        "A badly signed receipt makes no conflict.",
        f"{alone} no_ticket",
        [s.final, altered],
    )
    yield scenario(
        "forgery-fills-no-gap",
        "A badly signed reveal reveals nothing.",
        f"{alone} not_revealed no_ticket",
        [*s.hands, edit(s.final, "signature", GONE)],
    )
    yield scenario(
        "forgery-reuses-nothing",
        "A badly signed game is not compared with others.",
        f"{alone} no_ticket",
        [s.final, edit(s.final, "offer.label", "forged")],
    )
    signature = bytes.fromhex(s.final["signature"])
    large = (int.from_bytes(signature[32:], "little") + L).to_bytes(32, "little")
    yield scenario(
        "signature-s-not-canonical",
        "A valid signature with L added to S.",
        alone,
        [s.final | {"signature": (signature[:32] + large).hex()}],
    )
    yield scenario(
        "signature-r-small-order",
        "The signature satisfies the equation, but its R has small order.",
        alone,
        [signed_with_neutral_r(s.final)],
    )
    for name, key in WEAK_KEYS.items():
        receipts = [forged(key), forged(key[:31] + bytes([key[31] | 0x80]))]
        yield scenario(
            f"weak-key-{name}",
            "Forgeries under a key of small order, with its top bit clear and set.",
            alone,
            receipts,
        )


def expectations() -> Iterator[Json]:
    g = PLAIN
    dealt, undealt = g.final["hands"][0]["dealt"], Game(deal=None)
    for name, about, code, game, ticket in (
        ("seed", "The game used another seed.", "seed", g, g.ticket | {"seed": SEED + " "}),
        (
            "seed-seat",
            "The seed is sealed for another seat.",
            "seed",
            SEALED,
            SEALED.ticket | {"seat": 1},
        ),
        (
            "seed-unsealed-seat",
            "The ticket's seat has no seal.",
            "seed",
            SEALED,
            SEALED.ticket | {"seat": 2},
        ),
        ("cards", "The player saw another seat's cards.", "cards", g, g.saw(1, dealt[1])),
        (
            "cards-repeated",
            "The right cards, but one of them twice.",
            "cards",
            g,
            g.saw(1, [*dealt[0], dealt[0][0]]),
        ),
        ("cards-no-such-seat", "The deal has no seat 2.", "cards", g, g.saw(1, dealt[0], seat=2)),
        ("cards-no-deal", "The offer deals to nobody.", "cards", undealt, undealt.saw(1, dealt[0])),
        (
            "cards-after-the-end",
            "The player saw a hand that the reveal denies.",
            "cards",
            g,
            g.saw(3, dealt[0]),
        ),
    ):
        yield scenario(
            f"unexpected-{name}",
            about,
            f"failed unexpected_{code} unsigned",
            [game.final],
            [ticket],
        )
    yield scenario(
        "unexpected-game",
        "The user expects another game id.",
        f"failed unexpected_game {BARE}",
        [g.final],
        expect=WRONG,
    )
    yield scenario(
        "unexpected-key",
        "The user expects another key.",
        "failed unexpected_key no_ticket",
        [SIGNED.final],
        keys=[OTHER_KEY.public],
    )
    yield scenario(
        "unexpected-key-none",
        "The user expects a key, and the offer has none.",
        f"failed unexpected_key {BARE}",
        [g.final],
        keys=[KEY.public],
    )


def gaps() -> Iterator[Json]:
    g = PLAIN
    for name, about, codes, receipt in (
        ("offer-alone", "Only the offer is out.", "not_revealed no_hands", g.offer),
        (
            "offer-and-seeds",
            "The seeds are in, and nothing is dealt.",
            "not_revealed no_hands",
            g.seeded,
        ),
        ("not-revealed", "A proven hand, before the reveal.", "not_revealed", g.hands[0]),
        (
            "hand-unbound",
            "A hand with neither proof nor master.",
            "not_revealed hand_unbound",
            edit(g.hands[0], "hands.0.proof", GONE),
        ),
        ("hands-missing-below", "Hand 2 without hand 1.", "not_revealed hands_missing", g.hands[1]),
        (
            "hands-missing-at-the-end",
            "The reveal counts a hand that is absent.",
            "hands_missing",
            edit(g.final, "hands.1", GONE),
        ),
        (
            "hands-all-missing",
            "A reveal of two hands, with neither.",
            "hands_missing no_hands",
            edit(g.final, "hands", GONE),
        ),
        ("no-hands", "Revealed before any hand was dealt.", "no_hands", Game(plays=[]).final),
        (
            "ended-abandoned",
            "The operator calls the game abandoned.",
            "ended_early",
            edit(g.final, "reveal.ended", "abandoned"),
        ),
        (
            "ended-expired",
            "The operator calls the game expired.",
            "ended_early",
            edit(g.final, "reveal.ended", "expired"),
        ),
        ("play-not-checked", "No checker knows this game.", "play_not_checked", PLAYED.final),
    ):
        yield scenario(name, about, f"partial {codes} {BARE}", [receipt])
    yield scenario(
        "hand-bound-by-another-receipt",
        "One statement's proof binds the hand.",
        f"partial not_revealed {BARE}",
        [g.hands[0], edit(g.hands[0], "hands.0.proof", GONE)],
    )
    yield scenario(
        "seen-hand-still-open",
        "A seen hand that no receipt shows yet is no failure.",
        "partial not_revealed unsigned",
        [g.hands[0]],
        [g.saw(2, ["A", "B"])],
    )
    withheld = Game("a withheld game", seeds=["another seed"])
    yield scenario(
        "no-receipt",
        "One of two tickets has no receipt.",
        "partial no_receipt after_dropped_deal unsigned",
        [g.final],
        [g.ticket, withheld.ticket],
        [withheld.id],
    )
    yield scenario(
        "ticket-alone",
        "Input with no receipt at all is unreadable.",
        "unreadable no_receipt",
        [],
        [g.ticket],
        [g.id],
    )
    yield scenario("nothing", "There is no input.", "unreadable", [])


def several_games() -> Iterator[Json]:
    g, s, new = PLAIN, SIGNED, ["new seed"]
    other = Game("another master", new)
    yield scenario(
        "worst-game-decides",
        "A verified game and a consistent one.",
        f"consistent {BARE}",
        [g.final, other.final],
        [g.ticket],
    )
    yield scenario(
        "commitment-reused",
        "Two offers under one key share a master.",
        "failed commitment_reused no_ticket",
        [s.final, Game(seeds=new, key=KEY, label="again").final],
    )
    yield scenario(
        "commitment-reused-unsigned",
        "Two offers with no key share a master.",
        f"failed commitment_reused {BARE}",
        [g.final, Game(seeds=new, label="again").final],
    )
    yield scenario(
        "commitment-under-another-key",
        "Anyone can copy a commitment, so other keys do not count.",
        f"consistent {BARE}",
        [s.final, Game(seeds=new, key=OTHER_KEY).final, Game(seeds=["third"]).final],
    )
    yield scenario(
        "seed-reused",
        "One seed in two games, with no ticket.",
        f"consistent seed_reused {BARE}",
        [g.final, Game("another master").final],
    )
    sealed = Game("another master", seals=seals([SEED]))
    yield scenario(
        "seed-reused-as-a-seal",
        "One game's seed opens another's seal.",
        f"partial seed_reused not_revealed no_hands {BARE}",
        [g.final, sealed.offer],
    )
    again = Game("another master")
    yield scenario(
        "seed-reused-by-the-ticket",
        "The ticket's seed is in another game's receipt, so the operator may have known it.",
        "consistent seed_reused unsigned",
        [g.final, again.final],
        [g.ticket, again.ticket],
    )
    yield scenario(
        "seed-reused-in-a-ticket-alone",
        "The seed's other game is known only from a ticket, which counts all the same.",
        "partial seed_reused no_receipt after_dropped_deal unsigned",
        [g.final],
        [g.ticket, again.ticket],
        [again.id],
    )
    tables = [
        Game(f"table {seed}", seeds=[seed, LUCKY], seals=seals([seed, LUCKY])) for seed in SEEDS
    ]
    own = [table.ticket for table in tables]
    lucky = [table.ticket | {"seat": 1, "seed": LUCKY} for table in tables]
    for name, about, verdict, tickets in (
        ("by-another-seat", "Seat 1's reuse costs seat 0 nothing.", "verified", own),
        ("by-this-seat", "Seat 1 cannot know that seat 0's seed was new.", "consistent", lucky),
        ("beside-a-new-one", "One ticket with a new seed is enough.", "verified", own + lucky),
    ):
        receipts = [table.final for table in tables]
        outcome = f"{verdict} seed_reused unsigned"
        yield scenario(f"seed-reused-{name}", about, outcome, receipts, tickets)
    twins = Game(seeds=["same"] * 2, seals=seals(["same"] * 2))
    yield scenario(
        "seed-twice-in-one-game",
        "Two seats of one game with equal seeds are no reuse.",
        f"consistent {BARE}",
        [twins.final],
    )
    yield scenario(
        "damage-beside-a-good-game",
        "The good game is judged, and the set is unreadable.",
        f"unreadable {BARE}",
        [g.final, "{"],
    )
    yield scenario(
        "damage-beside-a-failure",
        "A failure outranks an unreadable file.",
        f"failed deck_mismatch {BARE}",
        [edit(g.final, "hands.0.deck", []), "{"],
    )


def scenarios() -> Iterator[Json]:
    for group in (
        honest,
        boundaries,
        false_statements,
        conflicts,
        signatures,
        expectations,
        gaps,
        several_games,
    ):
        yield from group()
