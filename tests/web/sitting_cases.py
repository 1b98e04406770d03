"""Seeded runs of calls on a sitting, at a table whose operator drops deals and tells lies.

A call is a name and its arguments. `driver.js` makes the same calls in JavaScript.
"""

import json
from random import Random

from fairdeal import GapError, ObjectionError, OrderError, Sitting, UnreadableError
from fairdeal.protocol.shuffle import digest
from fairdeal.protocol.value_types import canonical
from tests.games import KEY, played, signed
from tests.web.cases import copied
from tests.web.private_cases import GAMES, player_and_terms, private_game, with_lies

NOW = 1_800_000_000


def open_game_calls(name, random):
    key = random.choice([KEY, KEY, KEY, None])
    game = played(name, hands=random.choice([0, 1, 2, 2]), key=key)
    offer, *later = game.parts
    calls = [["player", game.ticket["seed"], 0], ["accept", canonical(offer).decode(), {}]]
    for seen in game.ticket.get("seen", []):
        calls.append(["see", seen["n"] + (random.random() < 0.1), seen["cards"]])
    false, abandoned = copied(game.whole), copied(game.whole)
    false["reveal"]["master"] = digest("false")
    abandoned["reveal"]["ended"] = "abandoned"
    lies = [signed(lie) if key else lie for lie in (false, abandoned)]
    only_end = {name: value for name, value in game.whole.items() if name != "hands"}
    answer = {"game_id": game.ticket["game_id"], "receipt": game.whole}
    ends = [game.whole] * 4 + [answer, *lies, false, signed(only_end) if key else only_end]
    receipts = later + random.sample(ends, random.choice([1, 1, 2]))
    return calls + [["keep", json.dumps(receipt)] for receipt in receipts]


def private_game_calls(number, random):
    game = private_game(number)
    offer, *later = game.to_seat
    saved, expected = player_and_terms(game)
    calls = [["restorePlayer", saved], ["accept", json.dumps(offer), expected]]
    arrived = [receipt for receipt in later[:-1] if random.random() < 0.85] + later[-1:]
    arrived += [receipt for receipt in game.to_others if random.random() < 0.2]
    if random.random() < 0.3:
        arrived = with_lies(arrived, game.key, random)
    methods = ["receive"] * 6 + ["catchUp", "keep"]
    return calls + [[random.choice(methods), json.dumps(receipt)] for receipt in arrived]


def sitting_case(name):
    random = Random(name)
    calls, late = [], [["keep", "{"]]
    for index in range(random.randint(3, 7)):
        if random.random() < 0.5:
            game = open_game_calls(f"{name} game {index}", random)
        else:
            game = private_game_calls(random.randrange(GAMES), random)
        cut = random.choice([2, random.randint(1, len(game)), len(game), len(game)])
        late += [call for call in game[cut:][-2:] if call[0] == "keep"]
        for call in game[:cut]:
            calls.append(call)
            if call[0] == "accept" and random.random() < 0.5:
                calls += [["allowRedeal"], call]
            if random.random() < 0.15:
                calls.append(random.choice([["leave"], ["restore"], random.choice(late)]))
    first = {"format": "fairdeal-sitting/1", "max_dropped": random.choice([0, 1, 2])}
    if random.random() < 0.2:
        first["keys"] = [KEY.public]
    return {"name": name, "saved": first, "calls": calls, "now": NOW}


def call_in_python(sitting, name, *args):
    """The name of the error that the call meets, if any."""
    player = sitting.current
    calls = {
        "player": lambda seed, seat: sitting.player(seed, seat=seat),
        "restorePlayer": sitting.restore_player,
        "keep": sitting.keep,
        "leave": sitting.leave,
        "allowRedeal": sitting.allow_redeal,
        "restore": lambda: None,
        "accept": lambda offer, expected: player.accept(offer, **expected),
        "see": lambda n, cards: player.see(n, cards),
        "receive": lambda receipt: player.receive(receipt),
        "catchUp": lambda receipt: player.catch_up(receipt),
    }
    try:
        calls[name](*args)
    except UnreadableError:
        return "UnreadableError"
    except (GapError, ObjectionError, OrderError) as error:
        return type(error).__name__
    return None


def state_of(sitting):
    return {
        "saved": sitting.save(),
        "after": sitting.after,
        "dropped": sitting.dropped,
        "needsRedeal": sitting.needs_redeal,
    }


def run_in_python(case):
    """The error and the state after each call."""
    sitting, steps = Sitting.restore(case["saved"]), []
    for call in case["calls"]:
        steps.append({"error": call_in_python(sitting, *call), **state_of(sitting)})
    return steps
