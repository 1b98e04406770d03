import json
import re
from html import unescape
from pathlib import Path

from tests.games import played


def report(run, receipts):
    ran = run("audit", "-", "--html", "a.html", "--json", stdin=json.dumps(receipts))
    return ran.json, Path("a.html").read_text()


def test_the_report_needs_nothing_else_and_opens_with_the_conclusion(run):
    result, page = report(run, [played(str(i), hands=8).whole for i in range(20)])
    assert (
        page.index("<h1>No sign of rigging") < page.index("Heat map") < page.index("What was dealt")
    )
    assert all(test["name"] in unescape(page) for test in result["tests"])
    sources = re.findall(r'(?:src|href)="([^"]*)"', page)
    assert len(sources) > 1 and all(source.startswith("data:image/png") for source in sources)


def test_labels_stay_text(run):
    deck = ["<script>x</script>", "$\\frac{$", "{{ 7*7 }}", '"><b>', "龍"]
    deal = {"seats": 2, "cards": 2, "turned": 0, "first_dealer": 0}
    _, page = report(run, [played(str(i), deck=deck, deal=deal).whole for i in range(9)])
    assert ("<script" in page, "<b>" in page, "&lt;script&gt;" in page) == (False, False, True)


def test_what_could_not_be_read_is_named(run):
    result, page = report(run, [played().whole, "junk"])
    assert result["unreadable"][0]["message"] in unescape(page)
