"""A sentence on one line, with an arrow after each word."""

from collections.abc import Container, Iterable, Iterator

from monogen.polarity.marked import MarkedSentence, is_word
from monogen.render.palette import TERMINAL_STYLES
from monogen.render.view import PLAIN, View
from monogen.system.terminal import printable

_HOW_TO_PASTE = '  # For more marks, paste each line that is true under "entries:" in a file for --operators.'


def paint(text: str, style: str) -> str:
    return f"\x1b[{style}m{text}\x1b[0m" if style and text else text


def line(marked: MarkedSentence, *, colour: bool = False, found: Container[int] = ()) -> str:
    """What was found is underlined, or without colour stands in brackets."""
    shown = []
    for index, (token, mark) in enumerate(zip(marked.tokens, marked.marks, strict=True)):
        word = printable(token.text)
        if is_word(token):
            word += mark.polarity.arrow
            if colour:
                word = paint(word, TERMINAL_STYLES[mark.polarity] + ";1;4" * (index in found))
        if index in found and not colour:
            word = "[" * (index - 1 not in found) + word + "]" * (index + 1 not in found)
        shown.append(word)
    return " ".join(shown) or printable(marked.text)


def explanations(marked: MarkedSentence, view: View) -> list[str]:
    if view.explain and marked.sentence.error:
        return [f"  not analysed: {printable(marked.sentence.error)}"]
    lines = []
    for span, chain in view.explanations(marked):
        style = TERMINAL_STYLES[span.mark.polarity] if view.colour else ""
        lines.append(f"  {paint(printable(span.text), style)}: {printable(chain)}")
    return lines


def entry_lines(marked: MarkedSentence, view: View) -> list[str]:
    """Valid YAML from first to last, and never folded, so that all of it can be pasted."""
    lines = [
        line
        for each in view.suggestions(marked)
        for line in (f"  # It says that {printable(each.meaning)}.", each.entry.line)
    ]
    return [_HOW_TO_PASTE, *lines] if lines else []


def draw(marked: MarkedSentence, view: View = PLAIN) -> str:
    if not (view.colour or view.explain or view.where):
        return printable(str(marked) or marked.text) + "\n"
    lines = [line(marked, colour=view.colour, found=view.found(marked)), *explanations(marked, view)]
    return "\n".join(lines + entry_lines(marked, view)) + "\n"


def document(drawings: Iterable[str]) -> Iterator[str]:
    return iter(drawings)
