"""`explain` for a draw: from the offer and drand's round to the winners."""

from collections.abc import Sequence

from fairdeal.cli.render.draw.terms import Terms
from fairdeal.cli.render.draw.winners import show_winners
from fairdeal.cli.render.output import CommandError
from fairdeal.cli.render.shuffle_working import Swap, derive_from
from fairdeal.cli.render.working import Choice, Working
from fairdeal.issue.draw import signatures
from fairdeal.issue.draw.draw_times import in_both_zones
from fairdeal.protocol.draw import beacon
from fairdeal.protocol.draw.checks import DrawStatements, check_winners
from fairdeal.protocol.draw.documents import Draw, Winner
from fairdeal.protocol.value_types import canonical

_MAX_OFFER = 2**14  # bytes; a longer line is of no use in a terminal
_MAX_IN_FULL = 500  # chances
_AT_EACH_END = 20  # swaps, when not all are shown


def chosen_working(draws: list[Draw], choice: Choice) -> Working:
    if choice.names_a_card or choice.hand not in (None, 1):
        raise CommandError("a draw has no hands or cards; `verify --name` finds an entry")
    return DrawWorking(DrawStatements(draws))


class DrawWorking(Working):
    def __init__(self, draw: DrawStatements) -> None:
        super().__init__()
        self.draw, self.offer = draw, draw.offer
        self.terms = Terms(draw.offer)

    def show(self) -> None:
        self.out.say((f"Draw {self.offer.draw_id}", "bold"))
        self.out.rows([("What", self.terms.what_is_drawn()), ("List", self.terms.the_list())])
        self._draw_id()
        self._round()
        if not self.draw.results:
            self.heading("The winners", "This is the announcement, so it states none yet.")
        for signature, stated_lists in self.draw.results.items():
            if self._signature_holds(signature):
                self._shuffle(signature)
                self._winners(signature, stated_lists)

    def _draw_id(self) -> None:
        text = f"{self.offer.format_name}:".encode() + canonical(self.offer)
        self.heading("The draw id", "It is the hash of the whole offer, with every entry.")
        if len(text) <= _MAX_OFFER:
            self.hash(text)
            return
        self.out.say("The offer is too long to show, so this reads it from your FILE:", indent=2)
        # jq writes an offer as JCS does, unless a name holds the control character DEL.
        line = f"(printf '{self.offer.format_name}:'; jq -cjS .offer FILE) | sha256sum"
        self.out.whole("  ", (line, "cyan"))
        self.out.whole("  ", self.offer.draw_id)

    def _round(self) -> None:
        number = self.offer.round
        self.heading(
            "The round",
            f"Round {number} of drand's quicknet is due at {in_both_zones(beacon.due(number))}. "
            "From then on its signature and randomness are at:",
        )
        self.out.whole(f"  {signatures.round_url(number)}")

    def _signature_holds(self, signature: str) -> bool:
        self.heading("The signature", "drand signs the hash of the round's number, in 8 bytes.")
        self.hash(self.offer.round.to_bytes(8, "big"))
        self.out.say("The result states this signature:", indent=2)
        self.out.whole(f"  {signature}")
        holds = beacon.is_signature_of(self.offer.round, signature)
        if holds:
            self.out.say(("It is valid under quicknet's key (BLS12-381).", "green"), indent=2)
        else:
            self.differs = True
            self.out.say(("This is NOT drand's signature of that round.", "bold red"), indent=2)
        return holds

    def _shuffle(self, signature: str) -> None:
        self.heading("The randomness", "It is the hash of the signature's 48 bytes.")
        self.hash(bytes.fromhex(signature))
        names = [self.offer.entries[place] for place in self.offer.places()]
        shuffled = derive_from(names, self.offer.stream_prefix(signature))
        blocks, swaps = shuffled.blocks, shuffled.swaps
        in_full = len(names) <= _MAX_IN_FULL
        self.heading("The bytes", "The draw id, the randomness and a counter give 32 each.")
        if in_full:
            self._blocks(blocks)
        else:  # Three blocks hold the bytes of the swaps that are shown at each end.
            self._blocks(blocks[:3])
            self._left_out(len(blocks) - 6, "blocks")
            self._blocks(blocks[-3:])
        self.heading(
            "The swaps",
            "Each entry is listed once for each of its chances, and places count from 0. From the "
            "last up, each trades with one at or above it, picked by the next byte (two, past 256 "
            "places; four, past 65,536). A value that would favour some places is rejected.",
        )
        if in_full:
            self._swaps(swaps)
        else:
            self._swaps(swaps[:_AT_EACH_END])
            self._left_out(len(swaps) - 2 * _AT_EACH_END, "swaps")
            self._swaps(swaps[-_AT_EACH_END:])
        self.out.say(f"That leaves {shuffled.deck[0]} in place 0.", indent=2)

    def _blocks(self, blocks: Sequence[tuple[str, str]]) -> None:
        for text, _ in blocks:
            self.hash(text.encode())

    def _swaps(self, swaps: Sequence[Swap]) -> None:
        for swap in swaps:
            self.swap(swap, "place")

    def _left_out(self, count: int, what: str) -> None:
        self.out.say((f"... {count:,} more {what} ...", "dim"), indent=2)

    def _winners(self, signature: str, stated_lists: list[Sequence[Winner]]) -> None:
        winners = self.offer.winners(signature)
        skipping = ", skipping each name that has won already" if self.offer.distinct else ""
        title = f"The winners: the first {len(winners):,} from place 0 on{skipping}"
        show_winners(self.out, self.terms, winners, title)
        wrong = [found for stated in stated_lists for found in check_winners(winners, stated)]
        if wrong:
            self.differs = True
            said = f"These are NOT the stated winners: {wrong[0].message}."
            self.out.say((said, "bold red"), indent=2)
        else:
            self.out.say(("These are the stated winners.", "green"), indent=2)
