"""Public draws on the page. The link to drand is looked at and never followed."""

import json
import re

import pytest

from tests.web.node import ROOT, evaluate
from tests.web.tabs import opened
from tests.web.test_draw_verify import RANDOMNESS, TRUE_ROUND
from tests.web.test_page import GAME, drop, said
from vectors.building import game_id
from vectors.draw.building import SIGNATURE, announcement, result
from vectors.draw.cases import ANNOUNCED, FALSE_SIGNATURES, ID, RESULT

CHAIN = "52db9ba70e0cc0f6eaf7803dd07447a1f5477735fd3f661792ba94600c84e971"
RELAY_ANSWER = json.dumps(TRUE_ROUND)
OTHER_ROUND = json.dumps(TRUE_ROUND | {"round": 43})
PASTE = """text => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text", text);
  document.body.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
}"""


@pytest.fixture(scope="module")
def shared_page(browser, file):
    """Opening a page costs more than these tests do, so they share one."""
    phone = {"width": 320, "height": 700}
    with opened(browser, file, timezone_id="Europe/Berlin", viewport=phone) as page:
        yield page


@pytest.fixture
def page(shared_page):
    shared_page.reload()
    shared_page.locator(".banner").wait_for()
    return shared_page


def enter(page, label, text):
    box = page.get_by_label(label, exact=True)
    box.fill(text)
    box.evaluate("box => box.form.requestSubmit()")


def find(page, name):
    enter(page, "Your name", name)
    return page.inner_text(".answer > div")


def names(page):
    return page.locator(".winners bdi:visible").all_inner_texts()


def test_what_people_copy_is_read_and_their_slips_are_refused():
    whole = [
        RELAY_ANSWER,
        f"Pretty-print\n{json.dumps(TRUE_ROUND, indent=2)}",
        f'\t\nround\t42\nrandomness\t"{RANDOMNESS}"\nsignature\t"{SIGNATURE}"',
        json.dumps({"round": 42, "signature": SIGNATURE}),
        f' "{SIGNATURE[:50].upper()}\n{SIGNATURE[50:]}", ',
        f"randomness: “{RANDOMNESS}”",
        RANDOMNESS,
    ]
    slips = {
        OTHER_ROUND: "round 43",
        SIGNATURE[:-1]: "not a whole",
        SIGNATURE[:64]: "cut short",
        f'signature\t"{SIGNATURE[:30]}…{SIGNATURE[-30:]}"': "cut short",
        **{RELAY_ANSWER[:end]: "cut short" for end in range(1, len(RELAY_ANSWER))},
        json.dumps(TRUE_ROUND | {"randomness": ID}): "do not go together",
        json.dumps(TRUE_ROUND | {"previous_signature": "ab"}): "chains",
        json.dumps(RESULT): "own file",
        f'"beacon_signature": "{SIGNATURE}"': "own file",
        ID: "draw's id",
        CHAIN: "address",
        "Too Early": "not a whole",
    }
    body = """const { readRoundTextFor } = await import(module);
        const [[id, draw]] = (await fairdeal.examine(result)).draws;
        return Promise.all(texts.map((text) => readRoundTextFor(text, id, draw).then(
            async (copy) => (await fairdeal.verify(result, [], { rounds: [copy] })).verdict,
            (error) => error.message)));"""
    module = (ROOT / "fairdeal/web/verifier/round-text.js").as_uri()
    found = evaluate(body, module=module, result=RESULT, texts=[*whole, *slips])
    assert found[: len(whole)] == ["consistent"] * len(whole)
    for (text, cause), message in zip(slips.items(), found[len(whole) :], strict=True):
        assert cause in message, text


