"""Scores a system that is known only by a file of its answers."""

from collections import Counter
from collections.abc import Mapping, Sequence

from monogen.models.scoring.answers import as_labels, read_choice, read_verdicts
from monogen.models.scoring.matching import match
from monogen.models.scoring.numbering import better_numbering
from monogen.models.scoring.predictions import read_predictions
from monogen.models.scoring.report import Report, score_items, score_pairs
from monogen.models.scoring.scores import has_three_labels
from monogen.models.scoring.sets import require_labels
from monogen.models.scoring.verdicts import DENIAL
from monogen.pairs import CONTRADICTION, NON_ENTAILMENT, Columns, LabelledPair, read_pairs
from monogen.pairs.items import BLANK, holds_items, read_items
from monogen.pairs.labels import label_meanings
from monogen.system.files import StrPath

_EXAMPLES = 5
_EXAMPLE_END = 50  # characters shown from each end, as a long answer's verdict is often its last word


def score_predictions(
    pairs: StrPath,
    predictions: StrPath,
    *,
    split: str | None = None,
    columns: Columns | None = None,
    meanings: str | None = None,
) -> Report:
    """Without `split`, each split with an answer is scored. What is missing or unreadable is wrong."""
    columns = columns or Columns()
    given = read_predictions(predictions, columns.encoding)
    read: Sequence[object]
    if holds_items(pairs, columns.encoding):
        items = list(read_items(pairs, columns.encoding))
        rows, texts, unmatched, by = match(items, given, split, pairs, columns)
        items = [items[row] for row in rows]
        read = choices = [
            read_choice(text, item.choices, item.question.replace(BLANK, "{}")) if text else None
            for item, text in zip(items, texts, strict=True)
        ]
        report = score_items(items, choices)
    else:
        problems = list(read_pairs(pairs, columns))
        require_labels(problems, pairs)
        rows, texts, unmatched, by = match(problems, given, split, pairs, columns)
        report, read = _score_labels([problems[row] for row in rows], texts, label_meanings(meanings))
    unreadable = Counter(text for text, answer in zip(texts, read, strict=True) if text and answer is None)
    return report | {
        "matched_by": by,
        "missing": texts.count(""),
        "unreadable": unreadable.total(),
        "unreadable_examples": [_shortened(text) for text, _ in unreadable.most_common(_EXAMPLES)],
        "unmatched": unmatched,
    }


def _score_labels(
    pairs: Sequence[LabelledPair], texts: Sequence[str], meanings: Mapping[str, str]
) -> tuple[Report, list[str | None]]:
    gold, verdicts = [pair.label for pair in pairs], read_verdicts(texts, meanings)
    labels = as_labels(verdicts, meanings)
    report = score_pairs(pairs, labels, three_way=(three_way := has_three_labels(gold, labels)))
    if three_way:
        report["undecided"] = labels.count(NON_ENTAILMENT)
        report["no_as_contradiction"] = list(zip(verdicts, labels, strict=True)).count(
            (DENIAL, CONTRADICTION)
        )
    if numbering := better_numbering(gold, verdicts, meanings):
        report["better_numbering"] = numbering
    return report, labels


def _shortened(text: str) -> str:
    return text if len(text) <= 2 * _EXAMPLE_END else f"{text[:_EXAMPLE_END]} … {text[-_EXAMPLE_END:]}"
