"""The text of a sentence, and each token's place in it, from whatever an input gives."""

import re
from collections.abc import Sequence
from functools import lru_cache

from monogen.ccg import Token
from monogen.readers.prose.treebank import unescaped
from monogen.system.limits import MAX_TOKENS

Placed = tuple[str, tuple[Token, ...]]

NOWHERE = -1
_MAX_GAP = 4
_QUOTES = {'"': '"', "``": '"', "''": '"', "'": "'", "`": "'"}
_JOINER = re.compile(r"(?<=\S)~(?=\S)")
_OPENS = re.compile(r"[(\[{“‘#£€]|[A-Z]*\$")
_CLOSES = re.compile(r"[.,;:?!%)\]}”’…]+|n['’]t|['’](?:s|m|d|re|ve|ll)", re.IGNORECASE)


def spaced(word: str) -> str:
    """``credit~card`` as ``credit card``."""
    return _JOINER.sub(" ", word) if "~" in word else word


def place(tokens: Sequence[Token], raw: str | None = None) -> Placed:
    """Cut the sentence from `raw` if its words are there; else rebuild it from offsets; else detokenise."""
    if _in_order(tokens):
        return (raw and _find_in(raw, tokens, tokens[0].start)) or _from_offsets(tokens)
    if raw and (placed := _find_in(raw, tokens, 0)):
        text, found = placed
        # The raw sentence may end in a full stop that is no token.
        return (raw if _CLOSES.fullmatch(raw.removeprefix(text)) else text), found
    return detokenise(tokens)


def detokenise(tokens: Sequence[Token]) -> Placed:
    """Join Treebank-style tokens as English is written."""
    text, placed, gap = "", [], ""
    open_quotes: set[str] = set()
    for index, token in enumerate(tokens):
        word, next_gap = token.text, " "
        if word.isalnum():
            if word == "not" and index and tokens[index - 1].text in ("can", "Can"):
                gap = ""
        elif quote := _QUOTES.get(word):
            if word[0] == "`" or (quote not in open_quotes and _may_open(tokens, index)):
                open_quotes.add(quote)
                next_gap = ""
            else:
                open_quotes.discard(quote)
                gap = ""
            word = quote
        else:
            word, is_closing, next_gap = _as_written(word)
            if is_closing:
                gap = ""
        start = len(text) + len(gap)
        text += gap + word
        placed.append(
            Token(word, start, len(text), token.category, token.lemma, token.semtag, token.sense, token.pos)
        )
        gap = next_gap
    return text, tuple(placed)


@lru_cache(maxsize=1 << 12)
def _as_written(token: str) -> tuple[str, bool, str]:
    """Its spelling, whether it joins the word before it, and the gap after it."""
    word = spaced(unescaped(token))
    return (word, False, "") if _OPENS.fullmatch(word) else (word, bool(_CLOSES.fullmatch(word)), " ")


def _may_open(tokens: Sequence[Token], index: int) -> bool:
    """Whether a straight quote that closes nothing opens something, rather than marking a possessive."""
    later = tokens[index + 1 : index + MAX_TOKENS]
    if tokens[index].text != "'":
        return bool(later)
    follows_s = index > 0 and tokens[index - 1].text.endswith("s")
    return not follows_s and any(token.text == "'" for token in later)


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
        word = spaced(unescaped(token.text))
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
        elif span := _respelled(word, raw, position):
            start, end = span
        else:
            return None
        if not placed:
            origin = start
        placed.append(_moved(token, raw[start:end].replace("\n", " "), start - origin))
        position = end
    return raw[origin:position].replace("\n", " "), tuple(placed)


def _respelled(word: str, raw: str, position: int) -> tuple[int, int] | None:
    """Where a word stands in the raw text with other separators: ``blowtorch`` as ``blow torch``."""
    places = []
    for character in spaced(word).replace(" ", "").replace("-", "") or word:
        found = raw.find(character, position, position + _MAX_GAP + 1)
        if found < 0 or any(skipped.isalnum() for skipped in raw[position:found]):
            return None
        places.append(found)
        position = found + 1
    return places[0], position
