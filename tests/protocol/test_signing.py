import json

import pytest
from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

from fairdeal import verify
from fairdeal.protocol.formats import read_document
from fairdeal.protocol.signing import SigningKey, signature_holds
from fairdeal.protocol.whole_deck.documents import Receipt
from tests.games import codes
from vectors.findings import SIGNED, signed_with_neutral_r


def test_the_rfc_8032_answers(shared_data):
    cases = json.loads((shared_data / "standards/rfc8032-ed25519.json").read_text())["vectors"]
    assert len(cases) == 3
    for case in cases:
        key, message = SigningKey(case["secret_key"]), bytes.fromhex(case["message"])
        assert (key.public, key.sign(message)) == (case["public_key"], case["signature"])
        assert signature_holds(key.public, message, case["signature"])
        assert not signature_holds(key.public, message + b"!", case["signature"])


def openssl_accepts(key, message, signature):
    try:
        Ed25519PublicKey.from_public_bytes(key).verify(signature, message)
    except InvalidSignature:
        return False
    return True


@pytest.mark.parametrize("top_bit", [0, 2**255])
@pytest.mark.parametrize(
    "y",
    [
        0,
        1,
        2**255 - 20,
        2**255 - 19,
        2**255 - 18,
        0x05FC536D880238B13933C6D305ACDFD5F098EFF289F4C345B027B2C28F95E826,
        0x7A03AC9277FDC74EC6CC392CFA53202A0F67100D760B3CBA4FD84D3D706A17C7,
    ],
)
def test_a_forgery_that_openssl_accepts_under_a_weak_key_is_refused(y, top_bit):
    key, forged = (y + top_bit).to_bytes(32, "little"), (1).to_bytes(64, "little")
    messages = [m for m in (b"%d" % i for i in range(200)) if openssl_accepts(key, m, forged)]
    assert messages
    assert not signature_holds(key.hex(), messages[0], forged.hex())


def test_a_key_comes_back_from_its_secret_and_never_shows_it():
    key = SigningKey()
    assert SigningKey(key.secret()).public == key.public != SigningKey().public
    assert key.secret() not in repr(key) + repr(vars(key))
    with pytest.raises(ValueError, match="64 hex digits"):
        SigningKey("abc")


def test_a_signature_whose_r_has_small_order_is_refused_though_openssl_accepts_it():
    receipt = read_document(Receipt, signed_with_neutral_r(SIGNED.final))
    key, signature = bytes.fromhex(receipt.offer.operator_key), bytes.fromhex(receipt.signature)
    assert openssl_accepts(key, receipt.signed_bytes(), signature)
    assert not receipt.is_authentic()


def test_the_outside_receipt_with_a_small_order_r_fails(shared_data):
    report = verify((shared_data / "faults/small-order-r.json").read_text())
    assert (report.verdict, codes(report)) == ("failed", {"signature_invalid"})
