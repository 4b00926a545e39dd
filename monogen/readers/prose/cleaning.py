"""Undoes what saving, copying and typesetting did to a text. Offsets point into the result."""

import re
import unicodedata
from functools import cache
from typing import TYPE_CHECKING

from monogen.parsing.boundaries import listed, zipf
from monogen.readers.prose.markers import marker_length
from monogen.readers.prose.negatives import mend
from monogen.readers.prose.tags import without_tags
from monogen.readers.prose.treebank import with_brackets

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_FOR_FTFY = re.compile(r"[^\t\n -~‘’“”–—…]|&#?\w+;")
_ODD_SPACE = re.compile(r"[^\S ]")
_ODD_APOSTROPHE = re.compile(r"(?<=\w)[´`ʼʻʹ′‛‘ꞌ](?=(?:s|t|m|d|re|ve|ll)\b)", re.IGNORECASE)
_INVISIBLE = re.compile(
    "\u00ad(?: *\n\\s*)?|[\u200c\u200e\u200f\u2060-\u2064\u202a-\u202e\u2066-\u2069\ufeff]|(?<=\\w)\u200d"
)
_BROKEN_WORD = re.compile(r"(?<![^\W\d_])([^\W\d_]{1,30})(\u200b+ ?|[-‐‑¬]\s*)(?=([^\W\d_]{1,30}))")
_MAY_BE_BROKEN = re.compile(r"[-‐‑¬\u200b]")
_EMPHASIS = re.compile(r"(?<![\w*])([*_])\1{0,2}(?=\w)|\]\((?:\w+:|[/#])")
_LIGATURE_GAP = re.compile(r"(?<!\w)(\w{0,20}[ﬀ-ﬄ]) (?=([a-z]{1,20}))")
_COMMON = 2.5  # on the Zipf scale


def clean(text: str) -> str:
    """One sentence or paragraph, on one line, with no marker before it."""
    text = repaired(text)
    if marker := marker_length(text.lstrip()):
        text = text.lstrip()[marker:]
    text = with_brackets(without_markup(text))
    if _MAY_BE_BROKEN.search(text):
        text = _BROKEN_WORD.sub(_rejoined, text).replace("\u200b", "")
    return _ODD_APOSTROPHE.sub("'", mend(_ODD_SPACE.sub(" ", text)))


def without_markup(text: str) -> str:
    """Without the HTML and Markdown that are left in text copied from a page."""
    text = without_tags(text)
    if _EMPHASIS.search(text):
        (inline,) = _emphasis_reader().parseInline(text)
        text = "".join(token.content for token in inline.children or ())
    return text


def repaired(text: str) -> str:
    """Without mojibake, HTML entities, ligatures and characters that do not show."""
    if not _FOR_FTFY.search(text):
        return text
    import ftfy

    text = _LIGATURE_GAP.sub(_closed_up, text)
    text = ftfy.fix_text(
        text.replace("\f", "\n").replace("\v", "\n"), uncurl_quotes=False, unescape_html=True
    )
    return _INVISIBLE.sub("", re.sub("\u00ad +(?=\\w)", "\u200b ", text))


def original_offsets(original: str, cleaned: str) -> list[int]:
    """For each character of a cleaned text, where it stood. A changed one points at what it replaced."""
    if (start := original.find(cleaned)) >= 0:
        return list(range(start, start + len(cleaned)))
    from difflib import SequenceMatcher

    offsets = []
    for _, start, end, first, last in SequenceMatcher(None, original, cleaned, autojunk=False).get_opcodes():
        offsets += [max(min(start + step, end - 1), 0) for step in range(last - first)]
    return offsets


def original_span(original: str, cleaned: str, start: int, end: int) -> tuple[int, int]:
    """Where ``cleaned[start:end]`` stood."""
    if original == cleaned:
        return start, end
    offsets = original_offsets(original, cleaned)
    first = offsets[start] if start < len(offsets) else len(original)
    return first, min(offsets[end - 1] + 1, len(original)) if end > start else first


def _rejoined(found: re.Match[str]) -> str:
    """The first part of a word, with its hyphen if that is the word's own and not the typesetter's."""
    first, gap, second = found.groups()
    whole = (first + second).lower()
    if whole in listed("negatives") or (whole[:-1] in listed("auxiliaries") and second == "n"):
        return first
    if gap in ("-", "‐", "‑", "¬") or second in ("and", "or", "to") or second.istitle():
        return first + (" " if "\u200b" in gap else gap)
    if zipf(whole) >= min(_COMMON, zipf(first), zipf(second)) and (zipf(whole) or "\u200b" in gap):
        return first
    if "\u200b" in gap:
        return first + " " * (" " in gap or min(zipf(first), zipf(second)) > _COMMON)
    return first + ("-" if "\n" in gap else gap)


def _closed_up(found: re.Match[str]) -> str:
    """PDF readers put a space after a ligature."""
    first = unicodedata.normalize("NFKC", found[1])
    is_one_word = zipf(first + found[2]) > _COMMON and (
        not first.endswith("ff") or zipf(first) < zipf(first + found[2])
    )
    return first if is_one_word else found[0]


@cache
def _emphasis_reader() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("zero").enable(["emphasis", "link"])
