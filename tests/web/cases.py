"""Generated and damaged inputs, and what a second verifier must say of them.

A case has `receipts` (texts), `tickets` (texts) and `options`, named as in the vectors.
"""

import json
import re
from contextlib import suppress
from functools import cache
from random import Random

from euchre.engine.rules import legal_actions, winning_side
from fairdeal import SigningKey, verify
from fairdeal.protocol.shuffle import digest
from fairdeal.protocol.value_types import canonical
from tests.games import KEY, signed
from vectors.dealers import dealer_of
from vectors.euchre.games import Game

OTHER_KEY = SigningKey("08" * 32)
BOT_IDS = ["easy/1", "medium/1", "hard/1", "loose/1", "steady/1", "sharp/1"]
UNKNOWN_BOTS = ["hard/2", "constructor", "__proto__", ""]
TEXTS = ["", "a", "9S", "human", "__proto__", "constructor", "é", "e\u0301", "\uffff", "\u2028\0"]
TEXTS += ["😀" * 64, "😀" * 65, "😀" * 256, "x" * 257, '<b>"\\', "finished", "expired", "euchre24"]
NUMBERS = [-1, 0, 1, 2, 3, 4, 9, 10, 19, 4097, 2**53 - 1, 2**53]
VALUES = [*TEXTS, *NUMBERS, None, True, False, 1.5, [], {}, [[]], [0, 0], digest("other")]
NAMES = ["play", "proof", "points", "standins", "seat", "seen", "label", "turned", "__proto__", "x"]
ACTIONS = [
    "pass",
    "order",
    "order alone",
    "call H",
    "call S alone",
    "discard 9S",
    "play JS",
    "Pass",
]
SPLICES = [*'{}[]",:\\ \t0-e.\x00\x7f\xa0\ud800', "\\u0041", "\\ud800", "\\ud83d\\ude00", "null"]
RESPELLINGS = [
    (r"(?<=[:\[,])\d+", [r"\g<0>.0", r"\g<0>e0", r"-\g<0>", r"0\g<0>", r" \g<0> ", "NaN", "1e999"]),
    (r'"\w+":\d+', [r"\g<0>,\g<0>", r'"__proto__":{},\g<0>', r'\g<0>,"\\u006e":1']),
    (r'"n"', [r'"\\u006e"', r'"\\u006E"']),
    (r'"play":\{', [rf'\g<0>"deep":{"[" * depth}{"]" * depth},' for depth in (27, 28, 29, 999)]),
]


def copied(value):
    return json.loads(json.dumps(value))


def some_seed(number, random):
    """Long or short, and some are in other games too. 15 emoji are 30 units of UTF-16."""
    long = [f"a long enough seed {number}", f" {number:02}:😀 ".ljust(16, "😀")]
    return random.choice([*long, *long, f"{number:02}".ljust(15, "😀"), "a seed common to games"])


def with_sitting_members(ticket, random):
    """The ticket as a player alone writes it, or as a sitting does."""
    after = random.choice([None, None, [], [], [digest("dropped")]])
    return ticket if after is None else {**ticket, "after": after, "time": 1_800_000_000}


def unplayed_ticket(random):
    """The ticket of a game with no receipt, which may yet show that it was played."""
    ticket = {"format": "fairdeal-ticket/1", "game_id": digest("dropped"), "seat": 0}
    seen = random.choice([{}, {}, {"seen": []}, {"seen": [{"n": 1, "cards": ["A"]}]}])
    return with_sitting_members({**ticket, "seed": "a seed that was wasted", **seen}, random)


@cache
def card_game(number):
    """The receipts and the ticket of an honest game on random terms. Some share a master."""
    random = Random(f"cards {number}")
    own = [random.choice(["A", "B", "😀", "é", "__proto__"]) for _ in range(random.randint(6, 9))]
    large = [str(card) for card in range(300)]
    deck = random.choices(["euchre24", "standard52", own, large], [5, 2, 8, 1])[0]
    terms = {"deck": deck, "capacity": random.choice([1, 2, 3, 5, 8, 13])}
    seeds = [some_seed(number, random)]
    if random.random() < 0.75:
        terms["deal"] = {"seats": 2, "cards": 2, "turned": number % 3, "first_dealer": number % 2}
    if random.random() < 0.3:
        seeds.append(f"second {number % 7}")
        terms["seals"] = [{"seat": seat, "hash": digest(seed)} for seat, seed in enumerate(seeds)]
    if random.random() < 0.25:
        name = random.choice(["example/1", "toString", "euchre/1"])
        terms["game"] = {"name": name, "😀": None, "\uffff": [True], "10": 1, "9": 2}
    master = digest(f"master {number // 2}")
    dealer = dealer_of(master, terms)
    parts, seen = [dealer.offer(), dealer.take_seeds(seeds)], []
    for _ in range(min(terms["capacity"], random.choice([0, 1, 2, 3, 4]))):
        cards = dealer.deal()
        if cards.dealt:
            seen.append({"n": cards.n, "cards": list(cards.dealt[0])})
        parts.append(dealer.close({"__proto__": 1} if "game" in terms else None))
    whole = dealer.reveal(random.choice(["finished"] * 7 + ["abandoned"]))
    return parts, whole, {"seed": seeds[0], "seat": 0, "seen": seen}


