"""A derivation in the terminal."""

from collections.abc import Iterable, Iterator
from itertools import groupby, zip_longest

from rich.cells import cell_len, chop_cells
from rich.console import Console
from rich.text import Text

from monogen.polarity.marked import MarkedSentence
from monogen.render import text
from monogen.render.layout import Box, lay_out
from monogen.render.palette import TERMINAL_STYLES
from monogen.render.view import PLAIN, View
from monogen.system.terminal import printable

WIDTH = 100
_MIN_WIDTH = 20
_GAP = 2
_DIM = "2"

Cell = tuple[Box, str, str]  # with its text and style


def draw(marked: MarkedSentence, view: View = PLAIN) -> str:
    width = max(view.width or WIDTH, _MIN_WIDTH)
    # Longer labels are folded, so that any two boxes fit side by side.
    column = (width - _GAP) // 2

    def measure(box: Box) -> int:
        labels = (box.words + box.arrow, _category(box), box.sense * view.senses, "──" + box.rule)
        return min(max(map(cell_len, labels)), column)

    found = view.found(marked)
    heading = f"{printable(marked.sentence.id)}: {text.line(marked, colour=view.colour, found=found)}"
    lines = _wrap(heading, width)
    if marked.sentence.error and not view.explain:
        lines += _wrap(f"not analysed: {printable(marked.sentence.error)}", width)
    parts = lay_out(marked, measure, _GAP, width)
    for number, part in enumerate(parts, 1):
        lines += ["", f"({number})"] if len(parts) > 1 else [""]
        for cells in _rows(part, view, found):
            lines += _lines(cells, view.colour)
    if explanations := text.explanations(marked, view):
        lines.append("")
        for explanation in explanations:
            first, *rest = _wrap(explanation, width - 4)
            lines += [first, *(f"    {more}" for more in rest)]
    return "\n".join(lines + text.entry_lines(marked, view)) + "\n"


def document(drawings: Iterable[str]) -> Iterator[str]:
    for index, drawing in enumerate(drawings):
        yield f"\n\n{drawing}" if index else drawing


def _category(box: Box) -> str:
    return f"{box.category} {box.arrow}" if box.children and box.arrow else box.category


def _columns(box: Box) -> tuple[int, int]:
    start = int(box.x + 0.001)
    return start, int(box.x + box.width + 0.001) - start


def _style(box: Box) -> str:
    return TERMINAL_STYLES[box.mark.polarity] if box.arrow else ""


def _rows(part: Box, view: View, found: set[int]) -> Iterator[list[Cell]]:
    for row, group in groupby(sorted(part.walk(), key=lambda box: (box.row, box.x)), lambda box: box.row):
        boxes = list(group)
        if row == 0:
            yield [(box, box.words + box.arrow, _word_style(box, found)) for box in boxes]
            if view.senses:
                yield [(box, box.sense, _DIM) for box in boxes]
        yield [(box, _rule_line(box), _style(box) if row else _DIM) for box in boxes]
        yield [(box, _category(box), "") for box in boxes]


def _word_style(box: Box, found: set[int]) -> str:
    if box.derived_in or not box.arrow:
        return _style(box)
    return _style(box) + (";1;4" if box.node.start in found else ";1")


def _rule_line(box: Box) -> str:
    return box.rule.rjust(_columns(box)[1], "┄" if box.derived_in else "─")


def _lines(cells: list[Cell], colour: bool) -> Iterator[str]:
    folded = [chop_cells(label, _columns(box)[1]) if label else [] for box, label, _ in cells]
    for pieces in zip_longest(*folded, fillvalue=""):
        line, used = "", 0
        for (box, _, style), piece in zip(cells, pieces, strict=True):
            start, width = _columns(box)
            piece = piece.strip()
            start += (width - cell_len(piece)) // 2
            line += " " * (start - used) + (_paint(box, piece, style) if colour else piece)
            used = start + cell_len(piece)
        yield line.rstrip()


def _paint(box: Box, piece: str, style: str) -> str:
    if not style and box.arrow and piece.endswith(box.arrow):
        return piece.removesuffix(box.arrow) + text.paint(box.arrow, _style(box))
    return text.paint(piece, style)


def _wrap(line: str, width: int) -> list[str]:
    if cell_len(line) <= width:
        return [line]
    console = Console(width=width, force_terminal=True, color_system="256", no_color=False)
    with console.capture() as capture:
        console.print(Text.from_ansi(line))
    return [wrapped.rstrip() for wrapped in capture.get().splitlines()]
