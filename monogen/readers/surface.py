"""The text of a sentence, and each token's place in it, from whatever an input gives."""

import re
from collections.abc import Sequence

from monogen.ccg import Token

Placed = tuple[str, tuple[Token, ...]]

NOWHERE = -1
_MAX_GAP = 4
_ESCAPES = {
    "-LRB-": "(", "-RRB-": ")", "-LCB-": "{", "-RCB-": "}", "-LSB-": "[", "-RSB-": "]", "-LAB-": "<",
    "-RAB-": ">", "``": '"', "''": '"', "`": "'", "\\/": "/", "\\*": "*",
}  # fmt: skip
_ESCAPE = re.compile("|".join(map(re.escape, _ESCAPES)), re.IGNORECASE)
_JOINER = re.compile(r"(?<=\S)~(?=\S)")
_OPENS = re.compile(r"[(\[{“‘`#£€]|[A-Z]*\$|``")
_CLOSES = re.compile(r"[.,;:?!%)\]}”’…]+|''|n['’]t|['’](?:s|m|d|re|ve|ll)", re.IGNORECASE)
_SEPARATORS = re.compile(r"[\s~-]+")


def spaced(word: str) -> str:
    """``credit~card`` as ``credit card``."""
    return _JOINER.sub(" ", word) if "~" in word else word


def place(tokens: Sequence[Token], raw: str | None = None) -> Placed:
    """Cut the sentence from `raw` if its words are there; else rebuild it from offsets; else detokenise."""
    has_offsets = _in_order(tokens)
    if raw and (placed := _find_in(raw, tokens, tokens[0].start if has_offsets else 0)):
        return placed
    return _from_offsets(tokens) if has_offsets else detokenise(tokens)


def detokenise(tokens: Sequence[Token]) -> Placed:
    """Join Treebank-style tokens as English is written."""
    text, placed, gap = "", [], ""
    open_quotes: set[str] = set()
    for index, token in enumerate(tokens):
        word, next_gap = token.text, " "
        if word.isalnum():
            if word == "not" and index and tokens[index - 1].text in ("can", "Can"):
                gap = ""
        else:
            word = spaced(word if word in ("``", "''", "`") else _unescape(word))
            if word in ('"', "'"):
                closed_later = word == '"' or any(later.text == word for later in tokens[index + 1 :])
                possessive = word == "'" and (text.endswith("s") or not closed_later)
                opens = word not in open_quotes and not possessive and index + 1 < len(tokens)
                (open_quotes.add if opens else open_quotes.discard)(word)
                gap, next_gap = (gap, "") if opens else ("", " ")
            elif _OPENS.fullmatch(word):
                word, next_gap = _unescape(word), ""
            elif _CLOSES.fullmatch(word):
                word, gap = _unescape(word), ""
        start = len(text) + len(gap)
        text += gap + word
        placed.append(
            Token(word, start, len(text), token.category, token.lemma, token.semtag, token.sense, token.pos)
        )
        gap = next_gap
    return text, tuple(placed)


def _unescape(word: str) -> str:
    return _ESCAPE.sub(lambda found: _ESCAPES.get(found[0].upper(), found[0]), word)


def _in_order(tokens: Sequence[Token]) -> bool:
    position = 0
    for token in tokens:
        if not position <= token.start < token.end:
            return False
        position = token.end
    return bool(tokens)


def _moved(token: Token, text: str, start: int) -> Token:
    if start == token.start and text == token.text and token.end == start + len(text):
        return token
    return Token(
        text, start, start + len(text), token.category, token.lemma, token.semtag, token.sense, token.pos
    )


def _from_offsets(tokens: Sequence[Token]) -> Placed:
    text, placed, position = "", [], tokens[0].start
    for token in tokens:
        if gap := token.start - position:
            text += " " * gap if gap <= _MAX_GAP else " "
        word = spaced(token.text)
        placed.append(_moved(token, word, len(text)))
        text += word
        position = token.end
    return text, tuple(placed)


def _find_in(raw: str, tokens: Sequence[Token], position: int) -> Placed | None:
    """Follow the words through `raw`. Only spaces and punctuation may lie between them."""
    placed: list[Token] = []
    origin = position
    for token in tokens:
        word = token.text
        start = position + (raw[position : position + 1] == " ")
        if raw.startswith(word, start):
            end = start + len(word)
        else:
            parts = r"[\s~-]*".join(map(re.escape, _SEPARATORS.split(word)))
            if not (found := re.compile(rf"\W{{0,{_MAX_GAP}}}?(?=\S)({parts})").match(raw, position)):
                return None
            start, end = found.span(1)
        if start == end:
            return None
        if not placed:
            origin = start
        placed.append(_moved(token, raw[start:end].replace("\n", " "), start - origin))
        position = end
    return raw[origin:position].replace("\n", " "), tuple(placed)
