"""Seeded games for the dealers of both languages: terms and calls, some of them wrong."""

from fairdeal.protocol.shuffle import digest


def nested(depth):
    return {"in": nested(depth - 1)} if depth > 1 else {}


GAME = {
    "name": "snap/1",
    "é": [None, -1, "\U0001f0a1"],
    "__proto__": {"\uffff": 1, "\U00010000": 2},
}
PLAYS = [None, None, {}, {"pot": [1, None], "by": "Zoë"}, nested(29)]
BAD_PLAYS = [
    {"pot": 0.5},
    [1],
    "{}",
    0,
    False,
    {"a": "\ud800"},
    {"a": 2**53},
    nested(30),
    nested(32),
]
BAD_TERMS = [
    {"deck": "standard53"},
    {"deck": ["one"]},
    {"deck": None},
    {"game": {}},
    {"label": ""},
    {"expires": -1},
    {"seals": []},
    {"seals": [{"seat": 70, "hash": "0" * 64}, {"seat": 0, "hash": "0" * 64}]},
]
BAD_OPEN_TERMS = [
    {"capacity": 0},
    {"capacity": 4097},
    {"capacity": "3"},
    {"deal": {"seats": 2, "cards": 1}},
    {"deal": {"seats": 9, "cards": 9, "turned": 0, "first_dealer": 0}},
]
BAD_PRIVATE_TERMS = [
    {"piles": {"seats": [53]}},
    {"piles": {"seats": [0]}},
    {"piles": {"seats": [1], "board": 1}},
    {"piles": [2, 2]},
    {"piles": None},
    {"reveal": 1},
    {"reveal": 0},
]


def _mostly(random, good, bad):
    return random.choice(good if random.random() < 0.8 else bad)


def _terms(random, own_terms, bad_terms):
    """The terms, and the seeds that fit them."""
    labels = [f"é{n % 5}" for n in range(random.randint(9, 17))]
    terms = {"deck": random.choice(["euchre24", "standard52", labels]), **own_terms}
    seeds = ["a seed", "ünï\U0001f0a1"][: random.randint(1, 2)]
    if len(seeds) == 2 or random.random() < 0.3:
        terms["seals"] = [{"seat": seat, "hash": digest(seed)} for seat, seed in enumerate(seeds)]
    for name, value in {"game": GAME, "expires": 0, "label": "table 1"}.items():
        terms |= random.choice([{name: value}, {name: value}, {name: None}, {}])
    return terms | _mostly(random, [{}], BAD_TERMS + bad_terms), seeds


def _calls(random, seeds, ending, draw_call):
    """The seeds come early and the ending late, so that most games get somewhere."""
    calls = []
    for index in range(24):
        roll = random.random()
        if roll < (0.5 if index < 4 else 0.05):
            bad = [[], [*seeds, "more"], ["other"] * len(seeds), [""], '["a"]', None, [1]]
            calls.append(["takeSeeds", _mostly(random, [seeds], bad)])
        elif roll > (0.98 if index < 18 else 0.7):
            ended = _mostly(random, ["finished", "abandoned", "expired"], ["done", None])
            play = [_mostly(random, PLAYS, BAD_PLAYS)] if ending == "end" else []
            calls.append([ending, *random.choice([[], [ended, *play], [ended, *play]])])
        elif random.random() < 0.2:
            calls.append([random.choice(["offer", "receipt", "restore"])])
        else:
            calls.append(draw_call())
    return calls


def open_game(random):
    deal = {"seats": 3, "cards": 2, "turned": random.randint(0, 2), "first_dealer": 2}
    own = random.choice([{}, {"capacity": random.randint(1, 7)}])
    terms, seeds = _terms(random, own | random.choice([{}, {"deal": deal}]), BAD_OPEN_TERMS)

    def draw_call():
        close = ["close", _mostly(random, PLAYS, BAD_PLAYS)]
        return random.choice([["deal"], ["deal"], close, ["close"], ["openHand"], ["botSeeds"]])

    return {"kind": "Dealer", "terms": terms, "calls": _calls(random, seeds, "reveal", draw_call)}


def private_game(random):
    piles = {"seats": [2, random.randint(0, 2)]}
    piles |= random.choice([{}, {"table": 2}, {"table": 2, "stock": 3}, {"table": 0, "stock": 3}])
    own = {"piles": piles} | random.choice([{}, {"reveal": True}, {"reveal": False}])
    terms, seeds = _terms(random, own, BAD_PRIVATE_TERMS)

    def request():
        request = {"to": _mostly(random, [0, 1, "table"], [2, -1, "0", True, None])}
        request |= _mostly(random, [{}, {"count": 1}, {"count": 2}], [{"count": 0}, {"count": 9}])
        request |= _mostly(random, [{}, {}, {"stock": True}], [{"stock": False}, {"stock": 1}])
        return request | random.choice([{}, {}, {"face_up": True}, {"face_up": False}])

    def draw_call():
        shown = _mostly(random, [[], [0], [2, 0, 2]], [[8], [-1], "[0]", None])
        return random.choice(
            [
                ["deal", request()],
                ["deal", request()],
                ["step", {"deal": [request() for _ in range(random.randint(0, 2))], "show": shown}],
                ["show", shown],
                ["seatReceipt", _mostly(random, [0, 1], [2, -1, None, "table", True, "0"])],
                random.choice([["auditorReceipt"], ["cards"]]),
            ]
        )

    calls = _calls(random, seeds, "end", draw_call)
    return {"kind": "PrivateDealer", "terms": terms, "calls": calls}


def damaged(random, saved):
    """The save with one value, at any depth, changed, repeated or left out."""
    values = [None, True, False, 0, 1, 2, 5, "table", "finished", "0" * 64, [], {}, [{}], ["x"]]
    names = ["hand_is_open", "ended_undealt", "ended", "play", "face_up", "hands", "cards", "more"]
    if not isinstance(saved, dict | list) or not saved:
        return random.choice(values)
    copy = saved.copy()
    place = random.choice(list(saved) if isinstance(saved, dict) else range(len(saved)))
    roll = random.random()
    if roll < 0.2:
        del copy[place]
    elif roll < 0.4 and isinstance(saved, dict):
        copy[random.choice(names)] = random.choice([True, False, "finished", {}, []])
    elif roll < 0.4:
        copy.append(saved[place])
    else:
        copy[place] = damaged(random, saved[place])
    return copy
