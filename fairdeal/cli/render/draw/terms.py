"""A draw's prizes, its list's chances and a name's odds, in words, for both versions."""

from collections.abc import Sequence
from decimal import ROUND_CEILING, ROUND_FLOOR, ROUND_HALF_UP, Context
from functools import cached_property

from fairdeal.issue.draw import odds
from fairdeal.issue.draw.prizes import PICK, RESERVE, WINNER
from fairdeal.protocol.draw.documents import Offer, Offer1, Offer2, Prize
from fairdeal.protocol.phrases import counted

_MAX_NAMED = 10


def first_few(items: Sequence[str]) -> str:
    more = f" and {len(items) - _MAX_NAMED:,} more" if len(items) > _MAX_NAMED else ""
    return ", ".join(items[:_MAX_NAMED]) + more


def _percent(share: float, rounding: str = ROUND_HALF_UP) -> str:
    """To three figures. Rounding must not make a likely thing look certain."""
    if share > 0.999:
        return "100%" if rounding == ROUND_CEILING else "over 99.9%"
    figures = Context(prec=3, rounding=rounding).create_decimal(f"{100 * share:.9g}")
    return f"{figures.normalize():f}%"


class Terms:
    def __init__(self, offer: Offer) -> None:
        self.offer = offer
        self.names, self.chances = odds.names_and_chances(offer)
        self.total = sum(self.chances)
        self.order_length = len(self.names) if offer.distinct else self.total

    @cached_property
    def prizes(self) -> Sequence[Prize]:
        if isinstance(self.offer, Offer2):
            return self.offer.prizes
        assert isinstance(self.offer, Offer1)
        return [Prize(PICK if self.offer.count == self.order_length else WINNER, self.offer.count)]

    @property
    def count(self) -> int:
        return sum(prize.count for prize in self.prizes)

    @property
    def is_whole_order(self) -> bool:
        return self.prizes == [Prize(PICK, self.order_length)]

    def what_is_drawn(self) -> str:
        if self.is_whole_order:
            noun = "name" if self.order_length == len(self.names) else "chance"
            return f"the order of all {counted(self.order_length, noun)}"
        drawn = first_few([_prize_in_words(prize) for prize in self.prizes])
        if self.count == 1 or self.total == len(self.names):
            return drawn
        who = "no name is" if self.offer.distinct else "a name may be"
        return f"{drawn}; {who} drawn more than once"

    def the_list(self) -> str:
        most = max(self.chances)
        sizes = f"{counted(len(self.names), 'name')}, {counted(self.total, 'chance')}"
        share = f"{most:,} ({self._share(most)})"
        if (holders := self.chances.count(most)) == len(self.names):
            return f"{sizes}. Each name holds {share}."
        tied = f", tied with {holders - 1:,} more" if holders > 1 else ""
        largest = self.names[self.chances.index(most)]
        return f'{sizes}. The largest holder is "{largest}", with {share}{tied}.'

    def _share(self, own: int) -> str:
        return "100%" if own == self.total else _percent(own / self.total)

    def odds_of(self, name: str) -> str:
        own = self.chances[self.names.index(name)]
        first = (
            f"It holds {own:,} of the {self.total:,} chances. "
            f"Odds of being drawn first: {self._share(own)}."
        )
        has_reserves = len(self.prizes) > 1 and self.prizes[-1].name == RESERVE
        places = self.count - (self.prizes[-1].count if has_reserves else 0)
        if places in (1, self.order_length):
            return first
        least, most = odds.odds_within(places, own, self.chances, bool(self.offer.distinct))
        within = _percent(least)
        if within != _percent(most):
            within = f"between {_percent(least, ROUND_FLOOR)} and {_percent(most, ROUND_CEILING)}"
        aside = ", not counting reserves" if has_reserves else ""
        return f"{first} Of at least one of the {places:,} prizes{aside}: {within}."


def _prize_in_words(prize: Prize) -> str:
    if prize.name in (WINNER, RESERVE):
        return counted(prize.count, prize.name.lower())
    return f"{prize.name} ({prize.count:,})"
