"""The page in Chromium, opened from disk with the network off."""

import copy
import gzip
import json
from pathlib import Path

import pytest

from fairdeal import registry
from fairdeal.web.verifier_page import render
from tests.games import KEY, played, signed
from tests.web.private_games import finished_holdem
from tests.web.tabs import opened

VECTORS = Path(__file__).parents[2] / "vectors"
GAME = played()
DROP = """files => {
  const dataTransfer = new DataTransfer();
  for (const [name, text] of files) dataTransfer.items.add(new File([text], name));
  document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
}"""


@pytest.fixture
def page(browser, file):
    with opened(browser, file) as page:
        yield page


def drop(page, **documents):
    texts = [(n, d if isinstance(d, str) else json.dumps(d)) for n, d in documents.items()]
    page.evaluate(DROP, texts)


def pick(page, **contents):
    with page.expect_file_chooser() as choosing:
        page.get_by_text("Choose files").click()
    files = [{"name": n, "mimeType": "text/plain", "buffer": b} for n, b in contents.items()]
    choosing.value.set_files(files)


def said(page, verdict):
    """Wait for this verdict, and give all that the banner says."""
    page.locator("#verdict").get_by_role("heading", name=verdict, exact=True).wait_for()
    return page.inner_text("#verdict")


def test_the_good_example_is_verified_and_the_tampered_one_has_its_card_marked(page):
    assert "self-test passed" in page.inner_text("#self-test")
    page.get_by_role("button", name="Good example").click()
    said(page, "Verified")
    assert (page.locator("#games .card").count(), page.locator(".wrong").count()) == (42, 0)
    page.get_by_role("button", name="Tampered example").click()
    assert "not evidence against the operator" in said(page, "Failed")
    assert page.locator(".wrong").count() == 1
    drop(page, mine=GAME.whole)
    assert "1 game," in said(page, "Consistent")


def test_the_wrong_card_is_named_in_words(page):
    game = played(key=KEY)
    lie = copy.deepcopy(game.whole)
    seat = lie["hands"][1]["dealt"][3]
    right, seat[4] = seat[4], "2H"
    drop(page, lie=signed(lie))
    assert "anyone can hold it against" in said(page, "Failed")
    wrong = page.locator(".hand", has_text="Hand 2").locator(".seat", has_text="Seat 3")
    assert wrong.locator(".wrong").get_by_role("img", name="2 of hearts").count() == 1
    suit = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}[right[1]]
    note = page.inner_text(".wrong > :last-child")
    assert note.startswith("should be ") and note.endswith(suit)


def test_files_add_up_in_any_order_and_a_ticket_is_named_and_can_be_removed(page):
    drop(page, saved=GAME.ticket)
    said(page, "Now add its receipt")
    drop(page, hand=GAME.parts[3])
    said(page, "Partial")
    drop(page, whole=GAME.whole, offer=GAME.parts[0])
    text = said(page, "Verified")
    assert f"Ticket relied on\n\nsaved: game {GAME.ticket['game_id'][:12]}" in text
    assert GAME.ticket["seed"] in text and "only if you saved it yourself" in text
    page.get_by_role("button", name="Remove saved").click()
    assert "relied on" not in said(page, "Consistent")


def test_a_double_tap_removes_one_input(page):
    drop(page, first=GAME.whole, second=GAME.parts[0], third=GAME.ticket, fourth=GAME.parts[1])
    page.get_by_role("button", name="Remove first").dblclick()
    said(page, "Partial")
    assert "All 3 inputs" in page.inner_text("#inputs")


def test_a_ticket_slipped_in_among_receipts_does_not_count(page):
    drop(page, both=[GAME.whole, GAME.ticket])
    text = said(page, "Consistent")
    assert "relied on" not in text and "the operator could have put it there" in text


def test_files_as_people_save_them(page):
    game = played(seed="né 🂡" * 4)
    text = json.dumps(game.whole, ensure_ascii=False, indent=1).replace("\n", "\r\n")
    encodings = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]
    files = {name: text.encode(name) for name in encodings}
    files |= {f"{name}.gz": gzip.compress(data) for name, data in files.items()}
    lines = "\n".join(map(json.dumps, game.parts)).encode()
    pick(page, **files, lines=lines, ticket=json.dumps(game.ticket).encode("utf-16"))
    assert "1 game, 3 hands" in said(page, "Verified")


