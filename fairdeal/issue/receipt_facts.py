"""What a receipt states besides its offer. A sitting need not keep one that adds nothing."""

from msgspec.structs import replace

from fairdeal.protocol.base_documents import BaseReceipt
from fairdeal.protocol.private import documents as private
from fairdeal.protocol.value_types import canonical
from fairdeal.protocol.whole_deck import documents as whole_deck


def facts_of(receipt: BaseReceipt, has_master: bool) -> set[object]:
    """Once the master is out, a card's proof adds nothing."""
    facts: set[object] = {("seeds", *receipt.player_seeds)} if receipt.player_seeds else set()
    if isinstance(receipt, whole_deck.Receipt):
        facts.add(receipt.reveal)
        facts.update(canonical(replace(hand, proof=None)) for hand in receipt.hands or ())
    elif isinstance(receipt, private.Receipt):
        play = None if receipt.play is None else canonical(receipt.play)
        facts |= {receipt.end, receipt.master, play}
        for card in receipt.cards or ():
            facts.add(("to", card.position, card.to))
            if card.card is not None:
                facts.add(("card", card.position, card.card))
            if card.proof and not has_master:
                facts.add(("proof", card.position))
    return facts - {None}
