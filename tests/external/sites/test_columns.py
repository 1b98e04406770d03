import io
import json
import zipfile
from pathlib import Path
from urllib.parse import quote

import openpyxl
import pytest

from tests.rounds import SEED, honest

ROW = honest(7, count=10)
HASH, FIVE, ACES = ROW["server_seed_hash"], " ".join(ROW["cards"][:5]), "AS AS AS AS AS"
SEEDS = {"scheme": ROW["scheme"], "Server Seed": SEED, "Client Seed": "007", "Nonce": "7"}


@pytest.fixture(params=["csv", "json"])
def check(run, request):
    def check(more, *flags):
        row = SEEDS | more
        text = f"{','.join(row)}\n{','.join(row.values())}\n"
        return run(
            "check", "-", *flags, stdin=text if request.param == "csv" else json.dumps([row])
        )

    return check


@pytest.mark.parametrize("name", ["Result", "Hand", "Player cards", "Dealt", "Final hand"])
def test_cards_under_a_likely_name_are_compared(check, name):
    assert [check({"hash": HASH, name: cards}).status for cards in (FIVE, ACES)] == [0, 1]
    assert check({"hash": HASH, "cards": FIVE, name: ACES}).status == 1


def test_a_hash_under_a_likely_name_is_compared(check):
    statuses = [check({"Server Seed SHA256": h, "cards": FIVE}).status for h in (HASH, "0" * 64)]
    assert statuses == [0, 1]


def test_two_columns_for_one_hand_are_both_compared(check):
    assert check({"hash": HASH, "final": FIVE, "Final cards": ACES}).status == 1


@pytest.mark.parametrize(
    "more",
    [
        {"Result": "Pair of 2s", "Hand": "12", "Player": "alice", "Split": "no", "Final": "1.50"},
        {
            "Start card": "AS",
            "Next server seed hash": "1" * 64,
            "id": "2c3d-4a5c-9f9f",
            "Dealer": "Bo",
        },
    ],
)
def test_names_and_amounts_under_those_names_are_not_cards(check, more):
    ran = check({"hash": HASH, "cards": FIVE} | more)
    assert (ran.status, "unread_column" in ran.out, "alice" in ran.out) == (0, False, False)


@pytest.mark.parametrize("cards", ["Ace of Spades", "A A", "SPADE:1 SPADE:1", "\U0001f0a1"])
@pytest.mark.parametrize(("name", "status"), [("Player cards", 2), ("Player", 3), ("Notes", 3)])
def test_cards_in_a_spelling_that_is_not_read_do_not_pass(check, name, status, cards):
    ran = check({"hash": HASH, "cards": FIVE, name: cards})
    assert (ran.status, f'"{name}"' in ran.out) == (status, True)


@pytest.mark.parametrize("cells", [(FIVE, "A5 K5"), ("A5 K5", FIVE)])
def test_a_cell_that_is_no_hand_does_not_pass_in_a_column_of_hands(run, cells):
    rows = [json.dumps(ROW | {"Player": cell}) for cell in cells]
    ran = run("check", "-", stdin="\n".join(rows))
    assert (ran.status, f"standard input:{cells.index('A5 K5') + 1}, and" in ran.out) == (3, True)


def test_a_hand_may_have_a_column_for_each_card(check):
    def status(cards, names, *flags):
        return check({"hash": HASH} | dict(zip(names, cards.split(), strict=True)), *flags).status

    numbered = [f"Dealt card {n}" for n in range(1, 6)]
    flags = [f"--column=dealt={name}" for name in "vwxyz"]
    for names, more in ((numbered, []), ("vwxyz", flags)):
        assert [status(cards, names, *more) for cards in (FIVE, FIVE[:-2] + FIVE[:2])] == [0, 1]


def test_a_game_column_picks_the_sites_scheme_and_skips_other_games(run):
    rows = [
        honest(1, "stake-blackjack") | {"Game": "Blackjack"},
        honest(2, "stake-videopoker") | {"Game": "Video Poker"},
        honest(3, "stake-blackjack") | {"Game": "Dice", "cards": None},
        honest(4, "stake-blackjack") | {"Game": "81723"},
        honest(5, "stake-blackjack") | {"Game": "Dice", "cards": ACES},
    ]
    text = json.dumps([row | {"scheme": None} for row in rows])
    report = run("check", "-", "--scheme", "stake-blackjack", "--json", stdin=text).json
    assert [(r["nonce"], r["verdict"], *r["schemes"]) for r in report["rounds"]] == [
        (1, "consistent", "stake-blackjack"),
        (2, "consistent", "stake-videopoker"),
        (4, "consistent", "stake-blackjack"),
        (5, "failed", "stake-blackjack"),
    ]
    assert "1 dice" in report["findings"][0]["message"]


