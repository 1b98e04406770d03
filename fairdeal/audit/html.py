"""An audit as one HTML file that needs nothing else."""

import base64
import io
import warnings
from collections.abc import Sequence

import jinja2
import matplotlib
from matplotlib.figure import Figure

from fairdeal.audit.results import Audit, Comparison, Positions

_MAX_CHARTS = 16


def _image(figure: Figure) -> str:
    png = io.BytesIO()
    with warnings.catch_warnings():
        # A label in a script that the font lacks is drawn as a box; the tables have its text.
        warnings.filterwarnings("ignore", "Glyph|Matplotlib currently does not support")
        figure.savefig(png, format="png", dpi=110, bbox_inches="tight", metadata={"Software": None})
    return "data:image/png;base64," + base64.b64encode(png.getvalue()).decode()


def _short(labels: Sequence[str], length: int) -> list[str]:
    return [label if len(label) <= length else label[: length - 1] + "…" for label in labels]


def _heat_map(table: Positions) -> str:
    figure = Figure(figsize=(8, max(2.5, 0.2 * len(table.cards))))
    axes = figure.subplots()
    # The scale is fixed, so that mere noise is not stretched to look like a pattern.
    cells = axes.imshow(table.deviations, cmap="RdBu_r", vmin=-5, vmax=5, aspect="auto")
    upright = 90 if len(table.positions) > 24 else 0
    axes.set_xticks(range(len(table.positions)), table.positions, fontsize=7, rotation=upright)
    axes.set_yticks(range(len(table.cards)), _short(table.cards, 20), fontsize=7)
    axes.set(xlabel="position in the deck", ylabel="card")
    scale = figure.colorbar(cells, extend="both")  # in standard deviations
    scale.set_ticks([-5, 0, 5], labels=["far less often", "as expected", "far more often"])
    return _image(figure)


def _chart(comparison: Comparison) -> str:
    """Each count against its own honest range, since the counts differ a thousandfold."""
    rows = comparison.rows
    figure = Figure(figsize=(6.5, 0.6 + 0.27 * len(rows)))
    axes = figure.subplots()
    for y, row in enumerate(rows):
        half = max((row.high - row.low) / 2, 1)
        low, high, seen = ((n - row.expected) / half for n in (row.low, row.high, row.observed))
        axes.plot([low, high], [y, y], color="#c5d3e2", linewidth=8)
        axes.plot(
            seen, y, "X" if row.flagged else "o", color="#b3261e" if row.flagged else "#17324d"
        )
    reach = max(1.6, *map(abs, axes.get_xlim()))
    axes.axvline(0, color="#667", linewidth=0.8)
    axes.set(xlim=(-reach, reach), ylim=(len(rows) - 0.5, -0.5))
    axes.set_xticks([-reach * 0.7, 0, reach * 0.7], ["fewer", "expected", "more"])
    axes.set_yticks(range(len(rows)), _short([row.name for row in rows], 40), fontsize=8)
    axes.tick_params(length=0)
    return _image(figure)


def render(audit: Audit, notes: Sequence[str]) -> str:
    loader = jinja2.PackageLoader("fairdeal.audit", "")
    environment = jinja2.Environment(
        loader=loader, autoescape=True, undefined=jinja2.StrictUndefined
    )
    # Labels are users' text, and a dollar sign in one must not start a formula.
    with matplotlib.rc_context({"text.parse_math": False}):
        return environment.get_template("report.html.jinja").render(
            audit=audit, notes=notes, heat_map=_heat_map, chart=_chart, max_charts=_MAX_CHARTS
        )
