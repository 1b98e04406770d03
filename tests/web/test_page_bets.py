"""Bets at other sites on the page, in both browsers."""

import json

from fairdeal.external.sites.schemes import SCHEMES
from tests.external.sites.test_columns import DIALOG, STAKE_LINK
from tests.external.sites.test_hands import as_hands
from tests.external.sites.test_history import table
from tests.games import played
from tests.rounds import honest
from tests.web.site_cases import case, form_of, in_python

POKER, BLACKJACK = honest(7), honest(3, "duel-blackjack")
CHECK_EACH = """const outcomes = [];
    for (const form of forms) {
      await removeAll();
      await fill(form);
      await press("Check this bet");
      const drawn = [...document.querySelectorAll(".seat:last-child .card")].length;
      outcomes.push([heading().toLowerCase(), drawn]);
    }
    return outcomes;"""


def boxes(form):
    return {f"bet-{name}": value for name, value in form.items()}


def check(tab, form):
    tab.fill(boxes(form))
    return tab.press("Check this bet")


def test_the_form_offers_every_scheme_and_checks_a_bet_of_each(tab):
    assert tab.texts("#bet-scheme option", "value") == ["", *SCHEMES]
    rows = [honest(2, name) for name in SCHEMES]
    forms = [form_of(row, cards=row["cards"]) for row in rows]
    forms += [form | {"nonce": "9"} for form in forms]
    outcomes = tab.run(CHECK_EACH, forms=[boxes(form) for form in forms])
    assert outcomes == [["consistent", 5]] * len(rows) + [["failed", 5]] * len(rows)


def test_every_outside_round_gets_pythons_verdict(tab, run, shared_data):
    texts = [(shared_data / f"site-{name}.jsonl").read_text() for name in ("rounds", "hands")]
    rows = [json.loads(line) for text in texts for line in text.splitlines()]
    forms = [form_of(row, **(as_hands(row) or {"cards": row["cards"]})) for row in rows]
    reports = [in_python(run, case(**form)) for form in forms]
    expected = [[report["verdict"], len(report["rounds"][0]["cards"])] for report in reports]
    assert tab.run(CHECK_EACH, forms=[boxes(form) for form in forms]) == expected


def test_every_outside_json_record_gets_pythons_verdict(tab, run, shared_data):
    paths = sorted((shared_data / "histories").glob("*.json"))
    for path in paths:
        said = tab.drop({path.name: path.read_bytes()})
        assert run("check", "--json", path).json["verdict"].title() in said, path.name
        tab.press(f"Remove {path.name}")
    assert len(paths) > 5


def test_a_wrong_card_is_marked_and_a_face_down_one_is_a_back(tab):
    first, up, second, _, third = BLACKJACK["cards"]
    form = form_of(BLACKJACK, player=[first, second, third], dealer=[up, "?"])
    assert "at best consistent" in check(tab, form)
    assert (len(tab.texts(".wrong")), len(tab.texts(".card.back"))) == (0, 1)
    said = check(tab, {"player": f"{first} {second} {'AS' if third != 'AS' else 'KS'}"})
    assert "Failed" in said and "not who made it so" in said
    assert len(tab.texts(".wrong")) == 1


def test_cards_in_other_hands_at_stake_are_not_marked_as_wrong(tab):
    row = honest(3, "stake-blackjack")
    assert "Partial" in check(tab, form_of(row, player=row["cards"][:4:2]))
    assert tab.texts(".wrong") == []
    assert "Partial" in check(tab, {"player": "", "cards": " ".join(row["cards"][::-1])})
    assert tab.texts(".wrong") == []


def test_a_slip_is_named_and_a_bad_field_is_pointed_out(tab):
    said = check(tab, form_of(POKER, dealt=POKER["cards"], nonce="8"))
    assert "Failed" in said and "off by one" in said
    said = check(tab, {"nonce": "seven"})
    assert "Nonce, in the form: the nonce is not a whole number" in said
    assert tab.texts("[aria-invalid=true]", "id") == ["bet-nonce"]


def test_a_miscopied_seed_is_not_shown_as_the_sites_failure(tab):
    row = honest(client="lucky")
    form = form_of(row, dealt=row["cards"])
    slips = [{"serverSeed": f"{row['server_seed']} "}, {"clientSeed": "Lucky"}]
    for slip in [*slips, {"serverSeed": form["hash"]}]:
        said = check(tab, form | slip)
        assert "Check your copy" in said and "Failed" not in said, slip


def test_a_sites_own_record_fails_even_if_another_seed_would_fit(tab):
    record = honest(client="lucky") | {"client_seed": "Lucky"}
    said = tab.drop({"bet.json": json.dumps(record).encode()})
    assert "Failed" in said and "no capital at the start" in said
    assert "seems to be miscopied" not in said