def play_hand(game, random, standin, deviation_rate):
    """Play a hand in which people move at random, and bots do so at the given rate."""

    def meddle(state, action):
        is_person = game.seats[state.turn] == "human" and not standin
        if is_person or random.random() < deviation_rate:
            return random.choice(legal_actions(state))
        return action

    game.play_hand(standin, meddle)


@cache
def euchre_game(number):
    """People, bots and stand-ins. In every third game, some of the bots' moves are random."""
    random = Random(f"euchre {number}")
    seats = ["human", *random.choices(["human", *BOT_IDS], k=3)]
    random.shuffle(seats)
    cheats = number % 3 == 0
    if number % 10 == 1:
        seats[random.randrange(4)] = random.choice(UNKNOWN_BOTS)
    game = Game(f"differential {number}", seats)
    for _ in range(19 if cheats else random.choice([0, 1, 2, 3, 19, 19])):
        if winning_side(game.score) is None:
            standin = random.choice(BOT_IDS) if random.random() < 0.4 else None
            play_hand(game, random, standin, deviation_rate=0.15 if cheats else 0)
    return game.hand_receipts, game.reveal(), {"seed": game.ticket["seed"], "seat": 0}


def damage(holder, random):
    """Change, drop, add, repeat or move one thing somewhere inside a list or an object."""
    while True:
        places = list(holder) if isinstance(holder, dict) else list(range(len(holder)))
        places = [place for place in places if place != "format" or random.random() < 0.1]
        if not places:
            return
        place = random.choice(places)
        old = holder[place]
        if not isinstance(old, (dict, list)) or not old or random.random() < 0.15:
            break
        holder = old
    roll = random.random()
    if roll < 0.15:
        del holder[place]
    elif roll < 0.25:
        holder[place] = copied(random.choice(VALUES))
    elif roll < 0.3 and isinstance(holder, dict):
        holder[random.choice(NAMES)] = copied(random.choice(VALUES))
    elif roll < 0.4 and isinstance(holder, list):
        holder.insert(random.choice(places), copied(old))
    elif isinstance(old, int):
        holder[place] = random.choice([old + 1, old - 1, random.choice(NUMBERS)])
    elif isinstance(old, str) and re.fullmatch("[0-9a-f]{64,}", old):
        at = random.randrange(len(old))
        holder[place] = old[:at] + random.choice("0123456789abcdef") + old[at + 1 :]
    elif isinstance(old, str):
        holder[place] = random.choice(TEXTS)
    elif isinstance(old, list):
        random.shuffle(old)


def falsify_play(receipt, random):
    """Tell one of the lies that only euchre's checker can see."""
    hands = receipt["hands"]
    hand = random.choice([hands[-1], random.choice(hands)])
    play = hand["play"]
    actions = play["actions"]
    at = random.randrange(len(actions))
    bot = random.choice(["human", *BOT_IDS, *UNKNOWN_BOTS])
    standin = {"action": at + random.choice([0, 0, 0, 99]), "bot": bot}
    lies = [
        lambda: hand.pop("play"),
        lambda: play.pop("points"),
        lambda: play["points"].reverse(),
        lambda: play.update(score=[random.randint(-1, 11), random.randint(0, 9)]),
        lambda: play.update(actions=actions[:at]),
        lambda: (play.update(actions=actions[:at]), play.pop("points")),
        lambda: play.update(standins=[standin] * random.choice([0, 1, 1, 2])),
        lambda: actions.insert(at, actions.pop(min(at + 4, len(actions) - 1))),
        lambda: actions.insert(random.choice([at, 99]), random.choice(ACTIONS)),
        lambda: hands.remove(hand),
        lambda: receipt["reveal"].update(hand_count=len(hands) + random.choice([-1, 1])),
        lambda: damage(play, random),
    ]
    random.choice(lies)()


def respell(text, random):
    if random.random() < 0.4:
        at = random.randrange(len(text))
        return text[:at] + random.choice(SPLICES) + text[at + random.choice([0, 1, 1, 10**6]) :]
    pattern, spellings = random.choice(RESPELLINGS)
    if not (found := list(re.finditer(pattern, text))):
        return text
    match = random.choice(found)
    return text[: match.start()] + match.expand(random.choice(spellings)) + text[match.end() :]


