"""What runs on a player's machine. It has no token, and never calls the service."""

import json
import random
from dataclasses import asdict
from pathlib import Path

from fairdeal import GapError, ObjectionError, PrivatePlayer

from .table import BIG_BLIND, Json, Table


class PlayerClient:
    def __init__(self, name: str, key: str, folder: Path) -> None:
        """`key` is the one that the operator published. A save in `folder` is restored."""
        self.name, self.key, self.folder = name, key, folder
        self.save_file = folder / "save.json"
        self.must_catch_up = False
        folder.mkdir(parents=True, exist_ok=True)
        if self.save_file.exists():
            saved = json.loads(self.save_file.read_text(encoding="utf-8"))
            self.table = Table(**saved["table"])
            self.player = PrivatePlayer.restore(saved["player"])
            self.must_catch_up = True

    def handle(self, text: str) -> str | None:
        """Takes one message, and gives the reply if there is one."""
        try:
            reply = self.reply_to(json.loads(text))
        except ObjectionError:
            # The receipt that caused the protest is the evidence, so it is kept too.
            self.save()
            raise
        # Saving before the reply leaves means that the ticket is stored before the seed is sent.
        self.save()
        return json.dumps(reply) if reply else None

    def reply_to(self, message: Json) -> Json | None:
        match message["type"]:
            case "table":
                # Every offer gets a new seed, even if the last one dealt no card: the operator
                # has seen the old seed, and could search for a deck to suit it.
                self.table = Table(**message["table"])
                self.player = PrivatePlayer(seat=self.table.names.index(self.name), sealed=True)
                self.must_catch_up = False
                return {"type": "seal", "seal": self.player.seal()}
            case "offer":
                # The terms come from the table that this player sat at, never from the offer.
                self.player.accept(message["receipt"], **self.table.terms(), key=self.key)
                return {"type": "seed", "seed": self.player.seed}
            case "cards":
                try:
                    self.player.receive(message["receipt"])
                except GapError:
                    self.must_catch_up = True
                return {"type": "catch_up"} if self.must_catch_up else None
            case "seat_receipt" | "end":
                # Both list every card so far, so a gap in either is a protest.
                self.player.catch_up(message["receipt"])
                self.must_catch_up = False
                return None
            case "your_turn":
                return self.decide(message)
            case unknown:
                raise ValueError(f"unknown message type: {unknown}")

    def decide(self, turn: Json) -> Json:
        """Ignores the cards, so that every run has the same folds and showdowns.

        A real client would draw the table from `self.player.cards`, and ask the person.
        """
        situation = f"{self.name}, {self.table.hand}, {turn['stage']}, {turn['to_call']}"
        roll = random.Random(situation).random()
        if roll < 0.35 and turn["to_call"] > 0:
            return {"type": "fold"}
        if roll > 0.8 and turn["to_call"] <= BIG_BLIND and turn["raises"]:
            least, most = turn["raises"]
            return {"type": "raise", "to": min(2 * least, most)}
        return {"type": "call"}

    def save(self) -> None:
        saved = {"table": asdict(self.table), "player": self.player.save()}
        write(self.save_file, json.dumps(saved))
        if not self.player.receipts:
            return
        # A game with no cards can only be `partial`, so it is kept apart from the hands played.
        game = f"hand-{self.table.hand:02}-{self.player.ticket['game_id'][:8]}"
        folder = self.folder / "not-dealt" / game
        if self.player.cards:
            dealt = self.folder / "dealt" / game
            if folder.exists():
                dealt.parent.mkdir(exist_ok=True)
                folder.rename(dealt)
            folder = dealt
        folder.mkdir(parents=True, exist_ok=True)
        write(folder / "ticket.json", json.dumps(self.player.ticket))
        write(folder / "receipts.jsonl", "\n".join(self.player.receipts))


def write(path: Path, text: str) -> None:
    """Replaces the file in one step, so that a crash does not leave half of it."""
    draft = path.with_suffix(".draft")
    draft.write_text(text + "\n", encoding="utf-8")
    draft.replace(path)
