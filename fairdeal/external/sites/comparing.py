"""Comparing the cards that a bet states with those that a scheme deals."""

from collections.abc import Iterator

import msgspec

from fairdeal.external.sites import seating
from fairdeal.external.sites.bets import UNSEEN, Bet, Cards, Hands
from fairdeal.external.sites.chance import in_any_order, in_place
from fairdeal.external.sites.findings import CheckFinding, finding
from fairdeal.external.sites.randomness import SchemeError, Source
from fairdeal.external.sites.schemes import Scheme, seed_bytes
from fairdeal.external.sites.seating import POKER_HAND
from fairdeal.protocol.phrases import card_differences

_LONGEST_HAND = 21  # a blackjack hand of aces


class Comparison(msgspec.Struct, gc=False):
    cards: Cards  # as the scheme deals them, as far as the bet goes
    hands: dict[str, Cards]  # the hands that the bet states, as the scheme deals them
    findings: list[CheckFinding]  # with none, every stated card is right
    chance: float = 1.0  # that made-up cards would fit as these do, if they do

    def is_wrong(self) -> bool:
        return any(each.weight == "fail" for each in self.findings)


def _agree(due: Cards, stated: Cards) -> bool:
    return all(card in (right, UNSEEN) for right, card in zip(due, stated, strict=False))


def _are_among(stated: Cards, cards: Cards) -> bool:
    return all(card == UNSEEN or stated.count(card) <= cards.count(card) for card in stated)


def _seen(stated: Cards) -> int:
    return len(stated) - stated.count(UNSEEN)


def _with_unknown_seating(stated: Cards, used: Cards) -> Comparison:
    chance = in_any_order(_seen(stated), len(used))
    return Comparison(used, {}, [finding("seating_unknown")], chance)


def _hand_mismatch(name: str, due: Cards, stated: Cards) -> CheckFinding:
    due_text, stated_text = " ".join(due), " ".join(stated)
    return finding("cards_mismatch", name=f"{name} cards", due=due_text, stated=stated_text)


def _has_unknown_seating(scheme: Scheme) -> bool:
    return scheme.game in ("blackjack", "baccarat") and not scheme.seating.established


def _in_draw_order(stated: Cards, scheme: Scheme, deal: Cards) -> Comparison:
    due = deal[: len(stated)]
    if _agree(due, stated):
        return Comparison(due, {}, [], in_place(_seen(stated)))
    if _has_unknown_seating(scheme) and _are_among(stated, due):
        return _with_unknown_seating(stated, due)
    message = card_differences("the cards", due, stated)
    return Comparison(due, {}, [CheckFinding("cards_mismatch", "fail", message)])


def _at_a_table(hands: Hands, scheme: Scheme, deal: Cards) -> Comparison:
    """Blackjack and baccarat."""
    stated, found, last = seating.seated(hands), Comparison([], {}, []), 0
    for role, places in seating.places(hands, scheme.seating).items():
        name, due = seating.hand_name(role, scheme), [deal[place] for place in places]
        found.hands[name], last = due, max(last, *places)
        found.chance *= in_place(_seen(stated[role][: len(due)]))
        if not _agree(due, stated[role]):
            found.findings.append(_hand_mismatch(name, due, stated[role]))
        elif len(due) < len(stated[role]):
            found.findings.append(finding("no_players_hand"))
    found.cards = deal[: last + 1]
    if found.is_wrong() and _has_unknown_seating(scheme):
        every = [*hands.player, *hands.split, *hands.dealer]
        unstated = max(0, 2 - len(hands.dealer))
        if not hands.player:
            unstated += _LONGEST_HAND if scheme.game == "blackjack" else 3
        if _are_among(every, used := deal[: len(every) + unstated]):
            return _with_unknown_seating(every, used)
    return found


def _held_and_final(hands: Hands, deal: Cards) -> Comparison:
    """Video poker. The order within the held cards or the final hand changes nothing."""
    dealt = deal[:POKER_HAND]
    found = Comparison(dealt, {"dealt": dealt}, [])
    if hands.held is not None:
        held = hands.held
    elif hands.held_places is not None:
        held = [dealt[place] for place in hands.held_places]
    else:
        held = [card for card in dealt if card in hands.final]
    if not _are_among(held, dealt):
        found.findings.append(_hand_mismatch("held", ["some of", *dealt], held))
        return found
    found.hands["held"] = [card for card in dealt if card in held]
    found.chance = in_any_order(len(hands.held or ()), POKER_HAND)
    if hands.final:
        found.cards = deal[: 2 * POKER_HAND - len(held)]
        found.hands["final"] = due = seating.final_hand(deal, held)
        ways_to_hold = 2**POKER_HAND
        found.chance = ways_to_hold * in_any_order(POKER_HAND, POKER_HAND)
        if not _are_among(hands.final, due):
            found.findings.append(_hand_mismatch("final", due, hands.final))
    return found


