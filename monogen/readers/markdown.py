"""The prose of a Markdown file. Front matter, code, tables, HTML blocks, images and link targets are not."""

from __future__ import annotations

import re
from collections.abc import Iterator
from html import escape, unescape
from typing import TYPE_CHECKING

from monogen.parsing.boundaries import opens_sentence
from monogen.readers.prose.layout import (
    Block,
    Line,
    cuts_off,
    dangles,
    legible,
    paragraph_blocks,
    with_fragments,
)
from monogen.readers.prose.markers import marker_length
from monogen.readers.prose.seams import is_unfinished, mark_may_be_inside
from monogen.readers.prose.sentences import split_sentences
from monogen.readers.prose.tags import lone_strike, without_struck, without_tags
from monogen.readers.source import Record, Source
from monogen.readers.text import records
from monogen.system.errors import InputError
from monogen.system.limits import MAX_MARKDOWN_CHARACTERS

if TYPE_CHECKING:
    from markdown_it.token import Token

_FRONT_MATTER = re.compile(
    r"\A(---|\+\+\+)[ \t]*\n(?=[\w\"#-][^\n]*[:=]).*?\n(?:\1|\.\.\.)[ \t]*$", re.S | re.M
)
# Extensions that CommonMark leaves as text: alerts, footnotes, heading ids, admonitions.
_EXTENSION = re.compile(r"\[![A-Za-z]+\]|\[\^[^\]\s]{1,40}\]:?|\{[#:][^{}\n]{1,80}\}|^(?::::|!!!).*", re.M)
_TEMPLATE = re.compile(r"\{\{|\{%|\$\$")
_AS_HTML = {
    "softbreak": "\n", "hardbreak": "<br>\n", "s_open": "<s>", "s_close": "</s>", "strong_open": "<b>",
    "strong_close": "</b>",
}  # fmt: skip
_AS_QUOTES = str.maketrans("<>", "‹›")
_TAG = re.compile(r"<[^<>]*>")
_LINE_BREAK = re.compile(r"</?(?:br|p|div|li)\b", re.IGNORECASE)
_SET_APART = re.compile(r"<br>$|^<b>[^<]*</b>$")  # by a hard break, or in bold like a heading
_LONGEST_SENTENCE = 500
_STOP = re.compile(r"""[.?!…:;]["'”’)\]]*$""")


def split(source: Source) -> Iterator[Record]:
    text = source.file.stream.read(MAX_MARKDOWN_CHARACTERS + 1)
    if len(text) > MAX_MARKDOWN_CHARACTERS:
        advice = (
            f"over {MAX_MARKDOWN_CHARACTERS:,} characters of Markdown; split the file, or use --from text"
        )
        raise InputError(advice, source.file.name)
    text = _FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), text)
    prose = (block for block in with_fragments(_blocks(text)) if not _TEMPLATE.search(block.text))
    return records(source, prose)


def _blocks(text: str) -> Iterator[Block]:
    from markdown_it import MarkdownIt

    # The library would hide a NUL as U+FFFD. As a lone surrogate it is refused with its line.
    tokens = MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(text.replace("\0", "\udc00"))
    # A strike may run over several paragraphs.
    shown = without_struck("\0".join(map(_html, tokens)), keeping="\0\n").split("\0")
    marker, opened = "", ""
    for token, paragraph in zip(tokens, shown, strict=False):
        if token.type == "list_item_open":
            marker = token.markup + "*" * token.level
        elif token.type == "inline" and opened in ("paragraph_open", "heading_open"):
            for block in _passages(paragraph, (token.map or [0])[0] + 1):
                start = marker_length(block.text)
                yield block._replace(
                    text=block.text[start:],
                    is_prose=True,
                    marker=marker + block.text[:start],
                    is_heading=opened == "heading_open",
                )
                marker = ""
        opened = token.type


def _html(token: Token) -> str:
    """A token's text, with the tags that change what it says."""
    if token.type == "inline":
        return "".join(map(_html, token.children or ()))
    if token.type in ("text", "code_inline"):
        # A tag that is only spoken of must not strike anything when the text is cleaned.
        return escape(token.content.translate(_AS_QUOTES if lone_strike(token.content) else {}), quote=False)
    if token.type == "html_inline" and _LINE_BREAK.match(token.content):
        return _AS_HTML["hardbreak"]
    if token.type.startswith("html"):
        return "" if token.content.startswith("<!") else token.content.replace("\n", " ")
    return _AS_HTML.get(token.type, "")


def _passages(paragraph: str, first: int) -> Iterator[Block]:
    """A paragraph's lines are one text, unless one clearly starts afresh."""
    held: list[Line] = []
    before, is_set_apart, is_fragment = "", False, False
    for at, written in enumerate(paragraph.split("\n"), first):
        if line := " ".join(_EXTENSION.sub("", _plain(written)).split()):
            if held and _starts_afresh(before, legible(line), is_set_apart):
                yield from paragraph_blocks(held, is_fragment)
                held, before, is_fragment = [], "", cuts_off(before, line)
            held.append((at, line))
            before = f"{before} {legible(line)}".lstrip()[-_LONGEST_SENTENCE:].rpartition(". ")[2]
            is_set_apart = False
        is_set_apart |= bool(_SET_APART.search(written))
    yield from paragraph_blocks(held, is_fragment)


def _plain(line: str) -> str:
    return unescape(_TAG.sub(lambda tag: tag[0] * bool(lone_strike(tag[0])), without_tags(line)))


def _starts_afresh(before: str, line: str, is_set_apart: bool) -> bool:
    """`before` is the sentence so far, which may have begun several lines above."""
    if dangles(before) or mark_may_be_inside(before, line):
        return False
    if before.endswith((".", ":", ";")) and marker_length(line):
        return True
    if not is_set_apart:  # a soft break ends a sentence only where a space would
        return opens_sentence(line) and _is_cut(before, line)
    if _STOP.search(before):
        return opens_sentence(line)
    return line[0].isupper() and not (is_unfinished(before) or before.endswith(","))


def _is_cut(before: str, line: str) -> bool:
    """Whether the two would be cut apart if they stood on one line."""
    return any(map(before.endswith, split_sentences(f"{before} {line[:_LONGEST_SENTENCE]}")[:-1]))