def documents(random, game, is_euchre):
    """Some of a game's receipts and its ticket, with lies told before or after the signing."""
    parts, whole, ticket = copied(game)
    some = [part for part in parts if random.random() < 0.7]
    receipts = random.choice([[whole], [whole], [*some, whole], some or [whole]])
    if some and random.random() < 0.05:
        for hand in some[-1].get("hands", []):
            del hand["proof"]
    key = random.choice([None, KEY, KEY, OTHER_KEY])
    for receipt in [whole, *parts] if key else []:
        receipt["offer"]["operator_key"] = key.public
    if random.random() < 0.15:
        damage(offer := whole["offer"], random)
        for receipt in receipts:
            receipt["offer"] = copied(offer)
    game_id = digest("no game")
    # An earlier change may have left nothing to name, to lie about or to sign.
    spoilt = suppress(LookupError, TypeError, ValueError, AttributeError)
    with spoilt:
        game_id = digest(f"fairdeal/1:{canonical(whole['offer']).decode()}")
    for _ in range(random.choice([0, 1, 1, 1, 2, 3] if is_euchre else [0, 0, 1, 1, 2])):
        with spoilt:
            lie = falsify_play if is_euchre and random.random() < 0.85 else damage
            lie(random.choice([receipts[-1], random.choice(receipts)]), random)
    with spoilt:
        receipts = [signed(receipt, key) if key else receipt for receipt in receipts]
    if random.random() < 0.08:
        damage(random.choice(receipts), random)
    if random.random() < 0.15:
        ticket = {"seed": ticket["seed"]}
    ticket = {"format": "fairdeal-ticket/1", "game_id": game_id, **ticket}
    ticket = with_sitting_members(ticket, random)
    if random.random() < 0.2:
        damage(ticket, random)
    return receipts, [ticket] * (random.random() < 0.7), game_id


def case(name):
    random = Random(name)
    is_euchre, number = random.random() < 0.4, random.randrange(60)
    game = euchre_game(number % 30) if is_euchre else card_game(number)
    receipts, tickets, game_id = documents(random, game, is_euchre)
    if random.random() < 0.2:
        more, more_tickets, _ = documents(random, card_game(number ^ 1), False)
        receipts, tickets = receipts + more, tickets + more_tickets
    return case_of(name, random, receipts, tickets, game_id)


def case_of(name, random, receipts, tickets, game_id):
    """Write the documents out in some order and spelling, and choose the options."""
    if random.random() < 0.1:
        tickets = [*tickets, unplayed_ticket(random)]
    is_mixed = random.random() < 0.15
    if is_mixed:
        receipts, tickets = receipts + tickets[:1], tickets[1:]
    random.shuffle(receipts)
    style = {"separators": (",", ":"), "ensure_ascii": random.random() < 0.5}
    texts = [
        json.dumps(one, **style) for one in ([receipts] if random.random() < 0.2 else receipts)
    ]
    if random.random() < 0.15:
        texts[0] = respell(texts[0], random)
    options = {
        "expect": random.choice([game_id, digest("other")]),
        "keys": [KEY.public],
        "shuffle_only": True,
    }
    options = {option: value for option, value in options.items() if random.random() < 0.06}
    if is_mixed and random.random() < 0.5:
        options["mine"] = True
    return {
        "name": name,
        "receipts": texts,
        "tickets": [json.dumps(ticket) for ticket in tickets],
        "options": options,
    }


def cases(count, seed=0):
    """The same cases for the same seed. `case(name)` brings one back."""
    return [case(f"{seed}:{index}") for index in range(count)]


def python_report(case):
    return verify(case["receipts"], case["tickets"], **case.get("options", {})).json()


def outline(report):
    """A report less its messages."""
    games = {}
    for game in report["games"]:
        found = {(f["code"], f["weight"], f["hand"], f["evidence"]) for f in game["findings"]}
        games[game["game_id"]] = (game["verdict"], game["hands"], found)
    return report["verdict"], games, len(report["unreadable"])


def assert_agrees(case, report):
    """Hold the JavaScript verifier's report of a case against the Python verifier's."""
    ours, theirs = outline(report), outline(python_report(case))
    assert ours == theirs, f"{case['name']}: JavaScript gives {ours}, Python {theirs}"


def choice_cases(shared_data):
    lines = (shared_data / "choice-cases.jsonl").read_text().splitlines()
    assert len(lines) >= 11
    return [json.loads(line) for line in lines]


def assert_as_the_case_says(case, report):
    """A choice case gives one game's verdict, and its codes less two that say nothing of choice."""
    if case["verdict"] == "unreadable":
        assert report["verdict"] == "unreadable", case["name"]
        return
    [game] = [game for game in report["games"] if game["game_id"] == case["game_id"]]
    codes = {finding["code"] for finding in game["findings"]} - {"unsigned", "cards_hidden"}
    assert (game["verdict"], sorted(codes)) == (case["verdict"], case["codes"]), case["name"]