@pytest.mark.parametrize("field", ["hash", "Nonce", "cards", "Player cards"])
@pytest.mark.parametrize("private", ["bob77@example.com", "192.0.2.9"])
def test_an_error_does_not_quote_a_cell_that_is_out_of_place(check, field, private):
    ran = check({"hash": HASH, "cards": FIVE, field: private})
    assert (ran.status, private[:5] in ran.out.lower()) == (2, False)


def test_a_typing_slip_in_a_hand_is_not_skipped(check):
    assert check({"hash": HASH, "Final": FIVE[:-1] + "X"}).status == 2


@pytest.mark.parametrize(
    ("name", "value", "field"),
    [("Karten", ACES, "cards"), ("Карты", "A♠A♠", "cards"), ("Proof", "0" * 64, "hash")],
)
def test_an_unread_column_is_named_at_the_top_and_can_be_mapped(check, name, value, field):
    ran = check({name: value})
    assert (ran.status, f'"{name}" looks like' in ran.out) == (3, True)
    assert "--column FIELD=NAME" in ran.out.partition("\n\n")[0]
    for flag in (f"{field}={name.upper()}", f"{name}={field}"):
        assert check({name: value}, "--column", flag).status == 1
    assert "unread_column" not in check({name: value}, "--column", f"ignore={name}").out


@pytest.mark.parametrize("flag", ["cards=Absent", "colour=Nonce", "cards"])
def test_a_mapping_that_cannot_be_used_says_so(check, flag):
    ran = check({"hash": HASH, "cards": FIVE}, "--column", flag)
    assert (ran.status, "--column" in ran.out + ran.err) == (2, True)


def test_cards_in_only_a_late_row_are_named(run):
    rows = [honest(n) | {"note": "got AS AS" if n == 40 else "none"} for n in range(50)]
    (note,) = run("check", "-", "--json", stdin="\n".join(map(json.dumps, rows))).json["findings"]
    assert '"note" looks like cards at standard input:41' in note["message"]


def test_a_total_row_is_counted(run):
    text = f"seed hash,client seed,nonce,bet\n{HASH},007,7,1.5\nTotal,,,1.5\n"
    assert "skipped 1 row with no bet" in run("check", "-", stdin=text).out


STAKE_LINK = (
    f"https://site.example/x?clientSeed=007&game=video-poker&modal=verify&nonce=7&serverSeed={SEED}"
)
DIALOG = f"Server Seed: {SEED}\nServer Seed (Hashed)\n{HASH}\nCopy\nClient Seed\n\n007\nNonce 7\n"


def test_a_link_is_read_from_an_argument_or_a_file_and_takes_typed_cards(run):
    for ran in (run("check", STAKE_LINK, "--json"), run("check", "-", "--json", stdin=STAKE_LINK)):
        (found,) = ran.json["rounds"]
        assert (ran.status, found["cards"], "site.example" in ran.out) == (3, ROW["cards"], False)
    assert [run("check", STAKE_LINK, "--dealt", cards).status for cards in (FIVE, ACES)] == [3, 1]
    assert "1 dice" in run("check", STAKE_LINK.replace("video-poker", "dice")).out
    assert "quotes" in run("check", STAKE_LINK.partition("&")[0]).out


def test_a_link_takes_its_hash_from_a_flag(run):
    hashes = (HASH, "0" * 64, "short")
    ran = [run("check", STAKE_LINK, "--dealt", FIVE, "--hash", given) for given in hashes]
    assert [each.status for each in ran] == [0, 1, 2]
    assert "form of the link" in run("check", STAKE_LINK, "--dealt", ACES).out


def test_a_hand_without_its_quotes_is_told_so(run):
    ran = run("check", STAKE_LINK, "--dealt", *FIVE.split())
    assert (ran.status, "put quotes around several cards" in ran.err) == (2, True)


