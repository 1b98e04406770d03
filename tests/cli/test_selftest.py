import hashlib
import sys
from pathlib import Path
from types import SimpleNamespace

from fairdeal.protocol import shuffle
from fairdeal.protocol.draw import beacon
from fairdeal.verifier.known_answers import CAVP_FILES


def test_the_known_answers_pass_and_claim_no_validation(run):
    ran = run("selftest")
    assert (ran.status, "not a FIPS validation" in ran.out) == (0, True)


def test_nists_229_cases(run, shared_data):
    ran = run("selftest", "--cavp", shared_data / "nist-sha256")
    assert ran.status == 0
    for group in ("ShortMsg.rsp: 65 cases", "LongMsg.rsp: 64 cases", "Monte.rsp: 100 cases"):
        assert group in ran.out


def test_a_wrong_hash_under_the_protocol_is_caught(run, monkeypatch):
    monkeypatch.setattr(shuffle, "hashlib", SimpleNamespace(sha256=hashlib.sha3_256))
    ran = run("selftest")
    assert (ran.status, ran.out.count("WRONG")) == (1, 13)


def test_a_shuffle_with_no_rejection_is_caught(run, monkeypatch):
    monkeypatch.setattr(shuffle, "draw", lambda stream, m: next(stream) % m)
    ran = run("selftest")
    assert (ran.status, ran.out.count("WRONG")) == (1, 2)


def test_a_beacon_check_that_passes_everything_or_cannot_load_is_caught(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "py_arkworks_bls12381", None)
    ran = run("selftest")
    assert (ran.status, ran.out, "py_arkworks" in ran.err) == (2, "", True)
    monkeypatch.setattr(beacon, "is_signature_of", lambda *_: True)
    ran = run("selftest")
    assert (ran.status, ran.out.count("WRONG")) == (1, 1)


def test_a_wrong_answer_is_1_and_a_damaged_file_is_2(run):
    assert run("selftest", "--cavp", ".").status == 2
    empty = hashlib.sha256(b"").hexdigest()
    for text, status in {
        f"Len = 0\r\nMsg = 00\r\nMD = {empty}\r\n": 0,
        f"Len = 8\nMsg = 00\nMD = {empty}\n": 1,
        f"Len = 8\nMsg = zz\nMD = {empty}\n": 2,
        "# nothing\n": 2,
    }.items():
        for name in CAVP_FILES:
            Path(name).write_text(text)
        assert run("selftest", "--cavp", ".").status == status
