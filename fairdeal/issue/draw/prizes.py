"""From what an organiser asks for to the prizes of an offer."""

import re
from collections.abc import Sequence

import msgspec

from fairdeal.protocol.draw.documents import MAX_NAME, MAX_PRIZES, Name, Prize
from fairdeal.protocol.errors import UnreadableError
from fairdeal.protocol.reading import read_value

# The format gives these names no meaning. Reports know them, and so does the page.
PICK, WINNER, RESERVE = "Pick", "Winner", "Reserve"


class Awards(msgspec.Struct, frozen=True):
    """With no `prizes`, everyone is put in order, and perhaps cut into `groups`."""

    prizes: Sequence[Prize] = ()
    groups: int | None = None

    def among(self, names: int) -> Sequence[Prize]:
        if self.prizes:
            return self.prizes
        if self.groups is None:
            return [Prize(PICK, names)]
        if self.groups > names:
            raise UnreadableError(f"{self.groups:,} groups cannot be made from {names:,} names")
        size, larger = divmod(names, self.groups)
        sizes = [size + 1] * larger + [size] * (self.groups - larger)
        return [Prize(f"Group {number}", count) for number, count in enumerate(sizes, 1)]


def _typed_prize(typed: str) -> Prize:
    name, _, count = typed.rpartition("=") if "=" in typed else (typed, "", "1")
    if not re.fullmatch("[1-9][0-9]{0,6}", count.strip()):
        raise UnreadableError(
            f"--prize takes NAME or NAME=COUNT, such as Voucher=3, not {typed[:80]!r}. A count is "
            "a whole number from 1, and a name that holds = needs one"
        )
    try:
        return Prize(read_value(Name, name.strip()), int(count))
    except UnreadableError:
        raise UnreadableError(f"--prize takes a name of 1 to {MAX_NAME} characters") from None


def from_options(
    typed_prizes: Sequence[str], count: int | None, reserves: int | None, groups: int | None
) -> Awards:
    if groups and (typed_prizes or count or reserves):
        raise UnreadableError(
            "--groups places everyone, so it does not go with --prize, --count or --reserves"
        )
    if count and typed_prizes:
        raise UnreadableError("give --count or --prize, not both; three vouchers are Voucher=3")
    prizes = [Prize(WINNER, count)] if count else list(map(_typed_prize, typed_prizes))
    if reserves and not prizes:
        raise UnreadableError("--reserves needs --prize or --count, to say who wins before them")
    if reserves:
        prizes.append(Prize(RESERVE, reserves))
    if len(prizes) > MAX_PRIZES:
        raise UnreadableError(f"a draw has at most {MAX_PRIZES:,} prizes, each with its count")
    return Awards(prizes, groups)
