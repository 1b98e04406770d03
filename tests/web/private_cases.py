"""Generated and damaged version 2 inputs, alone and mixed with version 1, shaped as in cases.py."""

import json
from contextlib import suppress
from functools import cache
from random import Random
from typing import NamedTuple

from fairdeal import OrderError, SigningKey
from fairdeal.protocol.shuffle import digest
from tests.games import KEY, signed
from tests.web.cases import (
    card_game,
    case_of,
    copied,
    damage,
    documents,
    some_seed,
    with_sitting_members,
)
from tests.web.private_games import dealer_named

GAMES = 60


class Game(NamedTuple):
    key: SigningKey | None
    to_seat: list  # all that seat 0 was sent, in order
    to_others: list  # the public receipt, the last seat's and the auditor's
    ticket: dict


@cache
def private_game(number):
    """An honest game on random terms. Each even number shares its master with the next."""
    random = Random(f"private {number}")
    own = [random.choice(["A", "B", "😀", "__proto__"]) for _ in range(random.choice([11, 16, 17]))]
    deck = Random(number // 2).choice(["euchre24", own, own])
    seats = [random.randint(0, 2) for _ in range(random.randint(1, 3))]
    piles = {"seats": seats, "table": random.randint(1, 2), "stock": random.choice([0, 0, 3])}
    seeds = [some_seed(number, random)]
    terms = {"reveal": True} if random.random() < 0.25 else {}
    if random.random() < 0.3:
        seeds += [f"second {number % 7}"] * (len(seats) - 1)
        terms["seals"] = [{"seat": seat, "hash": digest(seed)} for seat, seed in enumerate(seeds)]
    if random.random() < 0.25:
        terms["game"] = {"name": random.choice(["example/1", "toString", "euchre/1"]), "😀": None}
    key = KEY if number % 4 < 2 else None
    dealer = dealer_named(f"private master {number // 2}", deck, piles, key, **terms)
    sent, dealt = [dealer.offer(), dealer.take_seeds(seeds)], []
    for _ in range(random.choice([0, 4, 8, 12])):
        to = random.choice(["table", *range(len(seats))])
        from_stock = random.random() < 0.3
        face_up = random.random() < 0.5 if from_stock else None
        with suppress(OrderError):  # The pile is used up.
            if dealt and random.random() < 0.15:
                step = dealer.show([random.choice(dealt)])
            else:
                step = dealer.deal(to, stock=from_stock, face_up=face_up)
            dealt += step.positions
            sent.append(step.for_seat(0))
    ended = random.choice(["finished"] * 7 + ["abandoned"])
    public = dealer.end(ended, {"__proto__": 1} if "game" in terms else None)
    sent.append(dealer.seat_receipt(0))
    seen = [without(card, "proof") for card in sent[-1].get("cards", [])]
    ticket = {"format": "fairdeal-ticket/2", "game_id": dealer.game_id, "seed": seeds[0]}
    others = [public, dealer.seat_receipt(len(seats) - 1), dealer.auditor_receipt()]
    return Game(key, sent, others, {**ticket, "seat": 0, "seen": seen})


def without(document, *names):
    return {name: value for name, value in document.items() if name not in names}


def falsify(receipt, random):
    """Tell a lie that mostly leaves the receipt readable."""
    cards = receipt.get("cards", [])
    card = random.choice(cards or [{}])
    other = random.choice(cards or [{}])
    lies = [
        lambda: cards.remove(card),
        lambda: card.pop("proof"),
        lambda: (card.pop("card"), card.pop("proof")),
        lambda: card.update(card=random.choice(["A", "B", "9S", ""])),
        lambda: card.update(to=random.choice([0, 1, "table"])),
        lambda: card.update(position=card["position"] + random.choice([-1, 1])),
        lambda: card.update(card=other["card"], proof=other["proof"]),
        lambda: card["proof"].update(number=random.choice(["0001", "0011", "0016", "1", "+001"])),
        lambda: card["proof"][random.choice(["by_slot", "by_card"])].pop(),
        lambda: cards.append(without(card, "card", "proof")),
        lambda: cards.append({"position": random.randrange(6), "to": random.choice([0, "table"])}),
        lambda: receipt["end"].update(card_count=len(cards) + random.choice([-1, 1])),
        lambda: receipt.update(end={"card_count": random.randrange(4), "ended": "finished"}),
        lambda: receipt.update(master=digest(f"false {random.randrange(3)}")),
        lambda: receipt.pop("master"),
        lambda: receipt.update(play={"x": random.choice([1, True])}),
        lambda: receipt["player_seeds"].reverse(),
        lambda: receipt.update(player_seeds=["other", *receipt["player_seeds"][1:]]),
        *[lambda: damage(receipt, random)] * 4,
    ]
    random.choice(lies)()


def falsify_ticket(ticket, random):
    seen = ticket["seen"]
    entry = random.choice(seen or [{}])
    lies = [
        lambda: entry.update(card=random.choice(["A", "9S", ""])),
        lambda: entry.update(to=random.choice([0, 1, 70, "table"])),
        lambda: seen.append({"position": random.randrange(12), "to": random.choice([0, "table"])}),
        lambda: seen.append({"position": random.randrange(12), "to": "table", "card": "A"}),
        lambda: ticket.update(seat=random.randrange(4)),
        lambda: (ticket.pop("seen"), ticket.update(format="fairdeal-ticket/1")),
        lambda: damage(ticket, random),
    ]
    random.choice(lies)()


def with_lies(receipts, key, random):
    """The receipts with up to three lies, told before the signing or, rarely, after it."""
    receipts = copied(receipts)
    for _ in range(random.choice([0, 1, 1, 1, 2, 3])):
        at = random.choice([-1, random.randrange(len(receipts))])
        # The receipt may have nothing of that kind to lie about, or may no longer be signable.
        with suppress(LookupError, TypeError, ValueError, AttributeError):
            falsify(receipts[at], random)
            if key and random.random() < 0.9:
                receipts[at] = signed(receipts[at], key)
    return receipts


def private_documents(random, game):
    some = [one for one in game.to_seat + game.to_others if random.random() < 0.4]
    last = random.choice([game.to_seat[-1], *game.to_others])
    receipts = random.choice([[last], [last], [*some, last], some or [last]])
    count = random.choice([0, 1, 1, 1, 2])
    tickets = [with_sitting_members(copied(game.ticket), random) for _ in range(count)]
    for ticket in tickets:
        if random.random() < 0.3:
            falsify_ticket(ticket, random)
    return with_lies(receipts, game.key, random), tickets


def private_case(name):
    random = Random(name)
    number = random.randrange(GAMES)
    game = private_game(number)
    receipts, tickets = private_documents(random, game)
    if random.random() < 0.15:
        more, more_tickets = private_documents(random, private_game(number ^ 1))
        receipts, tickets = receipts + more, tickets + more_tickets
    if random.random() < 0.2:
        more, more_tickets, game_id = documents(random, card_game(number), False)
        if random.random() < 0.3:
            more_tickets.append({**game.ticket, "game_id": game_id})
        receipts, tickets = receipts + more, tickets + more_tickets
    return case_of(name, random, receipts, tickets, game.ticket["game_id"])


def private_cases(count, seed=0):
    """The same cases for the same seed. `private_case(name)` brings one back."""
    return [private_case(f"private {seed}:{index}") for index in range(count)]


def player_and_terms(game):
    """Seat 0's saved player before the offer, and the terms that it expects."""
    seed, terms = game.ticket["seed"], game.to_seat[0]["offer"]
    saved = {"format": "fairdeal-player/2", "seed": seed, "seat": 0}
    if "seals" in terms:
        saved["seal"] = digest(seed)
    expected = {name: terms[name] for name in ("deck", "piles", "reveal") if name in terms}
    return saved, expected


def player_case(name):
    """A saved player, and the calls that a lying operator and a bad connection lead it to make."""
    random = Random(name)
    game = private_game(random.randrange(GAMES))
    offer, *rest = game.to_seat
    saved, expected = player_and_terms(game)
    arrived = [receipt for receipt in rest if random.random() < 0.75] or rest
    calls = [["accept", json.dumps(offer), expected]]
    for receipt in with_lies(arrived, game.key, random):
        calls.append([random.choice(["receive"] * 4 + ["catchUp"]), json.dumps(receipt)])
    return {"name": name, "saved": saved, "calls": calls, "reload": random.random() < 0.2}
