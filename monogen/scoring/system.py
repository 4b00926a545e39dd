"""Scores a system that is known only by a file of its answers."""

from collections import Counter
from collections.abc import Sequence

from monogen.errors import InputError
from monogen.files import StrPath
from monogen.pairs import CONTRADICTION, NEUTRAL, NON_ENTAILMENT, Columns, LabelledPair, read_pairs
from monogen.pairs.items import BLANK, ClozeItem, holds_items, id_of, read_items
from monogen.pairs.labels import label_meanings
from monogen.scoring.answers import read_choice, read_labels
from monogen.scoring.predictions import Predictions
from monogen.scoring.report import Report, score_items, score_pairs
from monogen.scoring.sets import Problem, of_split, require_labels

_EXAMPLES = 3


def score_predictions(
    pairs: StrPath,
    predictions: StrPath,
    *,
    split: str | None = None,
    columns: Columns | None = None,
    meanings: str | None = None,
) -> Report:
    """Without `split`, each split with an answer is scored. What is missing or unreadable is wrong."""
    encoding = columns.encoding if columns else None
    given = Predictions(predictions, encoding)
    read: Sequence[object]
    if holds_items(pairs, encoding):
        items = list(read_items(pairs, encoding))
        rows, texts, unmatched = _match(items, given, split, pairs)
        items = [items[row] for row in rows]
        read = choices = [
            read_choice(text, item.choices, item.question.replace(BLANK, "{}")) if text else None
            for item, text in zip(items, texts, strict=True)
        ]
        report = score_items(items, choices)
    else:
        problems = list(read_pairs(pairs, columns))
        require_labels(problems, pairs)
        rows, texts, unmatched = _match(problems, given, split, pairs)
        problems = [problems[row] for row in rows]
        read = labels = read_labels(texts, label_meanings(meanings))
        gold, said = {pair.label for pair in problems}, set(labels)
        is_two_way = NON_ENTAILMENT in gold or (
            NON_ENTAILMENT in said and said.isdisjoint((NEUTRAL, CONTRADICTION))
        )
        report = score_pairs(problems, labels, three_way=CONTRADICTION in gold and not is_two_way)
    unreadable = Counter(text for text, answer in zip(texts, read, strict=True) if text and answer is None)
    return report | {
        "missing": texts.count(""),
        "unreadable": unreadable.total(),
        "unreadable_examples": [text[:60] for text, _ in unreadable.most_common(_EXAMPLES)],
        "unmatched": unmatched,
    }


def _match(
    problems: list[Problem], given: Predictions, split: str | None, path: StrPath
) -> tuple[list[int], list[str], int]:
    """The rows to score, the answer to each ("" for none), and the number of answers to no row at all."""
    unmatched = 0
    in_split = {id(problem) for problem in of_split(problems, split or "all", path)}
    chosen = [row for row, problem in enumerate(problems) if id(problem) in in_split]
    has_gold: list[bool] = [isinstance(problem, ClozeItem) or bool(problem.label) for problem in problems]
    if given.has_ids:
        by_id = given.by_id()
        ids: list[str] = _ids([problems[row] for row in chosen], path)
        answers = {row: by_id[name] for row, name in zip(chosen, ids, strict=True) if name in by_id}
        unmatched = len(by_id.keys() - {*ids, *map(_id, problems if split else ())})
        if not answers:
            raise InputError(
                f"none of its ids, such as {given.rows[0].id}, is that of a pair, such as {ids[0]}; "
                "take the ids from monogen export --to chat, or leave them out and keep the pairs' order",
                given.name,
            )
    else:
        tests = [row for row in chosen if problems[row].split == "test"]
        orders: list[Sequence[int]] = [chosen, range(len(problems)), tests]
        order = given.choose_order([*orders, *([row for row in rows if has_gold[row]] for rows in orders)])
        answers = {row: prediction.text for row, prediction in zip(order, given.rows, strict=True)}
    answered = {problems[row].split for row in answers}
    if not (rows := [row for row in chosen if has_gold[row] and problems[row].split in answered]):
        raise InputError("none of the pairs that were answered has a label", str(path))
    return rows, [answers.get(row, "") for row in rows], unmatched


def _ids(problems: Sequence[LabelledPair | ClozeItem], path: StrPath) -> list[str]:
    ids, seen = list(map(_id, problems)), dict[str, tuple[str, str]]()
    for name, problem in zip(ids, problems, strict=True):
        pair = problem.pairs()[0] if isinstance(problem, ClozeItem) else problem
        text = (pair.premise, pair.hypothesis)
        if seen.setdefault(name, text) != text:
            raise InputError(
                f"two pairs have the id {name}: choose one split with --split, "
                "or leave the ids out of the predictions and keep the pairs' order",
                str(path),
            )
    return ids


def _id(problem: LabelledPair | ClozeItem) -> str:
    return problem.id if isinstance(problem, ClozeItem) else id_of(problem)
