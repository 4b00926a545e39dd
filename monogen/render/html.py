"""A corpus as one page that needs no other file. The browser unpacks a tree only when it is opened."""

import zlib
from base64 import b64encode
from collections.abc import Iterable, Iterator
from hashlib import sha256
from importlib.resources import files
from string import Template
from typing import Any

import msgspec

from monogen.polarity.marked import MarkedSentence, is_word
from monogen.render import svg
from monogen.render.explain import why
from monogen.render.palette import COLOURS, FAINT, HIGHLIGHT, INK
from monogen.render.view import PLAIN, View
from monogen.system.terminal import printable


def record(marked: MarkedSentence, view: View = PLAIN) -> dict[str, Any]:
    """What static/marked.js shows. Words that share a mark share an entry in "marks"."""
    marks = {mark: index for index, mark in enumerate(dict.fromkeys(marked.marks))}
    return {
        "id": printable(marked.sentence.id),
        "text": printable(marked.text),
        "error": marked.sentence.error,
        "words": [
            (printable(token.text), marks[mark] if is_word(token) else None)
            for token, mark in zip(marked.tokens, marked.marks, strict=True)
        ],
        "marks": [
            {
                "polarity": str(mark.polarity),
                "why": why(marked, mark),
                "operators": mark.operators,
                "depth": mark.depth,
                "by": [step.token for step in mark.steps],
            }
            for mark in marks
        ],
        "found": sorted(view.found(marked)),
    }


def draw(marked: MarkedSentence, view: View = PLAIN) -> str:
    tree = b64encode(zlib.compress(svg.picture(marked, view, caption=False).encode())).decode()
    # Nothing can end a script element, or open a comment in it, without a "<".
    data = msgspec.json.encode(record(marked, view) | {"tree": tree}).decode().replace("<", "\\u003c")
    return f'<script type="application/json">{data}</script>\n'


def document(drawings: Iterable[str]) -> Iterator[str]:
    script = shared_script() + _read("static/corpus.js")
    page = Template(_read("templates/corpus.html")).substitute(
        style=shared_style() + _read("static/corpus.css"),
        script=script,
        digest=b64encode(sha256(script.encode()).digest()).decode(),
        legend=legend(),
    )
    head, _, tail = page.partition("<!-- sentences -->\n")
    yield head
    yield from drawings
    yield tail


def shared_style() -> str:
    colours = [*COLOURS.items(), ("ink", INK), ("faint", FAINT), ("highlight", HIGHLIGHT)]
    variables = " ".join(f"--{name}: {code};" for name, code in colours)
    return f":root {{ {variables} }}\n{_read('static/marked.css')}"


def shared_script() -> str:
    return _read("static/marked.js") + _read("static/search.js")


def legend() -> str:
    return _read("templates/legend.html")


def _read(name: str) -> str:
    return files("monogen.render").joinpath(name).read_text(encoding="utf-8")