def readings(cards: Cards, scheme: Scheme) -> Iterator[Hands]:
    """Each hand, or pair of hands, that a plain list of cards could be."""
    if scheme.game == "videopoker":
        if len(cards) == POKER_HAND:
            yield Hands(final=cards)
    elif scheme.game == "hilo":
        if scheme.undrawn_start_card and len(cards) > 1:
            yield Hands(drawn=cards[1:])
    elif 2 <= len(cards) <= 2 * _LONGEST_HAND:
        pairs = [Hands(player=cards[:at], dealer=cards[at:]) for at in range(2, len(cards))]
        options = [Hands(player=cards), *pairs]
        yield from (hands for hands in options if not _impossible(hands, scheme))


def _best_reading(cards: Cards, scheme: Scheme, deal: Cards) -> Comparison:
    tried = [_in_draw_order(cards, scheme, deal)]
    for hands in readings(cards, scheme):
        tried += _parts(hands, scheme, deal)
    possible = [each for each in tried if not each.is_wrong()] or tried[:1]
    best = min(possible, key=lambda each: len(each.findings))
    best.chance = min(1.0, best.chance * len(tried))
    return best


def _parts(hands: Hands, scheme: Scheme, deal: Cards) -> Iterator[Comparison]:
    """A name that means nothing exact in this game is read in whichever way fits."""
    in_order, inexact = [hands.drawn], [hands.unnamed]
    if scheme.game == "videopoker":
        in_order.append(hands.dealt)
        inexact.append(hands.player)
        if hands.final or hands.held is not None or hands.held_places is not None:
            yield _held_and_final(hands, deal)
        elif hands.dealt:
            yield Comparison([], {"dealt": deal[:POKER_HAND]}, [])
    elif scheme.game == "hilo":
        inexact += [hands.dealt, hands.player, hands.final]
    else:
        inexact += [hands.dealt, hands.final]
        if hands.player or hands.split or hands.dealer:
            yield _at_a_table(hands, scheme, deal)
    yield from (_in_draw_order(cards, scheme, deal) for cards in in_order if cards)
    yield from (_best_reading(cards, scheme, deal) for cards in inexact if cards)


def _impossible(hands: Hands, scheme: Scheme) -> str | None:
    """Why no bet of the scheme's game could be stated in this way."""
    if hands.split and scheme.game != "blackjack":
        return f"{scheme.name} has no split hand"
    if hands.dealer and scheme.game in ("videopoker", "hilo"):
        return f"{scheme.name} has no dealer's hand"
    if hands.held and scheme.game != "videopoker":
        return f"{scheme.name} has no held cards"
    if scheme.game == "videopoker" and len(hands.final) not in (0, POKER_HAND):
        return f"the final hand has {len(hands.final)} cards, and must have {POKER_HAND}"
    longest = {"baccarat": 3, "blackjack": _LONGEST_HAND}.get(scheme.game, scheme.most)
    if max(map(len, seating.seated(hands).values())) > longest:
        return f"a hand of {scheme.name} has at most {longest} cards"
    if hands.count() > scheme.most:
        return f"a bet of {scheme.name} draws at most {scheme.most} cards"
    return None


def _cards_needed(hands: Hands, scheme: Scheme) -> int:
    """Enough for the hands stated, and for those that were left out."""
    has_no_player = bool(hands.dealer or hands.split) and not hands.player
    needed = hands.count() + (_LONGEST_HAND + 2 if has_no_player else 4)
    return min(max(needed, scheme.shown), scheme.most)


def compare(bet: Bet, scheme: Scheme) -> Comparison:
    """The bet's seed must be revealed. Raises SchemeError if the scheme gives it no deal."""
    if bet.nonce is None:
        raise SchemeError("it has no nonce")
    key = seed_bytes(bet.server_seed or "", scheme.key_as)
    source = Source(key, bet.client_seed, bet.nonce)
    if not bet.hands:
        deal = scheme.deal(source, min(len(bet.cards), scheme.most) or scheme.shown)
        if deal == bet.cards or not bet.cards:
            return Comparison(deal, {}, [], in_place(len(bet.cards)))
    statements = bet.statements()
    for hands in statements:
        if reason := _impossible(hands, scheme):
            raise SchemeError(reason)
    if bet.hands:
        deal = scheme.deal(source, max(_cards_needed(hands, scheme) for hands in statements))
    parts = [part for hands in statements for part in _parts(hands, scheme, deal)]
    findings = dict.fromkeys(each for part in parts for each in part.findings)
    return Comparison(
        cards=max((part.cards for part in parts), key=len),
        hands=max((part.hands for part in parts), key=lambda own: sum(map(len, own.values()))),
        findings=sorted(findings, key=lambda each: each.weight != "fail"),
        # The parts may state the same cards again, so their chances are not multiplied.
        chance=min(part.chance for part in parts),
    )