def test_a_new_bet_takes_no_value_from_the_one_before(tab):
    tab.paste(STAKE_LINK)
    completed = {"hash": POKER["server_seed_hash"], "dealt": " ".join(POKER["cards"])}
    assert "Consistent" in check(tab, completed)
    assert "Consistent" in tab.paste(json.dumps(BLACKJACK))
    assert tab.texts(".earlier .bet > summary .tag") == ["consistent"]
    assert "Nothing checked yet" in tab.press("Check another bet")
    assert len(tab.texts(".earlier .bet")) == 2

    tab.paste(STAKE_LINK)
    check(tab, completed)
    assert "Consistent" in tab.drop({"bet.json": BLACKJACK})

    tab.paste(STAKE_LINK)
    check(tab, completed)
    tab.press("Remove pasted text")
    assert set(tab.texts("#betting input", "value")) == {""}


def test_an_earlier_bet_with_unread_cards_stays_partial(tab):
    assert "Partial" in tab.paste(json.dumps(POKER | {"Notes": "AS KS"}))
    tab.press("Check another bet")
    assert tab.texts(".earlier .bet > summary .tag") == ["partial"]


def test_a_double_tap_on_another_bet_sets_the_bet_aside_once(tab):
    tab.paste(STAKE_LINK)
    tab.run("""const another = one(".banner button:last-of-type");
        await act(() => [another.click(), another.click()])""")
    assert len(tab.texts(".earlier .bet")) == 1


def test_the_hands_of_another_game_are_emptied_when_the_game_changes(tab):
    check(tab, form_of(POKER, dealt=POKER["cards"]))
    hilo = honest(2, "stake-hilo")
    assert "Consistent" in check(tab, form_of(hilo, cards=hilo["cards"]))


def test_a_bet_with_no_nonce_leads_to_that_field(tab):
    assert "the bet has no nonce" in tab.paste(json.dumps(POKER | {"nonce": None}))
    body = """[...document.querySelectorAll(".banner button")][0].click();
        return document.activeElement.id"""
    assert tab.run(body) == "bet-nonce"
    assert "Consistent" in check(tab, {"nonce": "7"})


def test_a_pasted_link_is_completed_in_the_form(tab):
    said = tab.paste(STAKE_LINK, into="#bet-serverSeed")
    assert "Partial" in said and "Add what is missing" in said
    assert tab.texts("#bet-clientSeed", "placeholder") == ["007"]
    hands = "#betting label:not([hidden]) input:not([placeholder])"
    assert tab.texts(hands, "id") == ["bet-dealt", "bet-held", "bet-final"]
    said = check(tab, {"hash": POKER["server_seed_hash"], "dealt": " ".join(POKER["cards"])})
    assert "Consistent" in said and "taken as part of what you pasted" in said


def test_pasted_dialog_text_says_when_the_scheme_was_guessed(tab):
    said = tab.paste(f"{DIALOG}Cards: {' '.join(POKER['cards'])}")
    assert "Consistent" in said and "all were tried" in said
    assert "all were tried" not in check(tab, {"scheme": "stake-videopoker"})


def test_a_bet_whose_seed_is_not_revealed_shows_its_cards_and_takes_the_seed(tab):
    assert "Rotate your seed" in tab.paste(json.dumps(POKER | {"server_seed": None}))
    assert tab.texts(".seat > p") == ["Cards as stated"]
    assert "Consistent" in tab.paste(json.dumps({"seed": POKER["server_seed"]}))


def test_the_headline_counts_missing_nonces(tab):
    assert "Consistent" in tab.paste(json.dumps([honest(1), honest(59)]))
    assert "skip 57 nonces" in tab.texts(".banner .sentence")[0]


def test_a_table_of_bets_is_sent_to_the_command(tab):
    assert "`fairdeal check` does" in tab.drop({"bets.csv": table()})


def test_bets_and_receipts_each_get_their_own_verdict(tab):
    game = played()
    bets = [POKER, honest(8) | {"cards": "AS AS"}]
    tab.drop({"receipt.json": game.whole, "ticket.json": game.ticket, "bets.json": bets})
    assert tab.texts(".banner h2 > :last-child") == ["Verified", "Failed"]
    assert tab.texts(".bet > summary .tag") == ["failed", "consistent"]


def test_markup_in_a_seed_stays_text(tab):
    markup = "<img src=x onerror=alert(1)>\u202e"
    tab.paste(json.dumps(honest(client=markup)))
    assert tab.texts("img") == []
    assert markup[:-1] + "\\u{202e}" in tab.texts(".bet q")