def test_from_an_announcement_to_verified(page):
    drop(page, announced=ANNOUNCED)
    banners = [said(page, "Partial")]
    assert "no winners yet" in banners[0]
    assert "1 chance in 5. There are no winners yet" in find(page, " c ")
    assert "17:11:30 your time (2023-08-23 15:11:30 UTC)" in page.inner_text(".deadline")

    drop(page, result=RESULT)
    link = page.get_by_role("link").evaluate("a => [a.href, a.target, a.rel]")
    assert link == [f"https://api.drand.sh/{CHAIN}/public/42", "_blank", "noreferrer"]
    assert "not checked" in page.inner_text(".winners") and "not checked" in find(page, "c")
    enter(page, "What drand shows", OTHER_ROUND)
    page.get_by_text("Not used. This is round 43").wait_for()
    banners.append(said(page, "Partial"))

    enter(page, "What drand shows", RELAY_ANSWER)
    banners.append(said(page, "Consistent"))
    assert "from drand itself" in banners[-1]
    assert names(page) == ["C", "B"] and "not checked" not in page.inner_text("#games")
    assert "Won, as winner 2. Place in the whole order: 2 of 5" in find(page, "b")
    assert "Did not win. Place in the whole order: 5 of 5" in find(page, "d")
    assert "not on the list" in find(page, "z")

    page.get_by_role("button", name="Type the id that you saw").click()
    page.keyboard.insert_text(ID)
    said(page, "Not checked yet")
    for time, verdict in [("17:11", "Partial"), ("17:11:29", "Verified"), ("5pm", "No verdict")]:
        enter(page, "For a draw, when you saw that id", f"2023-08-23 {time}")
        banners.append(said(page, verdict))
    assert page.locator(".game").count() == 0
    for text in [*banners, page.inner_text("footer")]:
        assert not re.search(r"deck|operator|hand|ticket|game", text, re.I), text

    # That hour came twice in Berlin.
    enter(page, "For a draw, when you saw that id", "2022-10-30 02:30:00")
    assert "(2022-10-30 01:30:00 UTC)" in page.inner_text(".deadline")


def test_a_copy_that_differs_is_shown_beside_the_files_and_true_winners_replace_false_ones(page):
    drop(page, result=RESULT | {"winners": RESULT["winners"][::-1]})
    said(page, "Failed")
    assert "not known until the round is confirmed" in find(page, "c")
    enter(page, "What drand shows", FALSE_SIGNATURES["negated"])
    page.get_by_text("Check your copy first").wait_for()
    values = page.locator(".round code").all_inner_texts()
    assert values == [FALSE_SIGNATURES["negated"], SIGNATURE]
    assert "not checked" in page.inner_text(".winners")

    page.get_by_role("button", name="Copy it again").click()
    enter(page, "What drand shows", RANDOMNESS)
    page.get_by_role("heading", name="The true winners").wait_for()
    assert names(page) == ["C", "B"]


def test_a_round_counts_only_from_its_box(page):
    drop(page, result=RESULT, game=GAME.whole)
    assert "1 game, 3 hands, 1 draw" in said(page, "Partial")
    for number, (text, cause) in enumerate(
        [(RELAY_ANSWER, "draw's box"), (ID, "not a receipt")], 1
    ):
        page.evaluate(PASTE, text)
        assert cause in said(page, "Unreadable")
        page.get_by_role("button", name=f"Remove pasted text {number}").click()
        said(page, "Partial")
    drop(page, sent=RELAY_ANSWER)
    assert "could have come from the organiser" in said(page, "Unreadable")
    page.get_by_role("button", name="Remove sent").click()
    enter(page, "What drand shows", RELAY_ANSWER)
    assert re.search("(?s)Every card shown.*Details.*The winners follow", said(page, "Consistent"))


def test_a_names_place_is_the_one_that_the_command_gives(page, run):
    finished = result(announcement([*["Ann"] * 30, "Zo\u00eb", "Bo"], 1, distinct=True))
    shown = run("verify", "-", "--name", "zoe", stdin=json.dumps(finished)).out
    place = re.search(r"did not win. It came in place (\d) of 3,", shown)[1]
    drop(page, result=finished)
    enter(page, "What drand shows", RELAY_ANSWER)
    said(page, "Consistent")
    assert f"Did not win. Place in the whole order: {place} of 3." in find(page, "zoe")


def test_names_stay_text_and_fit_a_phone(page):
    markup = "<img src=x onerror=alert(1)></script><b>\x1b\u202e"
    entries = [markup, "w" * 128, "Ann Lee", "Ann Lee", "ann lee", *map(str, range(20))]
    announced = announcement(entries, 25, label=markup)
    drop(page, result=result(announced))
    enter(page, "What drand shows", RELAY_ANSWER)
    said(page, "Consistent")
    assert game_id(announced) in page.inner_text(".draw dl")
    page.get_by_role("button", name="Show more (5 left)").click()
    escaped = markup[:-2] + "\\u{1b}\\u{202e}"
    assert escaped in names(page) and page.inner_text(".label") == escaped
    answer = find(page, "ANNLEE")
    assert "Ann Lee is on the list, with 2 chances" in answer and "ann lee is on" in answer
    assert escaped in find(page, "<img")
    assert page.locator("img, b").count() == 0 and "\u202e" not in page.inner_text("main")
    assert page.evaluate("document.documentElement.scrollWidth") == 320
