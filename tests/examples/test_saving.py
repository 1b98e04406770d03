import json
import os
from dataclasses import asdict

import pytest

from examples.blackjack.fairdeal_blackjack.command import RULES
from examples.blackjack.fairdeal_blackjack.house import House
from examples.blackjack.fairdeal_blackjack.player import BlackjackPlayer
from examples.holdem.player import PlayerClient
from examples.holdem.table import Table
from tests.games import KEY


def blackjack(folder):
    """A player that has saved, and has changed since."""
    player = BlackjackPlayer(0, 1, RULES, KEY.public, folder)
    House(RULES, [player], KEY).play_round()
    return player


def holdem(folder):
    player = PlayerClient("ann", KEY.public, folder)
    player.handle(json.dumps({"type": "table", "table": asdict(Table(1, 0, ["ann", "bo"]))}))
    player.reply_to({"type": "table", "table": asdict(Table(2, 1, ["ann", "bo"]))})
    return player


@pytest.mark.parametrize("example", [blackjack, holdem])
def test_a_save_that_the_disk_refuses_leaves_the_saved_files_whole(example, tmp_path, monkeypatch):
    def refuse(_):
        raise OSError("the disk is full")

    player = example(tmp_path / "seat")
    saved = {path: path.read_bytes() for path in (tmp_path / "seat").iterdir()}
    with monkeypatch.context() as patch, pytest.raises(OSError, match="full"):
        patch.setattr(os, "fsync", refuse)
        player.save()
    assert {path: path.read_bytes() for path in saved} == saved

    player.save()
    assert set((tmp_path / "seat").iterdir()) == set(saved)
    assert all(path.read_bytes() != before for path, before in saved.items())
