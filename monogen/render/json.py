"""A sentence as one line of JSON, with what was found and why."""

import re
from collections.abc import Iterable, Iterator

import msgspec

from monogen.polarity.marked import MarkedSentence
from monogen.render.explain import why
from monogen.render.view import PLAIN, View

# JSON allows these as they are, but a terminal obeys them, and some readers end a line at them.
_CONTROLS = re.compile(r"[\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def draw(marked: MarkedSentence, view: View = PLAIN) -> str:
    record = marked.to_dict()
    if view.explain:
        for token, mark in zip(record["tokens"], marked.marks, strict=True):
            token["why"] = why(marked, mark)
        record["entries"] = [
            {"line": each.entry.line, "meaning": each.meaning} for each in view.suggestions(marked)
        ]
    if view.where:
        record["matches"] = [
            {
                "text": span.text,
                "start": marked.tokens[span.start].start,
                "end": marked.tokens[span.end - 1].end,
                "category": span.category and span.category.text,
                "polarity": str(span.mark.polarity),
                "operators": span.mark.operators,
                "depth": span.mark.depth,
            }
            for span in view.where.find(marked)
        ]
    line = msgspec.json.encode(record).decode()
    if not (line.isascii() or line.isprintable()):
        line = _CONTROLS.sub(lambda match: f"\\u{ord(match[0]):04x}", line)
    return line + "\n"


def document(drawings: Iterable[str]) -> Iterator[str]:
    return iter(drawings)
