"""The sentences of evaluation files, which a training set must not hold."""

import os
import re
from collections.abc import Iterable

from monogen.files import StrPath
from monogen.pairs import read_pairs
from monogen.pairs.keys import sentence_key

_SENTENCE_BREAK = re.compile(r"(?<=[.!?])\s+(?=[A-Z\"“])")


def excluded_keys(paths: StrPath | Iterable[StrPath]) -> frozenset[bytes]:
    """Each premise and hypothesis, whole and sentence by sentence."""
    return frozenset(
        sentence_key(sentence)
        for path in ([paths] if isinstance(paths, str | os.PathLike) else paths)
        for pair in read_pairs(os.fspath(path), everything=True)
        for text in (*pair.premises, pair.hypothesis)
        for sentence in {text, *_SENTENCE_BREAK.split(text)}
    )
