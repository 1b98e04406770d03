"""The report of `fairdeal check`: as text for a player, or as JSON."""

from collections.abc import Sequence
from contextlib import suppress

from rich.text import Text

from fairdeal.bulk.pipeline import MOST_IN_FULL
from fairdeal.cli.render import headline, shell, verify_report
from fairdeal.cli.render.output import MOST_LISTED, VERDICT_STYLE, Output, json_line
from fairdeal.cli.render.unread_files import (
    show_skipped,
    show_unreadable,
    skipped_count,
    warn_of_skipped,
)
from fairdeal.core.findings import Unreadable, Verdict
from fairdeal.core.phrases import counted
from fairdeal.inputs.unread import Skipped
from fairdeal.sites.checking import History, Remark, Result
from fairdeal.sites.randomness import SchemeError, ShownSource
from fairdeal.sites.rounds import Round
from fairdeal.sites.schemes import SCHEMES, Scheme, keyed

Checked = tuple[Round, Result]

_MEANING: dict[Verdict, str] = {
    **headline.MEANING,
    "consistent": "Each server seed fits its hash, and the cards follow from the seeds. It is at "
    "best consistent, not verified: nothing here shows that you saw the hash before you chose your "
    "seed, or that these are all of your rounds.",
    "failed": "A round does not follow from its seeds. That shows that this record is wrong, not "
    "who made it so: rule out a slip first.",
    "unreadable": "Some input could not be read. That says nothing about the site.",
}


def show_schemes(out: Output) -> None:
    for scheme in SCHEMES.values():
        nonce = "0 or 1" if scheme.first_nonce is None else scheme.first_nonce
        seed = "as text" if scheme.seed_as == "text" else "decoded from hex"
        out.say((scheme.name, "bold"))
        for label, text in {
            "seed": f"hashed and used {seed}; the first nonce is {nonce}",
            "cards": scheme.order,
            "shuffle": scheme.fairness,
            "checked": "against live captures" if scheme.live else "only against others' vectors",
        }.items():
            out.say(text, label=f"  {label}", indent=11)


def _show_remarks(out: Output, remarks: Sequence[Remark]) -> None:
    for remark in remarks[:MOST_LISTED]:
        verify_report.show_finding(out, remark.code, remark.weight, remark.message)
    out.more(len(remarks))


def _show_round(out: Output, played: Round, result: Result, in_full: bool) -> None:
    def row(label: str, text: str | Text) -> None:
        out.say(text, label=(label, "bold"), indent=14)

    out.say()
    out.say(
        f"{result.source}, nonce {result.nonce}",
        label=(result.verdict.upper(), VERDICT_STYLE[result.verdict]),
        indent=14,
    )
    if in_full:
        row("Scheme" if played.scheme else "Schemes fit", ", ".join(result.schemes) or "none")
        row("Server seed", f'"{played.server_seed}"' if played.server_seed else "not revealed")
        row("Hash", played.hash or "not given")
        row("Client seed", f'"{played.client_seed}"')
    if result.cards:
        row("The deal", Text(" ").join(map(out.card, result.cards)))
    if played.cards and played.cards != result.cards:
        row("Given", Text(" ").join(map(out.card, played.cards)))
    if in_full and len(result.schemes) == 1:
        row("Order", SCHEMES[result.schemes[0]].order)
    _show_remarks(out, result.findings)


def _show_working(out: Output, played: Round, scheme: Scheme) -> None:
    key, commitment = keyed(played.server_seed or "", scheme.seed_as)
    source = ShownSource(key, played.client_seed, played.nonce)
    cards = scheme.deal(source, len(played.cards) or scheme.shown)
    out.say()
    out.say(("The commitment. ", "bold"), f"It is the hash of the server seed as {scheme.seed_as}.")
    out.whole("  ", (shell.hashing(key), "cyan"))
    out.whole("  ", commitment)
    out.say((f"The draw under {scheme.name}. ", "bold"), "The server seed is the key.")
    for step in source.steps:
        if isinstance(step, str):
            out.whole("  ", step)
        else:
            out.whole("  ", (shell.hashing(step.text.encode(), step.algorithm, step.key), "cyan"))
            out.whole("  ", step.result)
    out.say(("The cards. ", "bold"), f"Counting from 0, {scheme.method}: {' '.join(cards)}")


class TextReport:
    """A few rounds in full. Of many, only those that are not consistent, the failed ones first."""

    def __init__(self, explain: bool) -> None:
        self._explain = explain
        self._first: list[Checked] = []
        self._wrong: dict[Verdict, list[Checked]] = {"failed": [], "partial": []}

    def add(self, played: Round, result: Result) -> None:
        if len(self._first) < MOST_LISTED:
            self._first.append((played, result))
        if result.findings and len(wrong := self._wrong[result.verdict]) < MOST_LISTED:
            wrong.append((played, result))

    def show(
        self, verdict: Verdict, history: History, damaged: Sequence[Unreadable], skipped: Skipped
    ) -> None:
        out, total = Output(), history.verdicts.total()
        out.verdict(verdict, _MEANING[verdict] if total or damaged else "No round was found.")
        show_unreadable(out, damaged)
        show_skipped(out, skipped)
        if total > MOST_IN_FULL:
            out.say()
            out.say(verify_report.tally(history.verdicts), label="Rounds   ")
            for names, count in sorted(history.schemes.items()):
                out.say(f"{count:,} {' or '.join(names) or 'with no scheme'}", label="Scheme   ")
        wrong = [*self._wrong["failed"], *self._wrong["partial"]][:MOST_LISTED]
        in_full = total <= MOST_IN_FULL or self._explain
        if total <= MOST_IN_FULL or (self._explain and not wrong):
            shown, listable = self._first, total
        else:
            shown, listable = wrong, total - history.verdicts["consistent"]
        for played, result in shown:
            played = history.joined(played)
            _show_round(out, played, result, in_full)
            if self._explain and played.server_seed and result.schemes:
                with suppress(SchemeError):  # The round's finding says why there is no deal.
                    _show_working(out, played, SCHEMES[result.schemes[0]])
        out.more(listable)
        if notes := list(history.notes()):
            out.say()
            _show_remarks(out, notes)
        if total:
            out.say()
            out.verdict(verdict, counted(total, "round") + skipped_count(skipped))


class JsonReport:
    """Rounds are printed as they come, so the verdict is the object's last member."""

    def __init__(self) -> None:
        print('{"rounds": [', end="")
        self._before = "\n  "

    def add(self, played: Round, result: Result) -> None:
        print(self._before + json_line(result), end="")
        self._before = ",\n  "

    def show(
        self, verdict: Verdict, history: History, damaged: Sequence[Unreadable], skipped: Skipped
    ) -> None:
        rest = {"findings": list(history.notes()), "unreadable": damaged, "verdict": verdict}
        print("\n], " + json_line(rest)[1:])
        warn_of_skipped(skipped)
