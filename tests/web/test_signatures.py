"""The JavaScript and OpenSSL accept exactly the same Ed25519 signatures."""

import json

from fairdeal.protocol.signing import signature_holds
from fairdeal.protocol.value_types import canonical
from tests.web.node import ROOT, evaluate

PROTOCOL = (ROOT / "fairdeal/web/protocol").as_uri()
IMPORTS = f"""const noble = await import("{PROTOCOL}/built/noble.js");
    const {{ ed25519Accepts }} = await import("{PROTOCOL}/signing.js");
    const {{ ed25519, hexToBytes, utf8ToBytes }} = noble;
"""


def test_the_vectors_catch_a_verifier_that_multiplies_by_the_cofactor():
    paths = sorted(ROOT.glob("vectors/scenarios/signature-mixed-*.json"))
    scenarios = [json.loads(path.read_text()) for path in paths]
    cases = []
    for scenario in scenarios:
        receipt = json.loads(scenario["receipts"][0])
        signature = receipt.pop("signature")
        cases.append([receipt["offer"]["operator_key"], signature, canonical(receipt).decode()])
    body = """return cases.map(([key, signature, text]) => ed25519.verify(
        hexToBytes(signature), utf8ToBytes(text), hexToBytes(key), { zip215: false }));"""
    assert evaluate(IMPORTS + body, cases=cases) == [True] * 7
    assert sum(scenario["verdict"] == "failed" for scenario in scenarios) == 4


def test_both_agree_for_every_part_of_small_order_in_the_key_and_in_r():
    # Each key is used 40 times in a row, so both with and without its table of multiples.
    body = """const { Point } = ed25519;
        const part = (n) => Point.fromHex(orderEight).multiplyUnsafe(BigInt(n));
        const [a, r, cases] = [123456789n ** 8n, 987654321n ** 8n, []];
        for (let n = 0; n < 320; n++) {
            const key = Point.BASE.multiply(a).add(part(Math.floor(n / 40))).toHex();
            const R = Point.BASE.multiply(r).add(part(n % 8)).toHex();
            const hash = noble.sha512(noble.concatBytes(hexToBytes(R + key), utf8ToBytes(`${n}`)));
            const S = Point.Fn.create(r + noble.bytesToNumberLE(hash) * a);
            const signature = R + noble.bytesToHex(Point.Fn.toBytes(S));
            cases.push([key, signature, `${n}`, ed25519Accepts(key, signature, `${n}`)]);
        }
        return cases;"""
    order_eight = "26e8958fc2b227b045c3f489f2ef98f0d5dfac05d3c63339b13802886d53fc05"
    cases = evaluate(IMPORTS + body, orderEight=order_eight)
    for key, signature, text, accepted in cases:
        assert signature_holds(key, text.encode(), signature) == accepted, text
    assert 20 < sum(accepted for *_, accepted in cases) < 80
