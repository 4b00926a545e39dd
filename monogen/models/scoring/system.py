"""Scores systems that are known only by files of their answers."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence, Set
from pathlib import Path
from typing import Any

from monogen.models.scoring.answers import as_labels, read_choice, read_verdicts
from monogen.models.scoring.logs import NoAnswersError, is_named_as_log, read_log
from monogen.models.scoring.matching import Match, match
from monogen.models.scoring.numbering import better_numbering
from monogen.models.scoring.predictions import Predictions, Rejected, read_predictions
from monogen.models.scoring.report import Report, score_items, score_pairs
from monogen.models.scoring.scores import has_three_labels
from monogen.models.scoring.sets import require_labels
from monogen.models.scoring.verdicts import DENIAL
from monogen.pairs import CONTRADICTION, NON_ENTAILMENT, Columns, LabelledPair, read_pairs
from monogen.pairs.items import BLANK, ClozeItem, holds_items, read_items
from monogen.pairs.labels import label_meanings
from monogen.system.errors import InputError
from monogen.system.files import StrPath, files_under
from monogen.system.opening import open_input

_EXAMPLES = 5
_EXAMPLE_END = 50  # characters shown from each end, as a long answer's verdict is often its last word


def answer_files(path: str) -> list[str]:
    """The file itself, or the logs under a folder."""
    if not Path(path).is_dir():
        return [path]
    if not (logs := list(files_under(path, is_named_as_log))):
        raise InputError(
            "holds no log of Inspect, nor one of lm_eval with --log_samples; name the file of answers", path
        )
    return logs


def score_predictions(
    pairs: StrPath,
    files: Sequence[StrPath],
    *,
    split: str | None = None,
    columns: Columns | None = None,
    meanings: str | None = None,
    on_skipped: Callable[[InputError], None],
) -> dict[str, Report]:
    """By system. Without `split`, each split with an answer is scored. What cannot be read is wrong."""
    columns = columns or Columns()
    systems = _systems(files, columns.encoding, on_skipped)
    problems: list[Any]
    if holds_items(pairs, columns.encoding):
        problems = list(read_items(pairs, columns.encoding))
    else:
        require_labels(problems := list(read_pairs(pairs, columns)), pairs)
    names, reports = Counter(given.system for given in systems), {}
    for given in systems:
        found = match(problems, given, split, pairs, columns)
        name = given.system if names[given.system] == 1 else f"{given.system}, {given.name}"
        reports[name] = _scored([problems[row] for row in found.rows], found, given, label_meanings(meanings))
    return reports


def _systems(
    files: Sequence[StrPath], encoding: str | None, on_skipped: Callable[[InputError], None]
) -> list[Predictions]:
    systems, failed = list[Predictions](), list[InputError]()
    for path in dict.fromkeys(files):
        with open_input(path, encoding=encoding) as file:
            try:
                systems += read_log(file) or [read_predictions(file)]
            except NoAnswersError as error:
                failed.append(error)
    if not systems:
        raise failed[0]
    for each in failed:
        on_skipped(each)
    return systems


def _scored(problems: list[Any], found: Match, given: Predictions, meanings: Mapping[str, str]) -> Report:
    texts = ["" if isinstance(text, Rejected) else text for text in found.texts]
    read: Sequence[object]
    if isinstance(problems[0], ClozeItem):
        read = choices = [
            read_choice(text, item.choices, item.question.replace(BLANK, "{}")) if text else None
            for item, text in zip(problems, texts, strict=True)
        ]
        report = score_items(problems, choices)
    else:
        report, read = _score_labels(problems, texts, meanings, given.choices)
    unreadable = Counter(
        text for text, answer in zip(found.texts, read, strict=True) if text and answer is None
    )
    return report | {
        "matched_by": found.by,
        "missing": found.texts.count(""),
        "unreadable": unreadable.total(),
        "unreadable_examples": [_shortened(str(text)) for text, _ in unreadable.most_common(_EXAMPLES)],
        "rejected": sum(bool(text) and isinstance(text, Rejected) for text in found.texts),
        "unmatched": found.unmatched,
        "not_asked": found.not_asked,
    }


def _score_labels(
    pairs: Sequence[LabelledPair], texts: Sequence[str], meanings: Mapping[str, str], offered: Set[str]
) -> tuple[Report, list[str | None]]:
    gold, verdicts = [pair.label for pair in pairs], read_verdicts(texts, meanings)
    labels = as_labels(verdicts, meanings)
    # A harness that offered three labels holds the system to them, though its few pairs may lack one.
    three_way = has_three_labels([*gold, *offered], labels)
    report = score_pairs(pairs, labels, three_way=three_way)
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
