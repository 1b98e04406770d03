"""The scenarios of `fairdeal-draw/1`: each finding, and each reading rule."""

from collections.abc import Iterator

from fairdeal.protocol.value_types import Json
from vectors.building import GONE, KEY, WRONG, Game, edit, game_id, scenario, text
from vectors.draw.building import IN_TIME, SIGNATURE, announcement, result

ANNOUNCED = announcement()
RESULT = result(ANNOUNCED)
ID = game_id(ANNOUNCED)

FALSE_SIGNATURES = {
    "negated": "b" + SIGNATURE[1:],
    "not-compressed": "1" + SIGNATURE[1:],
    "infinity": "c0" + "00" * 47,
    "infinity-with-an-x": "d" + SIGNATURE[1:],
    "off-the-curve": "80" + "00" * 46 + "01",
    "x-past-the-prime": "9f" + "ff" * 47,
    # The true one plus (0, 2), a point of order 3. It passes the pairing check.
    "outside-the-subgroup": "98c47ac54d78bfdf8a9a39697660d0c4a1379a4114b8760a"
    "b0bf5280123ab0d45a103469ad1c210eaf2e064a7c81011e",
}


def _honest() -> Iterator[Json]:
    passes = "consistent no_ticket"
    yield scenario("consistent", "A result alone.", passes, [RESULT])
    yield scenario("pooled", "Documents of one id.", passes, [RESULT, ANNOUNCED, RESULT])
    yield scenario("announcement", "No winners yet.", "partial no_ticket not_drawn", [ANNOUNCED])
    limits = {
        "two-entries": announcement("AB", 1),
        "whole-order": announcement(count=5),
        "one-name-wins-twice": announcement("AAAB", 3),
        "distinct": announcement("AAAABBC", 3, distinct=True),
        "distinct-by-characters": announcement(["\u00e9", "e\u0301", "\u00c9"], 3, distinct=True),
        "longest-texts": announcement(["\U0001f3c6" * 128, " "], label="\U0001f3c6" * 256),
        "names-like-json": announcement(['":-0', ":-0", '\\"', "\\", "null", "<b>\x1b[2J"], 6),
    }
    for name, announced in limits.items():
        yield scenario(f"boundary-{name}", "At a limit.", passes, [result(announced)])
    far = announcement(round=2**53 - 1)
    about = "The last round is due long after the year 9999."
    yield scenario("boundary-last-round", about, "partial no_ticket not_drawn", [far])
    ticket = {"format": "fairdeal-ticket/1", "game_id": ID, "seed": "x"}
    yield scenario(
        "ticket-ignored", "A ticket does nothing for a draw.", passes, [RESULT], [ticket]
    )
    about = "A draw and a game in one input."
    yield scenario("beside-a-game", about, f"{passes} unsigned", [RESULT, Game().final])


def _what_the_user_saw() -> Iterator[Json]:
    def seen(name: str, about: str, outcome: str, time: str, *documents: Json) -> Json:
        return scenario(name, about, outcome, documents or [RESULT], expect=ID, announced=time)

    late = "partial announced_late"
    yield seen("verified", "The id was seen a second before the round.", "verified", IN_TIME)
    yield seen("seen-in-another-zone", "The same instant.", "verified", "2023-08-23T17:11:29+02:00")
    yield seen("seen-when-due", "The very second is too late.", late, "2023-08-23T15:11:30Z")
    yield seen("seen-in-the-same-minute", "It may have been late.", late, "2023-08-23T15:11Z")
    yield seen("seen-the-minute-before", "It was in time.", "verified", "2023-08-23T15:10Z")
    yield seen("seen-late-in-another-zone", "An hour late.", late, "2023-08-23T11:11:30-05:00")
    yield seen("seen-and-not-drawn", "In time.", "partial not_drawn", IN_TIME, ANNOUNCED)
    other = result(announcement("ABCDF"))
    about = "The list was changed after the id was seen, so the time says nothing of this one."
    yield seen("another-list", about, "failed no_ticket unexpected_game", IN_TIME, other)
    about = "An id with no time."
    yield scenario("expected-alone", about, "consistent no_ticket", [RESULT], expect=ID)
    outcome = "failed no_ticket unexpected_key"
    yield scenario("key-expected", "A draw has no key.", outcome, [RESULT], keys=[KEY.public])


