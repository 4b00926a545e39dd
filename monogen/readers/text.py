"""Plain text, and the blocks that Markdown gives."""

from collections.abc import Iterable, Iterator

from monogen.ccg import RawText
from monogen.readers.prose.layout import Block, blocks
from monogen.readers.prose.sentences import may_hold_several
from monogen.readers.source import Record, Source
from monogen.system.limits import MAX_TOKENS


def split(source: Source) -> Iterator[Record]:
    return records(source, blocks(source.file.lines()))


def records(source: Source, found: Iterable[Block]) -> Iterator[Record]:
    for number, block in enumerate(found, 1):
        is_paragraph = block.is_prose or block.text.count(" ") > MAX_TOKENS
        format = "fragment" if block.is_fragment else "paragraph" if is_paragraph else "text"
        yield source.record(format, block.line, number, block.text)


def decode(record: Record) -> list[RawText]:
    is_paragraph = record.format == "paragraph" and may_hold_several(record.data)
    return [RawText(record.id, record.data, is_paragraph, is_fragment=record.format == "fragment")]
