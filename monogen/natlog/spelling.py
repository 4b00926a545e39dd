"""The text of an edited sentence: its spaces, articles and capitals, and where it differs from the old."""

import re
from collections.abc import Sequence
from functools import lru_cache

import msgspec

from monogen.ccg import Sentence, Token
from monogen.lexicon.inflection import indefinite_article
from monogen.syntax import NOWHERE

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
    old = source.tokens
    opening = next((index for index, token in enumerate(old) if token.text[0].isalnum()), 0)
    is_first, is_shouted, text, tokens = True, source.text.isupper(), "", []
    for place, each in enumerate(words):
        token, origin = each.token, each.origin
        word = token.text
        if word in ("a", "an", "A", "An") and place + 1 < len(words):
            following = words[place + 1]
            is_as_was = origin != NOWHERE and following.token is old[min(origin + 1, len(old) - 1)]
            if not is_as_was and token.category and token.category.slash:
                word = word[0] + indefinite_article(following.token.text)[1:]
        if is_first and word[0].isalnum():
            is_first = False
            if old[opening].text[0].isupper() and not any(map(str.isupper, word[1:2])):
                word = word[0].upper() + word[1:]
        elif origin == opening and not is_always_capitalised(token):
            word = word[0].lower() + word[1:]
        if is_shouted:
            word = word.upper()
        if place and _has_space(old, words[place - 1], each):
            text += " "
        tokens.append(
            Token(
                word,
                len(text),
                len(text) + len(word),
                token.category,
                token.lemma,
                token.semtag,
                token.sense,
                token.pos,
            )
        )
        text += word
    return text, tuple(tokens)


def _has_space(old: Sequence[Token], left: Spelled, right: Spelled) -> bool:
    before, after = left.origin, right.origin
    if right.is_clitic or right.token.text.lower() in _CLITICS:
        return False
    was_closing = after > 0 and old[after - 1].end == old[after].start
    if before != NOWHERE and after == before + 1 and left.token is old[before] and right.token is old[after]:
        return not was_closing
    was_opening = 0 <= before < len(old) - 1 and old[before].end == old[before + 1].start
    is_opening = was_opening and left.token.text in ("(", "[", '"', "“", "‘", "$", "£", "€")
    return not (is_opening or (was_closing and not right.token.text[-1].isalnum()) or right.token.text == ",")


def is_always_capitalised(token: Token) -> bool:
    if token.text == "I" or any(map(str.isupper, token.text[1:])):
        return True
    is_name = token.semtag in ("PER", "GPE", "GEO", "ORG", "GPO", "ART", "HAP", "NTH", "DOW", "MOY")
    return is_name or (token.pos or "").startswith("NNP")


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
