"""The text of an edited sentence: its spaces, articles and capitals, and where it differs from the old."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

import msgspec
from msgspec.structs import replace

from monogen.ccg import Sentence, Token
from monogen.lexicon.inflection import indefinite_article
from monogen.lexicon.wordnet import load_wordnet
from monogen.natlog.tags import tags
from monogen.syntax import NOWHERE

CLOSERS = {"(": ")", "[": "]", "“": "”", "‘": "’", '"': '"', "'": "'"}
_BEFORE_SPEECH = (":", '"', "'", "“", "‘")
_CLITICS = frozenset(
    clitic.replace("'", mark) for clitic in ("n't", "'s", "'m", "'d", "'re", "'ve", "'ll") for mark in "'’"
)
# A sentence is compared with each of its edits, and with each in both directions.
_pieces = lru_cache(maxsize=1 << 8)(re.compile(r"[\w$]+(?:[-'’.,/]\w+)*%?|\s+|.", re.DOTALL).findall)


class Spelled(msgspec.Struct, frozen=True, gc=False):
    token: Token
    origin: int  # the position of the old word that it is, or replaces
    is_clitic: bool


def spelled(source: Sentence, words: Sequence[Spelled]) -> tuple[str, tuple[Token, ...]]:
    old, openings = source.tokens, _openings(source.tokens)
    is_opening, is_shouted, text, tokens = NOWHERE in openings, source.text.isupper(), "", []
    for place, each in enumerate(words):
        token, word = each.token, _fitted(old, words, place)
        if is_opening and word[0].isalnum():
            is_opening = False
            if not word[1:2].isupper():
                word = word[0].upper() + word[1:]
        elif each.origin in openings.values() and not is_always_capitalised(token):
            word = word[0].lower() + word[1:]
        is_opening |= each.origin != NOWHERE and each.origin in openings
        if is_shouted:
            word = word.upper()
        if place and _has_space(old, words[place - 1], each):
            text += " "
        tokens.append(replace(token, text=word, start=len(text), end=len(text) + len(word)))
        text += word
    return text, tuple(tokens)


def _openings(tokens: Sequence[Token]) -> dict[int, int]:
    """The words that owe their capital to their place, by the mark before them (none, for the first)."""
    first = next((index for index, token in enumerate(tokens) if token.text[0].isalnum()), 0)
    found = {NOWHERE: first} if any(map(str.isupper, tokens[first].text)) else {}
    for mark, token in enumerate(tokens[first + 1 :], first):
        if tokens[mark].text in _BEFORE_SPEECH and token.text.istitle() and not is_always_capitalised(token):
            found[mark] = mark + 1
    return found


def _fitted(old: Sequence[Token], words: Sequence[Spelled], place: int) -> str:
    """The form that a new neighbour asks for: *a* or *an*, *'s* or a bare apostrophe."""
    token, origin = words[place].token, words[place].origin
    word = token.text
    if word in ("a", "an", "A", "An") and place + 1 < len(words) and token.category and token.category.slash:
        following = words[place + 1].token
        if origin == NOWHERE or following is not old[min(origin + 1, len(old) - 1)]:
            return word[0] + indefinite_article(following.text)[1:]
    if token.pos == "POS" and place and (owner := words[place - 1].token) is not old[origin - 1]:
        return word[0] if owner.pos in tags("plural nouns") and owner.text.endswith("s") else f"{word[0]}s"
    return word


def unpaired(source: Sentence, words: Sequence[Spelled]) -> list[int]:
    """The old brackets and quotation marks that have lost their partner, or all that stood between them."""
    places = {each.origin: place for place, each in enumerate(words)}
    return [
        index
        for opener, closer in _pairs(source.tokens)
        if opener not in places or places.get(closer, NOWHERE) <= places[opener] + 1
        for index in (opener, closer)
        if index in places
    ]


def _pairs(tokens: Sequence[Token]) -> Iterator[tuple[int, int]]:
    open_marks: list[int] = []
    for index, token in enumerate(tokens):
        if open_marks and token.text == CLOSERS[tokens[open_marks[-1]].text] and token.pos != "POS":
            yield open_marks.pop(), index
        elif token.text in CLOSERS and token.pos != "POS":
            open_marks.append(index)


def _has_space(old: Sequence[Token], left: Spelled, right: Spelled) -> bool:
    before, after = left.origin, right.origin
    if right.is_clitic or right.token.text.lower() in _CLITICS:
        return False
    was_closing = after > 0 and old[after - 1].end == old[after].start
    if before != NOWHERE and after == before + 1 and left.token is old[before] and right.token is old[after]:
        return not was_closing
    was_opening = 0 <= before < len(old) - 1 and old[before].end == old[before + 1].start
    is_opening = was_opening and left.token.pos != "POS" and left.token.text in (*CLOSERS, "$", "£", "€")
    return not (is_opening or (was_closing and not right.token.text[-1].isalnum()) or right.token.text == ",")


def is_always_capitalised(token: Token) -> bool:
    if token.text == "I" or any(map(str.isupper, token.text[1:])):
        return True
    is_name = token.semtag in tags("capitalised")
    return is_name or (token.pos or "").startswith("NNP")


def opens_with_a_doubtful_name(tokens: Sequence[Token]) -> bool:
    """*Kraft sold* and *Insulin fell* are tagged alike, so neither can be spelt in mid-sentence."""
    first, wordnet = tokens[0].text, load_wordnet()
    if not (first.istitle() and is_always_capitalised(tokens[0])) or tokens[1].text.istitle():
        return False
    spellings = {word for sense in wordnet.senses(first.lower(), "n") for word in wordnet.synset(sense).words}
    return first.lower() in spellings and first not in spellings


def difference(before: str, after: str, *, with_neighbour: str = "") -> tuple[int, int, str]:
    """``before[start:end]`` and what takes its place, in whole words.

    Where one would be empty or a mere article, `with_neighbour` takes in the "next" or "previous" word.
    """
    old, new = _pieces(before), _pieces(after)
    most, first, last = min(len(old), len(new)), 0, 0
    while first < most and old[first] == new[first]:
        first += 1
    while last < most - first and old[-1 - last] == new[-1 - last]:
        last += 1
    shorter = min(old, new, key=len)[first : most - last]
    if with_neighbour and shorter in ([], ["a"], ["an"], ["A"], ["An"]):
        if first and not shorter and (with_neighbour == "previous" or not last):
            # The shared space can be counted at either end.
            while last < most and old[-1 - last] == new[-1 - last] and not old[-1 - last][0].isalnum():
                first, last = first - 1, last + 1
            while first and not old[first - 1][0].isalnum():
                first -= 1
            first -= bool(first)
        else:
            while last and not old[-last][0].isalnum():
                last -= 1
            last -= bool(last)
    start, end = len("".join(old[:first])), len("".join(old[: len(old) - last]))
    return start, end, "".join(new[first : len(new) - last])
