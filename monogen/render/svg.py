"""A derivation as SVG. It has no style sheet or script, so editors, converters and GitHub draw it alike."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from lxml import etree

from monogen.polarity.marked import MarkedSentence
from monogen.polarity.marks import Polarity
from monogen.render import text
from monogen.render.explain import why
from monogen.render.layout import Box, label, lay_out
from monogen.render.metrics import ems, wrap
from monogen.render.palette import COLOURS, FAINT, HIGHLIGHT, INK
from monogen.render.view import PLAIN, View
from monogen.system.terminal import printable

WIDTH = 1000
_MIN_WIDTH = 240
_MARGIN = 16
_GAP = 12
_PART_GAP = 26
_NUMBER_WIDTH = 34
_DISC = 0.4  # the radius of the unknown mark, in ems
_WORD_HEIGHT, _NOTE_HEIGHT, _ROW_HEIGHT, _LINE_HEIGHT = 31, 14, 30, 20
_WORD_SIZE, _CATEGORY_SIZE, _NOTE_SIZE, _PROSE_SIZE = 16, 13, 10.5, 14
_FONT = "Helvetica, Arial, 'Liberation Sans', sans-serif"
_NOT_XML = re.compile("[\ud800-\udfff\ufffe\uffff]")
_ARROW_IN_PROSE = re.compile(r"([↑↓]|(?<=\w)[=?])(?= |$)")
_ARROW_COLOURS = {polarity.arrow: colour for polarity, colour in COLOURS.items()}


class Drawing(NamedTuple):
    markup: str
    width: float
    height: float


def draw(marked: MarkedSentence, view: View = PLAIN, *, caption: bool = True) -> Drawing:
    """With `caption`, a derivation in several parts stands under its sentence."""
    width = max(view.width or WIDTH, _MIN_WIDTH) - 2 * _MARGIN
    parts = lay_out(marked, _measure, _GAP, width - _NUMBER_WIDTH)
    figure = _Figure(marked, view.found(marked))
    if caption and len(parts) != 1:
        figure.add_prose(text.line(marked), width, INK)
    if marked.sentence.error:
        figure.add_prose(f"Not analysed: {marked.sentence.error}", width, FAINT)
    for number, part in enumerate(parts, 1):
        figure.add_part(part, number if len(parts) > 1 else None)
    if explanations := view.explanations(marked):
        figure.height += _PART_GAP / 2
        for span, chain in explanations:
            figure.add_prose(f"{span.text}: {chain}", width, INK)
    return Drawing(etree.tostring(figure.root, encoding="unicode"), figure.width, figure.height)


def document(drawings: Iterable[Drawing]) -> Iterator[str]:
    """One picture, each drawing under the last."""
    figures = list(drawings)
    width = round(max((figure.width for figure in figures), default=0) + 2 * _MARGIN)
    height = round(sum(figure.height + 2 * _MARGIN for figure in figures)) or 2 * _MARGIN
    yield (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="{_FONT}" text-anchor="middle" fill="{INK}">\n'
        f'<rect width="{width}" height="{height}" rx="6" fill="#fff"/>\n'
    )
    top = float(_MARGIN)
    for figure in figures:
        yield f'<g transform="translate({_MARGIN} {top:.0f})">{figure.markup}</g>\n'
        top += figure.height + 2 * _MARGIN
    yield "</svg>\n"


def picture(marked: MarkedSentence, view: View = PLAIN, *, caption: bool = True) -> str:
    return "".join(document([draw(marked, view, caption=caption)]))


def _measure(box: Box) -> float:
    return 12 + max(
        ems(f"{box.words} {box.arrow}") * _WORD_SIZE,
        ems(f"{box.category} {box.arrow}" if box.children else box.category) * _CATEGORY_SIZE,
        max(ems(box.semtag), ems(box.sense), ems(box.rule) + 1) * _NOTE_SIZE,
    )


def _add(parent: etree._Element, tag: str, content: str = "", **attributes: str | float) -> etree._Element:
    element = etree.SubElement(parent, tag)
    for name, value in attributes.items():
        element.set(name.replace("_", "-"), value if isinstance(value, str) else f"{round(value, 2):g}")
    if content:
        element.text = _legal(content)
    return element


def _legal(content: str) -> str:
    return content if content.isprintable() else _NOT_XML.sub("\ufffd", printable(content))


class _Figure:
    """One sentence's drawing, which grows downwards."""

    def __init__(self, marked: MarkedSentence, found: set[int]) -> None:
        self.marked, self.found = marked, found
        self.root = etree.Element("g")
        self.width = self.height = 0.0
        _add(self.root, "desc", text.line(marked))

    def add_prose(self, prose: str, width: float, colour: str) -> None:
        for line in wrap(printable(prose), width / _PROSE_SIZE):
            y = self.height + _PROSE_SIZE
            first, *rest = _ARROW_IN_PROSE.split(line)
            row = _add(self.root, "text", first, y=y, font_size=_PROSE_SIZE, text_anchor="start", fill=colour)
            for arrow, after in zip(rest[::2], rest[1::2], strict=True):
                _add(row, "tspan", arrow, fill=_ARROW_COLOURS[arrow], font_weight="bold").tail = _legal(after)
            self.width = max(self.width, ems(line) * _PROSE_SIZE)
            self.height += _LINE_HEIGHT

    def add_part(self, part: Box, number: int | None) -> None:
        top = self.height + _PART_GAP if self.height else 0
        left = _NUMBER_WIDTH if number else 0
        group = _add(self.root, "g", transform=f"translate({left} {top:.0f})")
        if number:
            _add(group, "text", f"({number})", x=-left, y=18, font_size=_PROSE_SIZE, text_anchor="start")
        boxes = part.walk()
        notes = [note for note in ("semtag", "sense") if any(getattr(box, note) for box in boxes)]
        rules_top = _WORD_HEIGHT + len(notes) * _NOTE_HEIGHT + 2 * bool(notes)
        for box in sorted(boxes, key=lambda box: (box.row, box.x)):
            y = rules_top + box.row * _ROW_HEIGHT
            element = self._constituent(group, box, y - 6 if box.children else 0, y + _ROW_HEIGHT - 7)
            if not box.children:
                self._word(element, box, notes)
            self._rule(element, box, y)
        self.width = max(self.width, left + part.width)
        self.height = top + rules_top + (part.row + 1) * _ROW_HEIGHT - 6

    def _constituent(self, group: etree._Element, box: Box, top: float, bottom: float) -> etree._Element:
        """The group under the pointer: its title says why, and data-by names the words responsible."""
        element = _add(group, "g")
        if box.arrow:
            element.set("data-span", f"{box.node.start} {box.node.end}")
            if box.mark.steps:
                element.set("data-by", " ".join(str(step.token) for step in box.mark.steps))
            words = label(self.marked.sentence.text_of(box.node))
            _add(element, "title", f"{words}: {why(self.marked, box.mark)}")
            area = _add(element, "rect", x=box.x - 3, y=top, width=box.width + 6, height=bottom - top, rx=5)
            area.attrib.update({"fill": "none", "pointer-events": "all"})
        return element

    def _word(self, element: etree._Element, box: Box, notes: list[str]) -> None:
        middle = box.x + box.width / 2
        if box.arrow and not box.derived_in:
            width = ems(f"{box.words} {box.arrow}") * _WORD_SIZE + 12
            tint = _add(element, "rect", x=middle - width / 2, y=1, width=width, height=25, rx=5)
            if box.node.start in self.found:
                tint.attrib.update({"fill": HIGHLIGHT, "stroke": INK})
            else:
                tint.attrib.update({"fill": COLOURS[box.mark.polarity], "fill-opacity": ".11"})
        word = _add(element, "text", box.words, x=middle, y=19, font_size=_WORD_SIZE)
        if box.derived_in:
            word.set("font-style", "italic")
        _arrow(element, word, box)
        for index, note in enumerate(notes):
            if content := getattr(box, note):
                y = _WORD_HEIGHT + 9 + index * _NOTE_HEIGHT
                _add(element, "text", content, x=middle, y=y, font_size=_NOTE_SIZE, fill=FAINT)

    def _rule(self, element: etree._Element, box: Box, y: float) -> None:
        colour = COLOURS[box.mark.polarity] if box.children and box.arrow else FAINT
        length = box.width - (ems(box.rule) * _NOTE_SIZE + 2 if box.rule else 0)
        line = _add(element, "path", d=f"M{box.x:.1f} {y + 0.5}h{length:.1f}", stroke=colour)
        if box.derived_in:
            line.set("stroke-dasharray", "2 3")
        if box.rule:
            x = box.x + length + 2
            _add(
                element,
                "text",
                box.rule,
                x=x,
                y=y + 4,
                font_size=_NOTE_SIZE,
                text_anchor="start",
                fill=colour,
            )
        category = _add(
            element, "text", box.category, x=box.x + box.width / 2, y=y + 18, font_size=_CATEGORY_SIZE
        )
        if box.children:
            _arrow(element, category, box)


def _arrow(group: etree._Element, element: etree._Element, box: Box) -> None:
    colour = COLOURS[box.mark.polarity]
    if box.arrow and box.mark.polarity is Polarity.UNKNOWN:
        # On a disc, so that it is not read as the sentence's own question mark.
        middle, y, size = (float(element.attrib[name]) for name in ("x", "y", "font-size"))
        x = middle + (ems(element.text or "") / 2 + 0.1) * size
        element.set("x", f"{middle - (_DISC + 0.1) * size:.2f}")
        element.addprevious(_add(group, "circle", cx=x, cy=y - 0.34 * size, r=_DISC * size, fill=colour))
        style = {"fill": "#fff", "font_weight": "bold", "font_style": "normal"}
        _add(element, "tspan", box.arrow, x=x, y=y - 0.1 * size, font_size=0.68 * size, **style)
    elif box.arrow:
        # The stroke thickens an arrow that most fonts draw as a hair.
        _add(
            element,
            "tspan",
            f"\u00a0{box.arrow}",
            fill=colour,
            stroke=colour,
            stroke_width=0.7,
            font_style="normal",
        )
