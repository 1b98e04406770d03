"""How a result's offer differs from that of an announcement beside it."""

from collections.abc import Iterator

from fairdeal.cli.render.draw.terms import Terms, first_few


def differences(announced: Terms, drawn: Terms) -> Iterator[str]:
    before = dict(zip(announced.names, announced.chances, strict=True))
    after = dict(zip(drawn.names, drawn.chances, strict=True))
    changes = {
        "Names added": [f'"{name}"' for name in after if name not in before],
        "Names removed": [f'"{name}"' for name in before if name not in after],
        "Chances changed": [
            f'"{name}" from {before[name]:,} to {chances:,}'
            for name, chances in after.items()
            if before.get(name, chances) != chances
        ],
    }
    for what, names in changes.items():
        if names:
            yield f"{what}: {first_few(names)}."
    old, new = announced.offer, drawn.offer
    if old.format_name != new.format_name:
        yield f"The format was {old.format_name}, and is {new.format_name}."
    elif before == after and old.entries != new.entries:
        yield "The names are in another order, which gives other winners."
    if (announced.prizes, old.distinct) != (drawn.prizes, new.distinct):
        yield f"It was to draw {announced.what_is_drawn()}, and drew {drawn.what_is_drawn()}."
    if old.round != new.round:
        yield f"The round was {old.round}, and is {new.round}."
    if old.label != new.label:
        yield f'The label was "{old.label or ""}", and is "{new.label or ""}".'