def test_unreadable_files_get_their_causes_and_hide_no_failure(page):
    text = json.dumps(played("other", seed="né").whole, ensure_ascii=False)
    pick(
        page,
        good=json.dumps(GAME.whole).encode(),
        cut=gzip.compress(text.encode())[:-20],
        bomb=gzip.compress(b" " * 65 * 2**20, 1),
        latin=text.encode("latin-1"),
        twice=b'{"format": "fairdeal/1", "format": "fairdeal/1"}',
    )
    shown = said(page, "Unreadable")
    for cause in ("cut: its gzip", "bomb: larger than 64 MiB", "latin: ", "UTF-8", "twice: "):
        assert cause in shown
    drop(page, ticket=GAME.ticket | {"seed": "another"})
    assert "cut: its gzip" in said(page, "Failed")


def test_pasting_into_the_box_or_anywhere(page):
    page.get_by_text("Paste text").click()
    page.get_by_label("A receipt or a ticket").fill(json.dumps(GAME.whole))
    page.get_by_text("Add and check").click()
    said(page, "Consistent")
    page.get_by_label("A receipt or a ticket").fill(json.dumps(GAME.ticket))
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.press("ControlOrMeta+x")
    page.click("h1")
    page.keyboard.press("ControlOrMeta+v")
    said(page, "Verified")


def test_a_typed_id_and_seed_are_a_ticket(page):
    def type_in(game_id, seed):
        page.get_by_role("textbox", name="Game id").fill(game_id)
        page.get_by_label("Your seed").fill(seed)
        page.keyboard.press("Enter")

    drop(page, receipt=GAME.whole)
    page.get_by_text("Type what you saved").click()
    said(page, "Consistent")
    for game_id, cause in [("", "needs its game id"), ("abc", "64 characters")]:
        type_in(game_id, "seed")
        assert cause in page.get_by_role("alert").inner_text()
    type_in(f" {GAME.ticket['game_id'].upper()} ", GAME.ticket["seed"])
    assert "Your ticket names no seat" in said(page, "Consistent")
    page.get_by_label("Your seat").fill("0")
    page.keyboard.press("Enter")
    assert "typed in: game" in said(page, "Verified")
    type_in(GAME.ticket["game_id"], GAME.ticket["seed"] + " ")
    said(page, "Not what you typed")
    assert "unexpected_seed" in page.inner_text("#games")


def test_the_derivation_is_the_vectors(page):
    case = json.loads((VECTORS / "derivations.json").read_bytes())["shuffles"][0]
    hand = {k: case[k] for k in ("n", "deck", "dealer", "dealt", "turned") if k in case}
    receipt = {"format": "fairdeal/1", "offer": case["offer"], "player_seeds": case["player_seeds"]}
    drop(page, receipt=receipt | {"hands": [hand | {"seed": case["hand_seed"]}]})
    page.get_by_text("step by step").click()
    page.locator("tbody").wait_for()
    assert all(block["hash"] in page.inner_text(".working") for block in case["blocks"])
    assert [row.split("\t")[:4] for row in page.locator("tbody tr").all_inner_texts()] == [
        [
            f"{s['i']}",
            ", ".join(map(str, s["rejected"])),
            f"{s['value']} mod {s['i'] + 1}",
            f"{s['j']}",
        ]
        for s in case["swaps"]
    ]


def test_markup_stays_text_and_fits_a_phone(browser, file):
    markup = "<img src=x onerror=alert(1)></script><b>\u202e"
    game = played(seed=markup * 5, label="w" * 256, deck=[markup, *"abcdefghijklmnopqrstuvw"])
    with opened(browser, file, viewport={"width": 320, "height": 700}) as page:
        drop(page, **{markup: game.whole, "ticket": game.ticket})
        assert markup[:-1] + "\\u{202e}" in said(page, "Verified")
        for name in ("Terms and seeds", "The whole deck", "step by step"):
            page.get_by_text(name).first.click()
        page.locator("tbody").wait_for()
        assert page.locator("img, b").count() == 0
        assert "\u202e" not in page.inner_text("main")
        assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_another_game_brings_its_checker_and_a_crash_clears_no_one(browser, tmp_path, monkeypatch):
    module = tmp_path / "a.js"
    module.write_text('export const checkers = {"a/1": () => { throw new Error("oops"); }};\n')
    game = registry.Game(name="a/1", check=lambda record: (), web_checker=module)
    monkeypatch.setattr(registry, "installed", lambda: {"a/1": game})
    (file := tmp_path / "v.html").write_bytes(render().encode())
    with opened(browser, file) as page:
        drop(page, receipt=played(game={"name": "a/1"}).whole)
        assert "oops" in said(page, "Partial")


