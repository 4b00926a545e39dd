"""depccg's JSON: an object of n-best lists, or one tree (or list) a line."""

from __future__ import annotations

from collections.abc import Iterator

import msgspec

from monogen.ccg import Sentence, parse_category
from monogen.readers.derivations.assemble import Step, from_tree, token
from monogen.readers.source import Record, Source
from monogen.system.json_values import json_values
from monogen.system.opening import Malformed


class _Tree(msgspec.Struct):
    cat: str
    children: list[_Tree] = []
    word: str = ""
    lemma: str | None = None
    pos: str | None = None


_DECODER: msgspec.json.Decoder[_Tree | list[_Tree]] = msgspec.json.Decoder(_Tree | list[_Tree])


def split(source: Source) -> Iterator[Record]:
    for number, (line, value) in enumerate(json_values(source.file), 1):
        yield source.record("depccg", line, number, value)


def decode(record: Record) -> list[Sentence]:
    try:
        trees = _DECODER.decode(record.data)
    except (msgspec.DecodeError, RecursionError) as error:
        raise Malformed(f"this is not one of depccg's JSON trees: {error}") from None
    tokens = []
    steps: list[Step] = []
    pending = trees[:1] if isinstance(trees, list) else [trees]
    while pending:
        tree = pending.pop()
        category = parse_category(tree.cat)
        steps.append((category, len(tree.children)))
        pending.extend(reversed(tree.children))
        if not tree.children:
            tokens.append(token(tree.word, category, tree.lemma or "", tree.pos or ""))
    return [from_tree(record, tokens, steps)]
