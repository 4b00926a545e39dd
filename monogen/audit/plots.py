"""Bar charts, drawn without a display."""

import io
from collections.abc import Sequence
from typing import NamedTuple

from matplotlib import rc_context
from matplotlib.figure import Figure

from monogen.system.terminal import printable

_BLUE, _RED, _INK = "#4878a8", "#c8553d", "#222222"
_LONGEST_NAME = 48


class Bar(NamedTuple):
    name: str
    value: float  # from 0 to 1
    interval: Sequence[float] | None = None
    mark: float | None = None  # what the bar is to be compared with
    flagged: bool = False


def bar_chart(bars: Sequence[Bar], axis: str, *, mark: str = "", format: str = "svg") -> bytes:
    # Names come from users' files: a dollar sign in one is not mathematics.
    with rc_context(
        {"text.parse_math": False, "svg.hashsalt": axis, "svg.fonttype": "none", "font.size": 10}
    ):
        figure = Figure(figsize=(8, 0.8 + 0.3 * len(bars)), layout="constrained")
        axes = figure.subplots()
        for place, bar in enumerate(bars):
            axes.barh(place, 100 * bar.value, height=0.65, color=_RED if bar.flagged else _BLUE)
            if bar.interval:
                axes.plot([100 * end for end in bar.interval], [place, place], color=_INK, linewidth=1.2)
        if marks := [(100 * bar.mark, place) for place, bar in enumerate(bars) if bar.mark is not None]:
            axes.scatter(
                *zip(*marks, strict=True), marker="D", color="white", edgecolor=_INK, zorder=3, label=mark
            )
            figure.legend(loc="outside lower left", frameon=False)
        axes.set_yticks(range(len(bars)), [printable(bar.name)[:_LONGEST_NAME] for bar in bars])
        axes.invert_yaxis()
        axes.set_xlabel(axis)
        axes.set_axisbelow(True)
        axes.grid(axis="x", color="#e4e4e4")
        axes.spines[["top", "right"]].set_visible(False)
        image = io.BytesIO()
        figure.savefig(image, format=format, dpi=150, metadata={"Date": None} if format == "svg" else None)
    return image.getvalue()
