"""The prose of a Markdown file. Front matter, code, tables, HTML blocks, images and link targets are not."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from monogen.errors import InputError
from monogen.limits import MAX_MARKDOWN_CHARACTERS
from monogen.readers.source import Record, Source
from monogen.readers.text import records
from monogen.text.layout import Block, dangles, one_text, with_fragments
from monogen.text.markers import marker_length
from monogen.text.word_lists import opens_sentence

if TYPE_CHECKING:
    from markdown_it.token import Token

_FRONT_MATTER = re.compile(
    r"\A(---|\+\+\+)[ \t]*\n(?=[\w\"#-][^\n]*[:=]).*?\n(?:\1|\.\.\.)[ \t]*$", re.S | re.M
)
# Extensions that CommonMark leaves as text: alerts, footnotes, heading ids, admonitions.
_EXTENSION = re.compile(r"\[![A-Za-z]+\]|\[\^[^\]\s]{1,40}\]:?|\{[#:][^{}\n]{1,80}\}|^(?::::|!!!).*", re.M)
_TEMPLATE = re.compile(r"\{\{|\{%|\$\$")
_LEFT_OUT = {"s_open": 1, "s_close": -1}  # struck text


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

    marker, opened = "", ""
    for token in MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(text):
        if token.type == "list_item_open":
            marker = token.markup + "*" * token.level
        elif token.type == "inline" and opened in ("paragraph_open", "heading_open"):
            for offset, passage in _passages(_EXTENSION.sub("", _plain(token))):
                start, at = marker_length(passage), (token.map or [0])[0] + 1 + offset
                yield Block(at, passage[start:], True, marker + passage[:start], opened == "heading_open")
                marker = ""
        opened = token.type


def _plain(inline: Token) -> str:
    parts, struck = [], 0
    for token in inline.children or ():
        struck += _LEFT_OUT.get(token.type, 0)
        if token.type.endswith("break") or (token.type == "html_inline" and token.content.startswith("<br")):
            parts.append("\n")
        elif token.type in ("text", "code_inline") and not struck:
            parts.append(token.content)
    return "".join(parts)


def _passages(paragraph: str) -> Iterator[tuple[int, str]]:
    """A paragraph's lines are one text, unless one clearly starts afresh."""
    first = 0
    held: list[str] = []
    for number, line in enumerate(" ".join(line.split()) for line in paragraph.split("\n")):
        is_new = opens_sentence(line) or (marker_length(line) and held and held[-1].endswith((".", ":", ";")))
        if held and is_new and not dangles(held[-1]):
            yield first, one_text(held)
            held = []
        if line:
            first = first if held else number
            held.append(line)
    if held:
        yield first, one_text(held)
