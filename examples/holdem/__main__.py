"""Plays twelve hands. This file stands in for the people and the network between the two sides."""

import argparse
import json
import shlex
import sys
import tempfile
from pathlib import Path

from fairdeal import verify_files

from .card_room import CardRoom, Person
from .local_service import local_service
from .player import PlayerClient

OPERATOR = "example"
HAND_COUNT = 12

# What happens, by the number of the hand.
SITS_DOWN = {
    1: ["player 1", "player 2", "player 3", "player 4", "player 5"],
    3: ["player 6"],
    7: ["player 7"],
}
LEAVES = {6: ["player 2"]}
LOSES_CONNECTION = {5: "player 3"}
SENDS_NO_SEED = {9: "player 5"}


class Connection:
    """Carries JSON texts to one player's client and back, and loses those that it is told to."""

    def __init__(self, name: str, key: str, folder: Path) -> None:
        self.name, self.key, self.folder = name, key, folder
        self.client: PlayerClient | None = PlayerClient(name, key, folder)
        self.hand = 0

    def send(self, text: str) -> str | None:
        message = json.loads(text)
        if message["type"] == "table":
            self.hand = message["table"]["hand"]
        if message["type"] == "offer" and SENDS_NO_SEED.get(self.hand) == self.name:
            self.client = None
        if LOSES_CONNECTION.get(self.hand) == self.name:
            stage = message.get("stage", message["type"])
            if self.client and stage == "flop":
                print(f"{self.name} loses the connection before the flop")
                self.client = None
            elif not self.client and stage in ("river", "end"):
                print(f"{self.name} starts again from the save")
                self.client = PlayerClient(self.name, self.key, self.folder)
        return self.client.handle(text) if self.client else None


def play(out: Path) -> str:
    """Gives the operator's public key."""
    with local_service(OPERATOR) as service:
        key = service.keys(OPERATOR)[0]
        room = CardRoom(service)
        for hand in range(1, HAND_COUNT + 1):
            for name in LEAVES.get(hand, []):
                room.leave(name)
            for name in SITS_DOWN.get(hand, []):
                connection = Connection(name, key, out / name.replace(" ", "-"))
                room.sit_down(Person(name, connection.send))
            room.play_hand(hand)
    return key


def main() -> int:
    parser = argparse.ArgumentParser("python -m examples.holdem", description=__doc__)
    parser.add_argument("--out", type=Path, help="a new or empty folder for the players' files")
    out = parser.parse_args().out or Path(tempfile.mkdtemp(prefix="fairdeal-holdem-"))
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        parser.error(f"{out} is not a new or empty folder")

    key = play(out)

    print(f"\nEach player's receipts and tickets are in {out}")
    verdicts = set()
    for dealt in sorted(out.glob("*/dealt")):
        report = verify_files(dealt, dealt, keys=[key])
        verdicts.add(report.verdict)
        print(f"{dealt.parent.name}: {len(report.games)} hands, {report.verdict}")
    first = str(out / "player-1" / "dealt")
    print("To check player 1's again:")
    print(shlex.join(["fairdeal", "verify", first, "--ticket", first, "--key", key]))
    return 0 if verdicts == {"verified"} else 1


if __name__ == "__main__":
    sys.exit(main())
