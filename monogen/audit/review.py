"""A reader's review of a sample of pairs, after Chen, Bolton and Manning (2016)."""

from collections import Counter
from collections.abc import Iterable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any, Literal, get_args

import msgspec

from monogen.audit.significance import wilson_interval
from monogen.audit.tabular import Table, percent, percent_range
from monogen.pairs import (
    ENTAILMENT,
    NEUTRAL,
    NLI_LABELS,
    LabelledPair,
    fingerprint,
    is_three_way,
    sample,
)
from monogen.system.errors import InputError, MonogenError
from monogen.system.files import locked, write_text

Category = Literal["fine", "unnatural", "wrong sense", "ungrammatical", "ambiguous"]
CATEGORIES: tuple[Category, ...] = get_args(Category)
VERSION = 1


class Item(msgspec.Struct):
    premise: str
    hypothesis: str
    label: str  # the dataset's
    answer: str | None = None  # the reader's
    category: Category | None = None


class Review(msgspec.Struct):
    version: int
    dataset: str  # a fingerprint of the pairs that the sample was drawn from
    seed: int
    labels: list[str]
    items: list[Item]

    def agrees(self, item: Item) -> bool:
        if ENTAILMENT in self.labels and not is_three_way(self.labels):
            return (item.answer == ENTAILMENT) == (item.label == ENTAILMENT)
        return item.answer == item.label

    def accepts(self, answer: str) -> bool:
        return answer in self.labels or (ENTAILMENT in self.labels and answer in NLI_LABELS)

    def save(self, path: Path) -> None:
        write_text(path, msgspec.json.format(msgspec.json.encode(self).decode()) + "\n")


class _Versioned(msgspec.Struct):
    version: int


def in_use(path: Path) -> AbstractContextManager[None]:
    """Held from reading a review to its last save, or two readers would erase each other's answers."""
    real = path.resolve()
    refusal = f"another review has {path} open; wait until it stops, or name another file with -o"
    return locked(real.with_name(f".{real.name}.lock"), refusal)


def open_review(
    path: Path, rows: Iterable[LabelledPair], size: int | None, seed: int | None, *, of_folder: bool = False
) -> Review:
    """The review saved at `path`, or else a new one. None for `size` or `seed` takes what was saved."""
    pairs = [pair for pair in rows if pair.label is not None]
    if not pairs:
        raise MonogenError("no pair has a label: name the column that holds them with --label")
    if not path.exists():
        labels = {pair.label or "" for pair in pairs}
        if len(labels) == 1 and labels <= set(NLI_LABELS):  # a choice of one would give it away
            labels |= {ENTAILMENT, NEUTRAL}
        items = [Item(p.premise, p.hypothesis, p.label or "") for p in sample(pairs, size or 100, seed or 0)]
        return Review(VERSION, fingerprint(pairs), seed or 0, sorted(labels), items)
    review = _load(path)
    # Which of a folder's files are read differs between releases, so there it is enough to hold the sample.
    if review.dataset != fingerprint(pairs) and not (of_folder and _holds_sample(pairs, review)):
        raise InputError("is a review of other pairs: name a new file with -o", str(path))
    if seed not in (None, review.seed) or (size and len(review.items) not in (size, min(size, len(pairs)))):
        drawn = f"--size {len(review.items)} --seed {review.seed}"
        raise InputError(f"was drawn with {drawn}: go on with those, or name a new file with -o", str(path))
    return review


def _holds_sample(pairs: Iterable[LabelledPair], review: Review) -> bool:
    drawn = {(item.premise, item.hypothesis, item.label) for item in review.items}
    return not drawn.difference((pair.premise, pair.hypothesis, pair.label) for pair in pairs)


def _load(path: Path) -> Review:
    try:
        text = path.read_text("utf-8-sig")
        if msgspec.json.decode(text, type=_Versioned).version > VERSION:
            raise InputError("was written by a newer monogen: upgrade to open it", str(path))
        return msgspec.json.decode(text, type=Review)
    except (msgspec.MsgspecError, UnicodeDecodeError) as error:
        raise InputError(f"is not a review ({error}): name another file with -o", str(path)) from error


def results(review: Review) -> dict[str, Any]:
    """Noise is what no model could be expected to get right: a disputed label or an ambiguous pair."""
    done = [item for item in review.items if item.answer]
    report: dict[str, Any] = {"sample": len(review.items), "reviewed": len(done)}
    if not done:
        return report
    noisy = sum(not review.agrees(item) or item.category == "ambiguous" for item in done)
    counts = {
        "disputed": sum(not review.agrees(item) for item in done),
        "noise": noisy,
        "ceiling": len(done) - noisy,
        "usable": sum(review.agrees(item) and item.category == "fine" for item in done),
    }
    for name, count in counts.items():
        report[name] = {
            "pairs": count,
            "rate": count / len(done),
            "interval": wilson_interval(count, len(done)),
        }
    found = Counter(item.category for item in done)
    return {**report, "categories": {category: found[category] for category in CATEGORIES}}


def result_tables(report: dict[str, Any]) -> list[Table]:
    if not report["reviewed"]:
        return []
    names = {
        "disputed": "labels that the reader disputes",
        "noise": "noise (disputed or ambiguous)",
        "ceiling": "accuracy ceiling",
        "usable": "usable (fine, and the label agreed)",
    }
    rates = [
        (
            name,
            str(report[key]["pairs"]),
            percent(report[key]["rate"]),
            percent_range(report[key]["interval"]),
        )
        for key, name in names.items()
    ]
    return [
        Table(
            f"Reviewed {report['reviewed']} of {report['sample']}",
            ("", "pairs", "rate", "95% interval"),
            rates,
        ),
        Table(
            "Categories", ("", "pairs"), [(name, str(count)) for name, count in report["categories"].items()]
        ),
    ]
