"""Spelling: spaces, articles and capitals around a change to a sentence's text."""

import re

from msgspec.structs import replace

from monogen.ccg import Sentence
from monogen.lexicon.inflection import indefinite_article

_CLITIC = r"(?:[.,!?%](?!\w)|n['’]t\b|['’](?:s|m|d|re|ve|ll)\b)"
_UNTIDY = re.compile(rf"^\s|\s$|\s\s|[^\S ]| {_CLITIC}")
_SPACE_BEFORE_CLITIC = re.compile(rf" (?={_CLITIC})")
_JOINS_PREVIOUS = re.compile(_CLITIC)


def tidy(sentence: Sentence) -> Sentence:
    """The same tokens with ordinary spacing, for text that was tokenised (``do n't .``) or wrapped."""
    if not _UNTIDY.search(sentence.text):
        return sentence
    text, previous_end, tokens = "", 0, []
    for token in sentence.tokens:
        if text and token.start > previous_end and not _JOINS_PREVIOUS.match(token.text):
            text += " "
        word = _SPACE_BEFORE_CLITIC.sub("", " ".join(token.text.split()))
        tokens.append(replace(token, text=word, start=len(text), end=len(text) + len(word)))
        text, previous_end = text + word, token.end
    return replace(sentence, text=text, tokens=tuple(tokens))


def capitalise(text: str) -> str:
    return text[:1].upper() + text[1:]


def with_article(words: str) -> str:
    return f"{indefinite_article(words)} {words}"


def fit(text: str, start: int, end: int, replacement: str) -> tuple[int, int, str]:
    """Widen a replacement to whole words, and to an article that has to change with it."""
    while start and text[start - 1] != " ":
        start -= 1
        replacement = text[start] + replacement
    while end < len(text) and (text[end].isalnum() or text[end] in "'’"):
        replacement += text[end]
        end += 1
    if start:
        before = text.rfind(" ", 0, start - 1) + 1
        article = text[before : start - 1] if before else text[: start - 1].lower()
        if article in ("a", "an") and article != indefinite_article(replacement):
            start, replacement = before, with_article(replacement)
    if start == 0 and text[0].isupper():
        replacement = capitalise(replacement)
    return start, end, replacement