def test_the_keyboard_alone_is_enough(page):
    def tab_to(text):
        for _ in range(12):
            page.keyboard.press("Tab")
            if text in page.evaluate("document.activeElement.textContent"):
                return page.keyboard.press("Enter")
        pytest.fail(f"Tab never reached {text}")

    with page.expect_file_chooser():
        tab_to("Choose files")
    tab_to("Tampered example")
    said(page, "Failed")
    assert page.evaluate("document.activeElement.id") == "verdict"
    tab_to("step by step")
    page.get_by_text("3. The swaps").wait_for()


def test_many_games_show_the_worst_first_and_the_rest_on_request(page):
    many = [played(f"game {i}", hands=1).whole for i in range(60)]
    many[40]["hands"][0]["dealer"] += 1
    drop(page, archive="\n".join(map(json.dumps, many)))
    assert "1 failed, 59 consistent" in said(page, "Failed")
    assert "not the dealer" in page.locator(".game").first.inner_text()
    page.get_by_role("button", name="Show more (10 left)").click()
    assert page.locator(".game").count() == 60


def test_the_policy_forbids_requests_and_other_scripts(browser, file):
    (other := file.with_name("other.js")).write_text("window.ran = true")
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        page.goto(file.as_uri())
        page.evaluate(
            """url => {
              window.refused = new Set();
              addEventListener("securitypolicyviolation", e => refused.add(e.effectiveDirective));
              fetch(url).catch(() => {});
              new Image().src = url;
              const script = document.createElement("script");
              script.textContent = "window.ran = true";
              document.body.append(script);
            }""",
            other.as_uri(),
        )
        page.wait_for_function("() => refused.size === 3")
        refused = set(page.evaluate("[...refused]"))
        assert refused == {"connect-src", "img-src", "script-src-elem"}
        assert page.evaluate("window.ran") is None


def test_a_plain_http_page_gives_a_verdict_on_a_signed_game(browser):
    game = played(key=KEY)
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        page.route("**", lambda route: route.fulfill(body=render(), content_type="text/html"))
        page.goto("http://cards.test/verify")
        assert page.evaluate("[isSecureContext, 'subtle' in crypto]") == [False, False]
        drop(page, receipt=game.whole, ticket=game.ticket)
        said(page, "Verified")


def test_a_failed_self_test_gives_no_verdicts(browser, file):
    cause = "wrong answer"
    with opened(browser, file, "TextEncoder.prototype.encode = () => new Uint8Array(9)") as page:
        page.get_by_text("Good example").click()
        assert cause in said(page, "No verdict")
        assert "failed" in page.inner_text("#self-test")
        assert page.locator(".game").count() == 0
        assert cause in page.evaluate("fairdeal.verify([], []).catch(error => error.message)")


def test_the_banner_says_which_cards_were_compared_and_why_a_seed_is_not_enough(page):
    drop(page, receipt=GAME.whole, ticket=GAME.ticket | {"seen": []})
    assert "No cards were compared" in said(page, "Verified")
    page.reload()
    drop(page, receipt=GAME.whole, ticket=GAME.ticket)
    assert "in 3 of 3 hands" in said(page, "Verified")
    drop(page, earlier=played("earlier", seed=GAME.ticket["seed"]).whole)
    assert "seed was used in another game" in said(page, "Consistent")


def test_a_private_deal_gets_its_verdict_and_no_claim_about_whole_decks(page):
    receipt, ticket = finished_holdem()
    drop(page, receipt=receipt)
    banners = [said(page, "Consistent")]
    assert "still face down: positions 2, 3" in page.inner_text("#games")
    page.get_by_text("Terms and seeds").click()
    page.get_by_text("seats 2, 2; table 5; stock 0").wait_for()

    page.get_by_text("Type what you saved").click()
    page.get_by_role("textbox", name="Game id").fill(ticket["game_id"])
    page.get_by_label("Your seed").fill(ticket["seed"])
    page.keyboard.press("Enter")
    assert "Consistent" not in said(page, "Now add your seat")
    page.get_by_role("button", name="Remove id, seed").click()

    drop(page, ticket=ticket)
    banners.append(said(page, "Verified"))
    assert "match 7 cards that you saw" in banners[-1]
    drop(page, other=GAME.whole, other_ticket=GAME.ticket)
    page.get_by_text("2 games").wait_for()
    banners.append(said(page, "Verified"))
    assert "in 3 of 3 hands" in banners[-1] and "match 7 cards" in banners[-1]
    for banner in banners:
        assert "every deck" not in banner.lower() and "face down were not checked" in banner

    lie = copy.deepcopy(receipt)
    lie["cards"][0]["to"] = 1
    drop(page, lie=signed(lie))
    assert "position 0" in said(page, "Failed")
