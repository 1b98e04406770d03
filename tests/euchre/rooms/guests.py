import time

from fairdeal import Player


class Guest:
    """A person's client, which keeps all that it is sent."""

    def __init__(self, http, code=None, **asked):
        answer = http.post(f"/euchre/rooms/{code}/seats" if code else "/euchre/rooms", json=asked)
        assert answer.status_code == 201, answer.text
        self.http, self.code = http, answer.json()["code"]
        self.headers = {"X-Seat-Token": answer.json()["token"]}
        self.frames, self.heard, self.cursor = [], [], {}

    def look(self, version=0):
        query = {"version": version, **self.cursor}
        answer = self.http.get(f"/euchre/rooms/{self.code}", params=query, headers=self.headers)
        self.heard.append(scene := answer.raise_for_status().json())
        for frame in scene["frames"]:
            self.frames.append(frame)
            self.cursor = {"round": scene["round"], "hand": frame["hand"], "step": frame["step"]}
            if not frame["step"]:
                self.player.see(frame["hand"], [held["card"] for held in frame["cards"]])
        return self.look() if scene["more"] else scene

    def do(self, what, status=200, **more):
        url, body = f"/euchre/rooms/{self.code}", {"do": what, **more}
        while (answer := self.http.post(url, json=body, headers=self.headers)).status_code == 429:
            time.sleep(0.1)
        assert answer.status_code == status, answer.text
        return answer.json()

    def receipt(self):
        return self.http.get(f"/v1/games/{self.look()['game_id']}").json()

    def seal(self):
        self.player = Player(seat=self.look()["seat"], sealed=True)
        self.do("seal", hash=self.player.seal()["hash"])

    def seed(self):
        if self.look()["solo"]:
            self.player = Player(seat=0)
        ticket = self.player.accept(self.http.get(f"/v1/games/{self.heard[-1]['game_id']}").text)
        self.do("seed", game_id=ticket["game_id"], seed=ticket["seed"])

    def move(self, action=None, status=200):
        frame = self.frames[-1]
        action = action or frame["choices"][-1]["action"]
        return self.do("move", status, hand=frame["hand"], step=frame["step"], action=action)

    def on_turn(self):
        return self.look()["phase"] == "playing" and bool(self.frames[-1]["choices"])


def run_out_the_wait(server, clock, code):
    """Moves a real service's clock just past a room's deadline, and has the room notice."""
    http, url = server.client(), f"/euchre/rooms/{code}"
    clock.skip_ahead(http.get(url).json()["seconds_left"] + 0.2)
    http.get(url)


def begin(*guests):
    guests[0].do("start")
    for step in (Guest.seal, Guest.seed):
        for guest in guests:
            step(guest)
    return guests


def pair(http, other=None):
    ann = Guest(http, name="Ann")
    return ann, Guest(other or http, ann.code.lower(), name="<b>Bo</b>", seat=1)


def play(guests, moves=1000):
    for _ in range(moves):
        if not (mover := next((guest for guest in guests if guest.on_turn()), None)):
            return
        mover.move()
