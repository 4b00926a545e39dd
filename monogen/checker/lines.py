"""The lines that ``monogen label`` prints."""

from collections.abc import Iterable, Iterator
from functools import partial

import msgspec

from monogen.checker.checker import BATCH, Checker
from monogen.pairs import LabelledPair
from monogen.system.parallel import batched, ordered_map


def labelled_lines(pairs: Iterable[LabelledPair], checker: Checker, workers: int | None) -> Iterator[bytes]:
    """JSON lines in input order, a batch at a time: each pair's own fields and its verdict."""
    return ordered_map(partial(_lines, checker), batched(pairs, BATCH), workers=workers)


def _lines(checker: Checker, pairs: list[LabelledPair]) -> bytes:
    verdicts = checker.label_pairs((pair.premise, pair.hypothesis) for pair in pairs)
    records = [{**pair.fields, **verdict.to_dict()} for pair, verdict in zip(pairs, verdicts, strict=True)]
    return msgspec.json.Encoder().encode_lines(records)
