"""The colours of the marks. They differ in lightness as well as hue, and never stand without the arrow."""

from monogen.polarity.marks import Polarity

COLOURS = {
    Polarity.UP: "#0b6fce",
    Polarity.DOWN: "#c44e00",
    Polarity.NONMONOTONE: "#5c1a5e",
    Polarity.UNKNOWN: "#707070",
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