def test_a_tables_link_gives_the_seed_and_scheme_and_must_agree_with_its_row(run):
    row = honest(7, "bcgame-videopoker", client="a+b &c")
    link = f"https://site.example/videopoker.html?s={SEED}&c={quote(row['client_seed'])}&n=7"

    def status(nonce, cards):
        text = f"client_seed,nonce,dealt,verify_link\na+b &c,{nonce},{cards},{link}\n"
        return run("check", "-", stdin=text).status

    five = " ".join(row["cards"])
    assert [status(7, five), status(7, ACES), status(8, five)] == [3, 1, 2]


@pytest.mark.parametrize(
    "text",
    [
        f"{DIALOG}Cards: {FIVE}",
        f"Fairness\r\nNext Server Seed (Hashed)\n{'1' * 64}\n{DIALOG}Hand\n{FIVE}\nPlayer: alice",
        f"server_seed={SEED}\nhash = {HASH}\nclient seed\t007\nnonce: 7\nDealt {FIVE}\n" * 2,
    ],
)
def test_lines_from_a_dialog(run, text):
    ran = run("check", "-", "--scheme", ROW["scheme"], stdin=text)
    assert (ran.status, "unread_column" in ran.out, "alice" in ran.out) == (0, False, False)
    assert run("check", "-", "--scheme", ROW["scheme"], stdin=text.replace(FIVE, ACES)).status == 1


@pytest.mark.parametrize(
    "shown", ["", "Rotate your seed pair to see this", "Seed not revealed yet"]
)
def test_a_dialog_with_no_seed_yet_is_partial(run, shown):
    ran = run("check", "-", stdin=DIALOG.replace(f": {SEED}", f"\n{shown}"))
    assert (ran.status, "not_revealed" in ran.out) == (3, True)


def test_a_hand_in_a_dialog_may_have_a_line_for_each_card(run):
    def status(cards):
        text = "\n".join([f"{DIALOG}Dealt", *cards.split()])
        return run("check", "-", "--scheme", ROW["scheme"], stdin=text).status

    assert [status(FIVE), status(FIVE[:-2] + FIVE[:2])] == [0, 1]


def test_the_dialog_of_a_seed_in_use_says_to_rotate_it(run):
    ran = run("check", "-", stdin=f"Active Client Seed\n007\nActive Server Seed (Hashed)\n{HASH}")
    assert (ran.status, "rotate it" in ran.out) == (2, True)


def test_cards_on_a_line_of_their_own_in_a_dialog_are_named(run):
    assert '"line 9" looks like cards' in run("check", "-", stdin=DIALOG + ACES).out


def workbook(cards=FIVE):
    book = openpyxl.Workbook()
    book.active.title = "Bets"
    header = ["Seed hash", "Client seed", "Nonce", "Hand", "Scheme"]
    rows = [["My bets"], [], header, [HASH, "007", 7, cards, ROW["scheme"]], ["Total", None, 7]]
    for row in [*rows, header[::-1], [ROW["scheme"], cards, 7.0, "007", HASH]]:
        book.active.append(row)
    book.create_sheet("Seeds").append([SEED])
    book.save(data := io.BytesIO())
    return data.getvalue()


def test_a_workbook_is_read_alone_in_a_zip_file_or_as_a_list_of_seeds(run):
    Path("a.xlsx").write_bytes(workbook())
    with zipfile.ZipFile("a.zip", "w") as archive:
        archive.write("a.xlsx")
    report = run("check", "a.xlsx", "--json").json
    assert [(r["source"], r["verdict"]) for r in report["rounds"]] == [
        ("a.xlsx/Bets:4", "consistent"),
        ("a.xlsx/Bets:7", "consistent"),
    ]
    assert (run("check", "a.zip").status, run("check", "-", stdin=workbook(ACES)).status) == (0, 1)
    hidden = json.dumps(ROW | {"server_seed": None})
    assert run("check", "-", "--seeds", "a.xlsx", stdin=hidden).status == 0


@pytest.mark.parametrize("part", ["xl/workbook.xml", "xl/worksheets/sheet1.xml"])
def test_a_damaged_workbook_is_unreadable(run, part):
    with zipfile.ZipFile(io.BytesIO(workbook())) as whole, zipfile.ZipFile("a.xlsx", "w") as cut:
        for name in whole.namelist():
            cut.writestr(name, whole.read(name)[: -200 if name == part else None])
    ran = run("check", "a.xlsx")
    assert (ran.status, "the workbook cannot be read" in ran.out) == (2, True)
