"""XML one element at a time.

Each element is parsed on its own, without the file's DTD: no entity can be expanded, and a damaged
sentence costs no other.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from monogen.readers.source import Record, Source
from monogen.system.limits import MAX_LINE_CHARACTERS
from monogen.system.opening import Malformed

if TYPE_CHECKING:
    from lxml.etree import _Element as Element

_BLOCK = 1 << 16


def elements(source: Source, tag: str, format: str = "xml") -> Iterator[Record]:
    """The text of each element with this tag. Such elements must not nest."""
    opening = re.compile(rf"<(?:{tag}[\s/>]|!--)")
    closing = re.compile(rf"</{tag}\s*>|(?=<{tag}[\s/>])")
    empty = re.compile(rf"<{tag}[^<>]*/>")
    comment_end = re.compile("-->")
    text, line, count, ended = "", 1, 0, False
    while not ended:
        block = source.file.stream.read(_BLOCK)
        text, ended, position = text + block, not block, 0
        while start := opening.search(text, position):
            line += text.count("\n", position, start.start())
            position = start.start()
            is_comment = start[0] == "<!--"
            end = empty.match(text, position) or (comment_end if is_comment else closing).search(
                text, start.end()
            )
            if not (end or ended or len(text) - position > MAX_LINE_CHARACTERS):
                break
            element = text[position : end.end() if end else None]
            if not is_comment:
                count += 1
                yield source.record(format, line, count, element)
            line += element.count("\n")
            position += len(element)
        else:
            # A tag may begin in the last characters of the block.
            keep = max(position, len(text) - len(tag) - 3)
            line += text.count("\n", position, keep)
            position = keep
        text = text[position:]


def parse(record: Record) -> Element:
    from lxml import etree

    parser = etree.XMLParser(resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True)
    try:
        return etree.fromstring(record.data, parser)
    except etree.XMLSyntaxError as error:
        before = record.data.split("\n")[: max((error.lineno or 1) - 1, 0)]
        cause = re.sub(r",? line \d+.*", "", error.msg, flags=re.DOTALL)
        raise Malformed(
            f"the XML is not well formed: {cause}", sum(len(line) + 1 for line in before)
        ) from None
