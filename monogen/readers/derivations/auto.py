"""CCGbank's AUTO format, and the extended one that EasyCCG and depccg print: one tree a line."""

import re
from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from monogen.ccg import Sentence, Token, parse_category
from monogen.readers.derivations.assemble import Step, best_parses, from_tree, token
from monogen.readers.source import Record, Source
from monogen.system.opening import Malformed

_OPENING = re.compile(r"\(<(?=[TL] )")
_PARENT = re.compile(r"T (\S++) (?:\S++ )?\d (\d) ?>\s*+")
_WORD = re.compile(r"L (\S++) (\S++) (\S++) (\S++) (?:[^\s>]++>|(\S++) (?:\S++ )?[^\s>]++>)\)([\s)]*+)")
_HEADER = re.compile(r"\s*ID=([^\s,]*)")


def split(source: Source) -> Iterator[Record]:
    return best_parses(_trees(source), lambda tree: [word[1:4] for word in _WORD.findall(tree)])


def _trees(source: Source) -> Iterator[Record]:
    count, waiting = 0, None  # the line and id of a header whose tree is still to come
    for at, line in source.file.lines():
        if header := _HEADER.match(line):
            if waiting:
                yield source.record("auto", *waiting, "")
            waiting = at, header[1]
        elif not (line.isspace() or line.startswith("#")):
            count += 1
            yield source.record("auto", at, waiting[1] if waiting else count, line)
            waiting = None
    if waiting:
        yield source.record("auto", *waiting, "")


def decode(record: Record) -> list[Sentence]:
    before, *pieces = _OPENING.split(record.data)
    if before.strip():
        raise _unreadable(before.strip())
    steps, words, closers = zip(*map(_node, pieces), strict=True) if pieces else ((), (), ())
    tokens: list[Token] = list(filter(None, words))
    if sum(closers) != len(steps) - len(tokens) or (steps and not tokens):
        raise Malformed("the tree's brackets do not balance")
    # A parser that was given no tags prints POS for each, which is also the tag of the possessive 's.
    if tokens and tokens[0].pos == "POS":
        tokens = [replace(word, pos=None) for word in tokens]
    return [from_tree(record, tokens, steps)]


@lru_cache(maxsize=1 << 16)
def _node(piece: str) -> tuple[Step, Token | None, int]:
    """A node's step, its word if it is a leaf, and how many of its ancestors close after it."""
    if parent := _PARENT.fullmatch(piece):
        return (parse_category(parent[1]), int(parent[2])), None, 0
    if not (leaf := _WORD.fullmatch(piece)):
        raise _unreadable(f"(<{piece}")
    spelled, first, second, third, extended, closers = leaf.groups()
    category = parse_category(spelled)
    word = token(first, category, second, third) if extended else token(third, category, "", first)
    return (category, 0), word, closers.count(")")


def _unreadable(rest: str) -> Malformed:
    return Malformed(f"cannot read the tree at {rest[:40]!r}")
