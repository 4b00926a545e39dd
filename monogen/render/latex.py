"""A derivation as a LaTeX document, in nested macros that a person can edit."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from importlib.resources import files

from monogen.polarity.marked import MarkedSentence, is_word
from monogen.polarity.marks import ARROWS
from monogen.render.layout import Box, label, lay_out
from monogen.render.metrics import ems
from monogen.render.palette import COLOURS, FAINT
from monogen.render.view import PLAIN, View
from monogen.system.terminal import printable

WIDTH = 480  # points: the text of an A4 page with 2 cm margins
_GAP = 9
_MAX_PROSE_CHARACTERS = 2000

_ESCAPES = {
    **{character: f"\\{character}" for character in "#$%&_{}"},
    **{arrow: f"\\ccg{polarity}{{}}" for polarity, arrow in ARROWS.items() if not arrow.isascii()},
    "\\": r"\textbackslash{}",
    "^": r"\textasciicircum{}",
    "~": r"\textasciitilde{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    '"': r"\textquotedbl{}",
    "`": r"\textasciigrave{}",
    "…": r"\dots{}",
}
# The second of --, ,, or '' would join the first in a ligature.
_SPECIAL = re.compile(r"""[#$%&_{}\\^~<>|"`]|[^ -~]|([-,'])(?=\1)""")
_LONG_RUN = re.compile(r"(\S{30})")
_RULE_SYMBOLS = str.maketrans(
    {">": "{>}", "<": "{<}", "B": r"\mathbf{B}", "T": r"\mathbf{T}", "×": r"_{\times}", "ⁿ": "^{n}"}
)


def escape(text: str) -> str:
    pieces = _LONG_RUN.split(unicodedata.normalize("NFC", printable(text)))
    return "\\allowbreak{}".join(_SPECIAL.sub(_escaped, piece) for piece in pieces if piece)


def _escaped(match: re.Match[str]) -> str:
    character = match[0]
    if character.isascii():
        return _ESCAPES.get(character, character + "{}")
    shown = character if character.isprintable() else "\ufffd"
    return _ESCAPES.get(character) or f"\\ccgchar{{{ord(shown):04X}}}{{{shown}}}"


def draw(marked: MarkedSentence, view: View = PLAIN) -> str:
    found = view.found(marked)
    parts = lay_out(marked, _measure, _GAP, view.width or WIDTH)
    lines = []
    if len(parts) != 1:
        lines.append(_prose(_sentence(marked)))
    if marked.sentence.error:
        lines.append(_prose(escape(label(f"Not analysed: {marked.sentence.error}", _MAX_PROSE_CHARACTERS))))
    for number, part in enumerate(parts, 1):
        notes = [note for note in ("semtag", "sense") if any(getattr(box, note) for box in part.walk())]
        heading = f"({number})\\quad" if len(parts) > 1 else ""
        lines.append(f"\\ccgderivation{{{heading}}}{{\n{_box(part, notes, found, '  ')}}}")
    for span, chain in view.explanations(marked):
        lines.append(_prose(f"\\textit{{{escape(label(span.text))}}}: {escape(chain)}"))
    return "\n".join(lines) + "\n"


def document(drawings: Iterable[str]) -> Iterator[str]:
    colours = [_define_colour(str(name), code) for name, code in [*COLOURS.items(), ("faint", FAINT)]]
    preamble = files("monogen.render").joinpath("templates/preamble.tex").read_text(encoding="utf-8")
    yield preamble.replace("@COLOURS@", "\n".join(colours))
    for index, drawing in enumerate(drawings):
        yield f"\n\\bigskip\\filbreak\n{drawing}" if index else drawing
    yield "\\end{document}\n"


def _define_colour(name: str, code: str) -> str:
    return f"\\definecolor{{ccg{name}}}{{RGB}}{{{','.join(map(str, bytes.fromhex(code[1:])))}}}"


def _measure(box: Box) -> float:
    # Computer Modern is narrower than the estimate; a part that still overruns is shrunk.
    return 0.92 * max(
        ems(box.words + box.arrow) * 10,
        ems(box.category + box.arrow * bool(box.children)) * 9,
        max(ems(box.semtag), ems(box.sense)) * 7,
    )


def _prose(content: str) -> str:
    return f"\\ccgtext{{{content}}}"


def _sentence(marked: MarkedSentence) -> str:
    words = (
        escape(label(token.text)) + f"\\ccg{mark.polarity}{{}}" * is_word(token)
        for token, mark in zip(marked.tokens, marked.marks, strict=True)
    )
    return "\n  ".join(filter(str.strip, words)) or escape(label(marked.text, _MAX_PROSE_CHARACTERS))


def _box(box: Box, notes: list[str], found: set[int], indent: str) -> str:
    arrow = f"\\,\\ccg{box.mark.polarity}" if box.arrow else ""
    category = escape(box.category)
    if box.children:
        rule = f"${box.rule.translate(_RULE_SYMBOLS)}$" if box.rule[0] in "<>" else escape(box.rule)
        children = " \\ccgand\n".join(_box(child, notes, found, indent + "  ") for child in box.children)
        return f"{indent}\\ccgrule{{{rule}}}{{{category}{arrow}}}{{\n{children}}}"
    words = escape(box.words)
    if box.node.start in found and not box.derived_in:
        words = f"\\ccgfound{{{words}}}"
    below = "".join(f"\\ccgnote{{{escape(getattr(box, note))}}}" for note in notes)
    return f"{indent}\\ccg{'part' if box.derived_in else 'word'}{{{words}{arrow}{below}}}{{{category}}}"
