"""The sentences of evaluation files, which a training set must not hold."""

import os
import re
from collections.abc import Iterable
from functools import lru_cache

from monogen.pairs import read_pairs
from monogen.pairs.keys import sentence_key
from monogen.readers.prose.cleaning import clean
from monogen.readers.prose.sentences import may_hold_several, split_sentences
from monogen.system.files import StrPath

_SENTENCE_BREAK = re.compile(r"(?<=[.!?])\s+(?=[A-Z\"“])")


def excluded_keys(paths: StrPath | Iterable[StrPath]) -> frozenset[bytes]:
    """Each premise and hypothesis, whole and sentence by sentence, as written and as the input is cleaned."""
    texts = (
        text
        for path in ([paths] if isinstance(paths, str | os.PathLike) else paths)
        for pair in read_pairs(os.fspath(path), everything=True)
        for text in (*pair.premises, pair.hypothesis)
    )
    return frozenset(sentence_key(form) for text in texts for form in _forms(text))


@lru_cache(maxsize=64)  # a premise recurs in the next rows
def _forms(text: str) -> set[str]:
    forms = {text, cleaned := clean(text)}
    if may_hold_several(cleaned):
        forms.update(_SENTENCE_BREAK.split(text), map(clean, split_sentences(cleaned)))
    return forms
