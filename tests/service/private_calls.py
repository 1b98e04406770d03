"""An operator's calls for a private deal."""

from tests.private_games import HOLDEM, STEPS
from tests.service.calls import Game, ok


class PrivateGame(Game):
    def __init__(self, operator, game_id, offer=None):
        super().__init__(operator, game_id, offer)
        self.path = f"/v2/games/{game_id}"

    def step(self, n, **body):
        return self.operator.call("PUT", f"{self.path}/steps/{n}", body)

    def steps(self, first=1, last=None):
        """The answers to these steps of a hand of hold'em."""
        return [ok(self.step(n, **STEPS[n - 1])) for n in range(first, (last or len(STEPS)) + 1)]

    def end(self, **body):
        return self.operator.call("PUT", f"{self.path}/end", body)

    def seat(self, seat):
        return self.operator.call("GET", f"{self.path}/seats/{seat}")


def offer(operator, key=None, **terms):
    return operator.call("POST", "/v2/games", HOLDEM | terms, key and {"Idempotency-Key": key})


def offered(operator, **terms):
    answer = ok(offer(operator, **terms), 201)
    return PrivateGame(operator, answer["game_id"], answer["receipt"])


def seeded(operator, **terms):
    game = offered(operator, **terms)
    ok(game.seeds())
    return game
