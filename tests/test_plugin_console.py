import pytest

from fairdeal import Dealer, Player, verify
from fairdeal.plugin.console import Console


def test_show_failed_prints_a_failed_report_and_refuses_any_other(capsys):
    dealer, player = Dealer("standard52"), Player()
    ticket = player.accept(dealer.offer())
    dealer.take_seeds([player.seed])
    dealer.deal()
    dealer.close()
    receipt = dealer.reveal()
    with pytest.raises(ValueError, match="verdict is verified, not failed"):
        Console().show_failed(verify(receipt, ticket))
    assert capsys.readouterr().out == ""

    receipt["hands"][0]["deck"].reverse()
    Console().show_failed(verify(receipt, ticket))
    shown = capsys.readouterr().out
    assert shown.startswith("FAILED  The deck in the receipt is not") and "What to do" in shown
