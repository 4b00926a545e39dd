"""The colours of the marks. They differ in lightness as well as hue, and never stand without the arrow.

Each has a contrast of at least 4.5:1 on its own tint and on the highlight.
"""

from monogen.polarity.marks import Polarity

COLOURS = {
    Polarity.UP: "#0a60b6",
    Polarity.DOWN: "#ad4300",
    Polarity.NONMONOTONE: "#5c1a5e",
    Polarity.UNKNOWN: "#5e5e5e",
}
INK = "#1c2024"
FAINT = "#626a73"
HIGHLIGHT = "#ffe98a"

# Mid-tones of the 256-colour table, which show on a dark terminal and on a light one.
TERMINAL_STYLES = {
    Polarity.UP: "38;5;33",
    Polarity.DOWN: "38;5;166",
    Polarity.NONMONOTONE: "38;5;170",
    Polarity.UNKNOWN: "38;5;244",
}
