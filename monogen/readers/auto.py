"""CCGbank's AUTO format, and the extended one that EasyCCG and depccg print: one tree a line."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from monogen.ccg import Sentence, parse_category
from monogen.readers.assemble import Step, best_parses, from_tree, token
from monogen.readers.source import Malformed, Record, Source

_STEP = re.compile(
    r"""
      \(<T\ (\S++)\ (?:\S++\ )?\d\ (\d)\ ?>\s*+
    | \(<L\ (\S++)\ (\S++)\ (\S++)\ (\S++)\ (?:[^\s>]++>|(\S++)\ (?:\S++\ )?[^\s>]++>)\)([\s)]*+)
    | (\S.*)
    """,
    re.VERBOSE,
)
_HEADER = re.compile(r"\s*ID=([^\s,]*)")


def split(source: Source) -> Iterator[Record]:
    return best_parses(_trees(source), lambda tree: [step[3:6] for step in _STEP.findall(tree) if step[2]])


def _trees(source: Source) -> Iterator[Record]:
    count, waiting = 0, None  # the line and id of a header whose tree is still to come
    for at, line in source.lines():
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
    tokens = []
    steps: list[Step] = []
    closed = 0
    for parent, children, spelled, first, second, third, extended, closers, rest in _STEP.findall(
        record.data
    ):
        if parent:
            steps.append((parse_category(parent), int(children)))
        elif spelled:
            category = parse_category(spelled)
            steps.append((category, 0))
            tokens.append(
                token(first, category, second, third) if extended else token(third, category, "", first)
            )
            closed += closers.count(")")
        else:
            raise Malformed(f"cannot read the tree at {rest[:40]!r}")
    if closed != len(steps) - len(tokens) or (steps and not tokens):
        raise Malformed("the tree's brackets do not balance")
    # A parser that was given no tags prints POS for each, which is also the tag of the possessive 's.
    if tokens and tokens[0].pos == "POS":
        tokens = [replace(word, pos=None) for word in tokens]
    return [from_tree(record, tokens, steps)]
