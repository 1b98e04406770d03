"""The report of `fairdeal check`: as text for a player, or as JSON."""

from collections.abc import Sequence
from contextlib import suppress

from rich.text import Text

from fairdeal.cli.render import shell, verify_report
from fairdeal.cli.render.output import MAX_LISTED, VERDICT_STYLE, Output, json_line
from fairdeal.cli.render.unread_files import (
    show_skipped,
    show_unreadable,
    skipped_count,
    warn_of_skipped,
)
from fairdeal.external.sites import remarks, seating
from fairdeal.external.sites.checking import Result
from fairdeal.external.sites.files.leftovers import UNREAD_COLUMN
from fairdeal.external.sites.histories import Histories
from fairdeal.external.sites.joining import UNMATCHED_SEED
from fairdeal.external.sites.randomness import SchemeError, ShownSource
from fairdeal.external.sites.remarks import Remark
from fairdeal.external.sites.rounds import Cards, Round
from fairdeal.external.sites.schemes import SCHEMES, Scheme, commitment, seed_bytes
from fairdeal.protocol.findings import Verdict
from fairdeal.protocol.phrases import counted
from fairdeal.verifier.pipeline import MAX_IN_FULL

Checked = tuple[Round, Result]

_MEANING: dict[Verdict, str] = {
    "consistent": "Each server seed fits its hash, and the cards follow from the seeds. It is at "
    "best consistent, not verified: nothing here shows that you saw the hash before you chose your "
    "seed, or that these are all of your rounds.",
    "partial": "Nothing that was checked is false, but not everything could be checked.",
    "failed": "A round does not follow from its seeds. That shows that this record is wrong, not "
    "who made it so: rule out a slip first.",
    "unreadable": "Some input could not be read. That says nothing about the site.",
}
_WHY_PARTIAL = {
    remarks.NOT_REVEALED: "A server seed is not revealed yet: rotate your seed at the site, and "
    "check again.",
    remarks.UNKNOWN_SITE: "The seed fits its hash, but we do not know how this site deals.",
    remarks.UNKNOWN_SITE_WITH_NO_HASH: "We do not know how this site deals.",
    remarks.NO_ONE_SCHEME: "No one scheme deals all the rounds of a game under one seed pair.",
    remarks.TOO_FEW_CARDS: "There are too few cards to tell the scheme: name it with --scheme.",
}
_SPELLED = {"text": "as text", "hex": "decoded from hex"}


def show_schemes(out: Output) -> None:
    for scheme in SCHEMES.values():
        nonce = "0 or 1" if scheme.first_nonce is None else scheme.first_nonce
        hashed = "" if scheme.seed_as == scheme.key_as else f" {_SPELLED[scheme.seed_as]},"
        out.say((scheme.name, "bold"))
        for label, text in {
            "seed": f"hashed{hashed} and used {_SPELLED[scheme.key_as]}; the first nonce "
            f"is {nonce}",
            "cards": scheme.order,
            "shuffle": scheme.fairness,
            "checked": "against live captures" if scheme.live else "only against others' vectors",
        }.items():
            out.say(text, label=f"  {label}", indent=11)


def show_remarks(out: Output, found: Sequence[Remark]) -> None:
    for remark in found[:MAX_LISTED]:
        verify_report.show_finding(out, remark.code, remark.weight, remark.message)
    out.more(len(found))


def _hands(result: Result) -> dict[str, Cards]:
    """Those that the round states, or else the opening hands."""
    schemes = [SCHEMES[name] for name in result.schemes]
    if result.hands or len({scheme.game for scheme in schemes}) != 1 or schemes[0].game == "hilo":
        return {name.capitalize(): cards for name, cards in result.hands.items()}
    if remarks.SEATING_UNKNOWN in result.findings:
        return {}
    return {
        name.capitalize() + ("" if name == "dealt" else " opens"): [result.cards[i] for i in places]
        for name, places in seating.opening_places(schemes[0]).items()
        if max(places) < len(result.cards)
    }


def round_title(result: Result) -> str:
    return result.source if result.nonce is None else f"{result.source}, nonce {result.nonce}"


def _show_round(out: Output, played: Round, result: Result, in_full: bool) -> None:
    def row(label: str, text: str | Text) -> None:
        out.say(text, label=(label, "bold"), indent=14)

    out.say()
    out.say(
        round_title(result),
        label=(result.verdict.upper(), VERDICT_STYLE[result.verdict]),
        indent=14,
    )
    if in_full:
        label = "Schemes fit" if result.schemes and not played.scheme else "Scheme"
        row(label, ", ".join(result.schemes) or "not known")
        absent = "not used" if played.damage else "not revealed"
        row("Server seed", f'"{played.server_seed}"' if played.server_seed else absent)
        row("Hash", played.hash or "not given")
        row("Client seed", f'"{played.client_seed}"')
    if result.cards:
        row("The deal", Text(" ").join(map(out.card, result.cards)))
    for name, cards in _hands(result).items():
        row(name, Text(" ").join(map(out.card, cards)) if cards else "none")
    if played.cards and played.cards != result.cards[: len(played.cards)]:
        row("Given", Text(" ").join(map(out.card, played.cards)))
    if in_full and len(result.schemes) == 1:
        row("Order", SCHEMES[result.schemes[0]].order)
    show_remarks(out, result.findings)


