from fairdeal.protocol.phrases import card_differences, ordinal
from tests.web.node import ROOT, evaluate


def test_a_wrong_card_is_counted_from_one():
    message = card_differences("seat 1", ["AS", "KS", "QS"], ["AS", "KS", "9H"])
    assert message == (
        "seat 1, 3rd card: expected the queen of spades (QS), found the 9 of hearts (9H)"
    )


def test_ordinals_are_those_of_unicodes_rules_for_english():
    found = evaluate(
        "const { ordinal } = await import(module); return numbers.map(ordinal);",
        module=(ROOT / "fairdeal/web/protocol/phrases.js").as_uri(),
        numbers=list(range(1, 230)),
    )
    assert found == [ordinal(number) for number in range(1, 230)]
