"""The labels of NLI, and the ways in which files spell them."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from monogen.system.errors import MonogenError

NLI_LABELS = ENTAILMENT, NEUTRAL, CONTRADICTION, NON_ENTAILMENT = (
    "entailment", "neutral", "contradiction", "non-entailment",
)  # fmt: skip

_LABEL_SPELLINGS = {
    **dict.fromkeys(("entails", "entailed", "entail"), ENTAILMENT),
    **dict.fromkeys(("contradicts", "contradictory"), CONTRADICTION),
    **dict.fromkeys(("notentailment", "nonentailment", "noentailment", "notentailed"), NON_ENTAILMENT),
}
_NO_LABEL = frozenset({"", "-", "-1", "?", "n/a", "nan", "null", "hidden", "undef"})


def standard_label(value: object) -> str | None:
    """A label in lower case and in our spelling."""
    return None if value is None else _standard_label(str(value))


def is_three_way(labels: Iterable[str | None]) -> bool:
    return {NEUTRAL, CONTRADICTION} <= set(labels)


def label_meanings(labels: str | None) -> dict[str, str]:
    """What ``--labels`` says that each value of a file means."""
    meanings = {}
    for number, entry in enumerate(labels.split(",") if labels else ()):
        value, _, name = entry.rpartition("=")
        if (meaning := standard_label(name)) not in NLI_LABELS:
            raise MonogenError(f"--labels cannot mean {name!r}: choose from {', '.join(NLI_LABELS)}")
        meanings[standard_label(value) or str(number)] = meaning or ""
    return meanings


@lru_cache(maxsize=1024)
def _standard_label(value: str) -> str | None:
    label = re.sub(
        r"^(-?\d+)[.,]0+$", r"\1", unicodedata.normalize("NFKC", value).strip().lower().removesuffix(".")
    )
    return None if label in _NO_LABEL else _LABEL_SPELLINGS.get(re.sub(r"[\s_-]", "", label), label)
