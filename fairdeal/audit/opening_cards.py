"""The cards of other sites' bets that are dealt before the player chooses anything."""

from collections import Counter, defaultdict

from msgspec.structs import replace

from fairdeal.external.sites import seating
from fairdeal.external.sites.bets import UNSEEN, Bet
from fairdeal.external.sites.checking import Result
from fairdeal.external.sites.comparing import compare
from fairdeal.external.sites.findings import has_code
from fairdeal.external.sites.likely_mistakes import cards_as_a_hand
from fairdeal.external.sites.schemes import SCHEMES, Scheme

Opening = tuple[str, ...]
"""The first cards in the order drawn. A blackjack dealer's hole card may be UNSEEN."""

_Key = tuple[str | None, str, int]


def opening_size(scheme: Scheme) -> int:
    return sum(map(len, seating.opening_places(scheme).values()))


def _opening(bet: Bet, result: Result, scheme: Scheme) -> Opening | None:
    """What the player was dealt: as the seeds say, or as the record says if they cannot."""
    count = opening_size(scheme)
    if bet.server_seed and (result.verdict != "failed" or cards_as_a_hand(bet)):
        cards = result.cards
        if len(cards) < count:
            cards = compare(replace(bet, cards=[], hands=()), scheme).cards
        return tuple(cards[:count])
    stated = seating.stated_places(bet, scheme)
    optional = {scheme.seating.dealer[1]} if scheme.game == "blackjack" else set()
    if any(place not in stated and place not in optional for place in range(count)):
        return None
    return tuple(stated.get(place, UNSEEN) for place in range(count))


class Openings:
    """Each bet counts once, however often the input repeats it."""

    def __init__(self) -> None:
        self.left_out: Counter[str] = Counter()  # by the reason
        self.not_revealed = 0  # bets whose cards are known only from the record
        self.not_stated = 0  # and only from the seeds
        self.has_unread_cards = False
        self._named: defaultdict[str, dict[_Key, Opening]] = defaultdict(dict)
        self._guessed: defaultdict[str, dict[_Key, Opening]] = defaultdict(dict)
        self._unnamed: set[_Key] = set()

    def add(self, bet: Bet, result: Result) -> None:
        if bet.nonce is None:
            self.left_out["with no nonce"] += 1
            return
        key = (bet.server_seed or bet.hash, bet.client_seed, bet.nonce)
        if bet.scheme:
            if opening := _opening(bet, result, bet.scheme):
                if key not in (own := self._named[bet.scheme.name]):
                    own[key] = opening
                    self.not_revealed += has_code(result.findings, "not_revealed")
                    self.not_stated += has_code(result.findings, "no_cards")
            else:
                self.left_out["with no opening cards, stated or from a true revealed seed"] += 1
        elif not (result.schemes and bet.has_cards()):
            self.left_out["of no known scheme; name it with --scheme"] += 1
        else:
            self._unnamed.add(key)
            for name in result.schemes:
                if opening := _opening(bet, result, SCHEMES[name]):
                    self._guessed[name][key] = opening

    def close(self) -> dict[str, list[Opening]]:
        """By scheme. Bets that name none count only if one scheme alone fits them all.

        To sort them one by one would let their cards decide where each is counted.
        """
        fitting = [name for name, own in self._guessed.items() if len(own) == len(self._unnamed)]
        if len(fitting) == 1:
            self._named[fitting[0]] |= self._guessed[fitting[0]]
        elif self._unnamed:
            reason = "that no one scheme alone fits; name it with --scheme, or in a column"
            self.left_out[reason] += len(self._unnamed)
        return {name: list(own.values()) for name, own in sorted(self._named.items())}
