import gzip
import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from euchre.terminal.saved_files import DATA
from fairdeal import UnreadableError, verify, verify_files
from fairdeal.verifier import pipeline
from tests.games import KEY, played


def test_a_receipt_may_be_a_value_text_or_bytes_and_alone_or_in_a_list():
    game = played()
    text = json.dumps(game.whole)
    for given in (
        game.whole,
        [game.whole],
        text,
        "\ufeff" + text,
        text.encode("utf-16"),
        f"[{text}]",
        f"{text}\n{text}",
    ):
        assert verify(given, game.ticket).verdict == "verified"


def test_a_slip_in_an_expected_id_or_key_never_fails_an_honest_game():
    game = played(key=KEY)
    report = verify(game.whole, expect=game.ticket["game_id"].upper(), keys=f" {KEY.public}\n")
    assert report.verdict == "consistent"
    with pytest.raises(UnreadableError, match="64 hex digits"):
        verify(game.whole, keys=[KEY.public[1:]])


@pytest.mark.parametrize("task_bytes", [2**20, 1], ids=["in memory", "in two passes"])
def test_files_give_the_report_of_their_contents(tmp_path, monkeypatch, task_bytes):
    monkeypatch.setattr(pipeline, "TASK_BYTES", task_bytes)
    games = [played(str(i), key=KEY) for i in range(3)]
    games[2].whole["hands"][0]["deck"].reverse()
    (folder := tmp_path / "games").mkdir()
    for i, game in enumerate(games):
        (folder / f"{i}.json.gz").write_bytes(gzip.compress(json.dumps(game.whole).encode()))
    (ticket := tmp_path / "ticket.json").write_text(json.dumps(games[0].ticket))
    DATA.save_ticket(games[1].ticket)  # The library reads no data folder.
    expected = verify([game.whole for game in games], games[0].ticket, keys=KEY.public)
    assert {game.verdict for game in expected.games} == {"verified", "consistent", "failed"}
    assert verify_files(str(folder), ticket, keys=KEY.public) == expected
    with ThreadPoolExecutor() as threads:
        in_thread = threads.submit(verify_files, folder.iterdir(), [ticket], jobs=2)
        assert in_thread.result() == expected


def test_no_file_is_left_out_in_silence(tmp_path):
    (tmp_path / "a.json").write_text(json.dumps(played().whole))
    (tmp_path / "b.txt").write_text("a note")
    with pytest.warns(UserWarning, match="b.txt"):
        assert verify_files(tmp_path).verdict == "consistent"
    [missing] = verify_files(tmp_path / "absent.json").unreadable
    assert missing.source.endswith("absent.json")


@pytest.mark.parametrize("bom", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_bytes_may_be_in_any_encoding_that_json_has_allowed(bom, encoding):
    text = bom + json.dumps(played(label="é😀").whole, ensure_ascii=False)
    assert verify(text.encode(encoding)).verdict == "consistent"


def test_a_document_given_as_a_path_is_refused_without_being_quoted(tmp_path):
    ticket = played().ticket
    for given in (ticket, json.dumps(ticket), [json.dumps(ticket)]):
        with pytest.raises(TypeError, match="to `verify`") as raised:
            verify_files(tmp_path, given)
        assert ticket["seed"] not in str(raised.value)
    with pytest.raises(TypeError, match="to `verify_files`"):
        verify(tmp_path)
