"""The stretches of a sentence whose doubt stays their own: brackets, asides between dashes, quotations."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from monogen.ccg import Node, Sentence
from monogen.polarity.marked import is_word

# It starts with one class of characters, which `re` scans for quickly.
OPENS_ASIDE = re.compile(r"""["“(\[—–‘`'-](?<!\w')(?:(?<!-)|[- ]|LRB)""").search
_BRACKETS = {"(": ")", "[": "]", "-LRB-": "-RRB-"}
_DASHES = frozenset({"—", "–", "--", "-"})
_QUOTES = {'"': '"”', "“": '”"', "``": "''", "‘": "’", "'": "'"}


class Aside(NamedTuple):
    construction: str
    start: int  # the token that opens it
    end: int  # one after the token that closes it


def asides(sentence: Sentence, derivation: Node) -> Iterator[Aside]:
    tokens = sentence.tokens
    texts = [token.text for token in tokens]
    closed = -1
    for start, text in enumerate(texts):
        if start <= closed and (text in _QUOTES or text in _DASHES):
            continue
        if text in _BRACKETS:
            yield Aside("aside", start, _closing(texts, start) + 1)
        elif text in _DASHES and _is_dash(sentence, start):
            ends = (i for i in range(start + 1, len(texts)) if texts[i] == text and _is_dash(sentence, i))
            closed = next(ends, len(texts) - 1)
            yield Aside("aside", start, closed + 1)
        elif text in _QUOTES and not sentence.text[: tokens[start].start][-1:].isalnum():
            ends = (i for i in range(start + 1, len(texts)) if texts[i] in _QUOTES[text])
            closed = next(ends, len(texts) - 1)
            if not _is_clause(sentence, derivation, start + 1, closed + 1):
                yield Aside("quotation", start, closed + 1)


def _closing(texts: list[str], start: int) -> int:
    depth = 0
    for index in range(start, len(texts)):
        depth += (texts[index] == texts[start]) - (texts[index] == _BRACKETS[texts[start]])
        if not depth:
            break
    return index


def _is_dash(sentence: Sentence, index: int) -> bool:
    """Not a hyphen, nor the stroke in a range of numbers."""
    tokens = sentence.tokens
    if (
        not 0 < index < len(tokens) - 1
        or (tokens[index - 1].text[-1:] + tokens[index + 1].text[:1]).isdigit()
    ):
        return False
    return tokens[index].text in ("—", "--") or tokens[index].start > tokens[index - 1].end


def _is_clause(sentence: Sentence, derivation: Node, start: int, end: int) -> bool:
    """Whether the words are the whole sentence, or all of a statement within it."""
    words = [index for index, token in enumerate(sentence.tokens) if is_word(token)]
    quoted = [index for index in words if start <= index < end]
    return quoted == words or (
        bool(quoted)
        and any(
            node.category.text == "s:dcl" and [i for i in words if node.start <= i < node.end] == quoted
            for node in derivation.path_to(quoted[0])
        )
    )