def _false() -> Iterator[Json]:
    first, second = RESULT["winners"]
    third = result(announcement(count=3))["winners"][2]
    wrong_winners = {
        "swapped": [second, first],
        "renamed": [first | {"name": "Z"}, second],
        "another-entry": [first | {"entry": second["entry"]}, second],
        "entry-past-the-list": [first | {"entry": 5}, second],
        "name-empty": [first | {"name": ""}, second],
        "one-short": [first],
        "one-more": [first, second, third],
        "none": [],
    }
    mismatch, invalid = "failed no_ticket winners_mismatch", "failed beacon_invalid no_ticket"
    for name, winners in wrong_winners.items():
        stated = RESULT | {"winners": winners}
        yield scenario(f"winners-{name}", "These are not the winners.", mismatch, [stated])
    about = "A true result does not excuse a false one."
    yield scenario("winners-beside-true-ones", about, mismatch, [RESULT, RESULT | {"winners": []}])

    for name, signature in FALSE_SIGNATURES.items():
        about = "The winners follow from this signature, which is not the round's."
        yield scenario(f"signature-{name}", about, invalid, [result(ANNOUNCED, signature)])
    about = "A true signature, of the round before."
    yield scenario("signature-of-another-round", about, invalid, [result(announcement(round=43))])
    forged = RESULT | {"beacon_signature": FALSE_SIGNATURES["negated"], "winners": []}
    yield scenario("signature-and-winners", "The winners are not compared.", invalid, [forged])
    yield scenario("signature-beside-the-true-one", "Each is checked.", invalid, [RESULT, forged])


def findings() -> Iterator[Json]:
    yield from _honest()
    yield from _what_the_user_saw()
    yield from _false()


def unreadable() -> Iterator[Json]:
    changes: dict[str, tuple[str, object]] = {
        "one-entry": ("offer.entries", ["A"]),
        "entry-empty": ("offer.entries.0", ""),
        "entry-long": ("offer.entries.0", "x" * 129),
        "entry-a-number": ("offer.entries.0", 1),
        "entry-surrogate": ("offer.entries.0", "\ud800"),
        "count-0": ("offer.count", 0),
        "count-missing": ("offer.count", GONE),
        "count-true": ("offer.count", True),
        "count-past-entries": ("offer.count", 6),
        "count-past-names": ("offer", announcement("AAB", 3, distinct=True)["offer"]),
        "distinct-false": ("offer.distinct", False),
        "distinct-1": ("offer.distinct", 1),
        "distinct-null": ("offer.distinct", None),
        "beacon-unknown": ("offer.beacon", "default"),
        "round-0": ("offer.round", 0),
        "round-past-safe": ("offer.round", 2**53),
        "label-empty": ("offer.label", ""),
        "label-long": ("offer.label", "x" * 257),
        "offer-extra": ("offer.commitment", WRONG),
        "signature-member": ("signature", WRONG * 2),
        "signature-missing": ("beacon_signature", GONE),
        "signature-upper-case": ("beacon_signature", SIGNATURE.upper()),
        "signature-short": ("beacon_signature", SIGNATURE[:-2]),
        "winners-missing": ("winners", GONE),
        "winner-extra": ("winners.0.prize", "x"),
        "winner-negative": ("winners.0.entry", -1),
        "winner-past-safe": ("winners.0.entry", 2**53),
        "winner-nameless": ("winners.0.name", GONE),
        "version": ("format", "fairdeal-draw/3"),
    }
    texts = {name: text(edit(RESULT, *change)) for name, change in changes.items()}
    whole = text(result(announcement(count=5)))
    respelled = {
        "repeated-key": ('"count":5', '"count":5,"count":5'),
        "minus-zero": ('"entry":0', '"entry":-0'),
        "fraction": ('"round":42', '"round":42.0'),
        "exponent": ('"count":5', '"count":5e0'),
    }
    for name, (right, wrong) in respelled.items():
        assert right in whole
        texts[name] = whole.replace(right, wrong)
    for name, document in texts.items():
        yield scenario(f"unreadable-{name}", "It breaks a reading rule.", "unreadable", [document])
