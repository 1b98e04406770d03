"""The page's schemes against Python's."""

import random

from fairdeal.external.sites.randomness import SchemeError
from fairdeal.external.sites.schemes import SCHEMES
from tests.external.sites.test_schemes import TOP, Scripted
from tests.rounds import honest
from tests.web.site_cases import assert_same_as_python, case, drive, form_of


def test_every_card_that_a_scheme_can_draw_is_pythons():
    rows = [honest(9, name, client="é ♠", count=each.most) for name, each in SCHEMES.items()]
    reports = drive("check", [case(**form_of(row, cards=row["cards"])) for row in rows])
    assert [(r["verdict"], r["rounds"][0]["cards"]) for r in reports] == [
        ("consistent", row["cards"]) for row in rows
    ]


def test_a_hex_seed_is_decoded_as_in_python_even_to_an_empty_key(run):
    row = honest(1, "duel-blackjack") | {"server_seed_hash": None}
    seeds = ["0x", "0xAB", "ab cd ", "a bcd", "abc", "0Xab", "zz"]
    assert_same_as_python(run, [case(**form_of(row | {"server_seed": seed})) for seed in seeds])


def test_words_at_each_limit_of_rejection_deal_as_in_python():
    rng = random.Random(1)

    def block(m):
        """The last word that a bound accepts and the first that it rejects, in either counting."""
        limits = [span - span % m for span in (2**32, TOP)]
        near = [min(limit + step, TOP) for limit in limits for step in (-1, 0)]
        return [*rng.choices([*near, TOP], k=7), rng.randrange(2**31)]

    bounds = {
        "stake-blackjack": [52],
        "stake-videopoker": [52],
        "duel-blackjack": [52] * 8,
        "duel-videopoker": range(52, 1, -1),
        "housebets-baccarat": range(416, 408, -1),
        "housebets-hilo": [52] * 8,
        "liqd-blackjack": range(1, 417),
    }
    cases = [
        {"name": name, "blocks": blocks, "count": 52}
        for name, each in bounds.items()
        for blocks in (*([block(m) for m in each] for _ in range(5)), [[TOP] * 8] * 416)
    ]
    refused = set()
    for given, dealt in zip(cases, drive("scripted", cases), strict=True):
        try:
            assert dealt == SCHEMES[given["name"]].deal(Scripted(*given["blocks"]), 52)
        except SchemeError:
            assert "no usable word" in dealt
            refused.add(given["name"])
    assert refused == {"duel-blackjack", "duel-videopoker", "liqd-blackjack"}