def _show_working(out: Output, played: Round, scheme: Scheme, count: int) -> None:
    if played.nonce is None:
        return
    seed = played.server_seed or ""
    source = ShownSource(seed_bytes(seed, scheme.key_as), played.client_seed, played.nonce)
    cards = scheme.deal(source, count or scheme.shown)
    out.say()
    out.say(("The commitment. ", "bold"), f"It is the hash of the server seed as {scheme.seed_as}.")
    out.whole("  ", (shell.hashing(seed_bytes(seed, scheme.seed_as)), "cyan"))
    out.whole("  ", commitment(seed, scheme.seed_as))
    out.say(
        (f"The draw under {scheme.name}. ", "bold"), f"It uses the server seed as {scheme.key_as}."
    )
    for step in source.steps:
        if isinstance(step, str):
            out.whole("  ", step)
        else:
            out.whole("  ", (shell.hashing(step.text.encode(), step.algorithm, step.key), "cyan"))
            out.whole("  ", step.result)
    out.say(("The cards. ", "bold"), f"Counting from 0, {scheme.method}: {' '.join(cards)}")


def _missing_nonces(count: int) -> str:
    return (
        f"The rounds skip {counted(count, 'nonce')}. Other games use up nonces, but so would a "
        "site that skips good hands: `fairdeal audit` tests for that."
    )


class TextReport:
    """A few rounds in full. Of many, only those that are not consistent, the failed ones first."""

    def __init__(self, explain: bool) -> None:
        self._explain = explain
        self._first: list[Checked] = []
        self._wrong: dict[Verdict, list[Checked]] = {"failed": [], "partial": []}

    def add(self, played: Round, result: Result) -> None:
        if len(self._first) < MAX_LISTED:
            self._first.append((played, result))
        if result.findings and len(wrong := self._wrong[result.verdict]) < MAX_LISTED:
            wrong.append((played, result))

    def _headline(self, run: Histories, notes: Sequence[Remark], missing: int) -> str:
        verdict = run.verdict()
        if not (self._first or run.problems.unreadable):
            return "No round was found."
        found = [each for _, result in self._wrong.get(verdict, ()) for each in result.findings]
        said = [_MEANING[verdict]]
        if advice := next((each for each in found if each.code == "cards_are_a_hand"), None):
            said = [f"It seems that {advice.message}.", *(said if verdict == "failed" else ())]
        if verdict == "partial":
            said += [why for remark, why in _WHY_PARTIAL.items() if remark in found]
            if any(each.code == "spreadsheet_damage" for each in found):
                said.append("A spreadsheet seems to have changed a seed.")
        if missing:
            said.insert(len(said) if verdict == "failed" else 0, _missing_nonces(missing))
        if any(note.code == UNMATCHED_SEED for note in notes):
            said.append("But the input reveals a seed that fits no round's hash: see below.")
        if unread := sum(note.code == UNREAD_COLUMN for note in notes):
            said.append(
                f"Not read, and named below: {counted(unread, 'column')} of cards or hashes."
            )
        return " ".join(said)

    def show(self, run: Histories) -> None:
        history, verdict, notes = run.history, run.verdict(), run.notes()
        out, total, skipped = Output(), history.verdicts.total(), run.problems.skipped
        missing = history.nonces.missing()
        out.verdict(verdict, self._headline(run, notes, missing))
        show_unreadable(out, run.unreadable())
        show_skipped(out, skipped)
        if total > MAX_IN_FULL:
            out.say()
            out.say(verify_report.tally(history.verdicts), label="Rounds   ")
            for names, count in sorted(history.schemes.items()):
                out.say(f"{count:,} {' or '.join(names) or 'with no scheme'}", label="Scheme   ")
        wrong = [*self._wrong["failed"], *self._wrong["partial"]][:MAX_LISTED]
        in_full = total <= MAX_IN_FULL or self._explain
        if total <= MAX_IN_FULL or (self._explain and not wrong):
            shown, listable = self._first, total
        else:
            shown, listable = wrong, total - history.verdicts["consistent"]
        for played, result in shown:
            _show_round(out, played, result, in_full)
            if self._explain and played.server_seed and result.schemes:
                with suppress(SchemeError):  # The round's finding says why there is no deal.
                    _show_working(out, played, SCHEMES[result.schemes[0]], len(result.cards))
        out.more(listable)
        if notes:
            out.say()
            show_remarks(out, notes)
        if total:
            out.say()
            gaps = f", {counted(missing, 'nonce')} missing" if missing else ""
            out.verdict(verdict, counted(total, "round") + gaps + skipped_count(skipped))


class JsonReport:
    """Rounds are printed as they come, so the verdict is the object's last member."""

    def __init__(self) -> None:
        print('{"rounds": [', end="")
        self._before = "\n  "

    def add(self, played: Round, result: Result) -> None:
        print(self._before + json_line(result), end="")
        self._before = ",\n  "

    def show(self, run: Histories) -> None:
        rest = {
            "findings": run.notes(),
            "missing_nonces": run.history.nonces.missing(),
            "unreadable": run.unreadable(),
            "verdict": run.verdict(),
        }
        print("\n], " + json_line(rest)[1:])
        warn_of_skipped(run.problems.skipped)
