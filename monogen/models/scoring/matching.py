"""Matches answers to problems by what the file has, and refuses to guess."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from monogen.models.scoring.keys import Sentences, answer_ids, answer_sentences, problem_id, problem_sentences
from monogen.models.scoring.predictions import Prediction, Predictions
from monogen.models.scoring.responses import texts_in
from monogen.models.scoring.sets import Problem, of_split
from monogen.pairs import LABELS, Columns, LabelledPair
from monogen.pairs.folders import list_folder
from monogen.pairs.items import ClozeItem
from monogen.pairs.keys import normalise
from monogen.system.errors import InputError
from monogen.system.files import StrPath

_Problems = Sequence[LabelledPair | ClozeItem]
_Targets = list[tuple[int, ...]]  # for each answer, the rows of the problems that it may answer
_ROWS_SEARCHED = 20  # for another pair's sentence, as each search reads every sentence


class Match(NamedTuple):
    rows: list[int]  # of the problems to score
    texts: list[str]  # the answer to each, or ""
    unmatched: int  # answers to no problem at all
    by: str
    not_asked: int  # problems of the answered splits that a harness's log leaves out


def match(
    problems: list[Problem], given: Predictions, split: str | None, path: StrPath, columns: Columns
) -> Match:
    in_split = {id(problem) for problem in of_split(problems, split or "all", path)}
    chosen = [row for row, problem in enumerate(problems) if id(problem) in in_split]
    by, targets = _by_key(problems, set(chosen), given, path, columns) or (
        "order",
        [(row,) for row in _order(problems, chosen, given, split, path)],
    )
    answers = _assigned(targets, given, set(chosen))
    answered = {problems[row].split for row in answers}
    if not (rows := [row for row in chosen if _has_gold(problems[row]) and problems[row].split in answered]):
        within = f" is in the {split} split and" if split else ""
        raise InputError(f"none of the pairs that were answered{within} has a label", str(path))
    asked = [row for row in rows if row in answers or not given.is_log] or rows
    return Match(
        asked, [answers.get(row, "") for row in asked], targets.count(()), by, len(rows) - len(asked)
    )


def _by_key(
    problems: _Problems, chosen: set[int], given: Predictions, path: StrPath, columns: Columns
) -> tuple[str, _Targets] | None:
    """Ids come first, unless the sentences beside them say otherwise: they may be another file's numbers."""
    own_ids, own_sentences = list(map(problem_id, problems)), list(map(problem_sentences, problems))
    ids, sentences = answer_ids(given.rows, set(own_ids)), answer_sentences(given.rows, columns)
    by_id = _look_up(ids or (), own_ids)
    if sentences and any(by_sentences := _by_sentences(sentences, own_sentences)):
        if not ids:
            return "sentences", by_sentences
        agreed = [
            tuple(row for row in rows if not others or row in others)
            for rows, others in zip(by_id, by_sentences, strict=True)
        ]
        if any(others and not rows for rows, others in zip(agreed, by_sentences, strict=True)):
            return "sentences", by_sentences
        by_id = agreed
    if ids:
        _check_ids(ids, [own_ids[row] for row in sorted(chosen)], any(by_id), given)
        for name, rows in zip(ids, by_id, strict=True):
            if len({own_sentences[row] for row in rows if row in chosen}) > 1:
                raise InputError(
                    f"two pairs have the id {name}: choose one split with --split, "
                    "or give each prediction its premise and hypothesis",
                    str(path),
                )
        return "id", by_id
    if sentences:
        raise InputError(
            f'none of its sentences, such as "{sentences[0][1][:80]}", are those of a pair; '
            "check that it answers these pairs, or add the column id",
            given.name,
        )
    return None


def _look_up(keys: Sequence[Hashable], own_keys: Sequence[Hashable]) -> _Targets:
    rows = defaultdict(list)
    for row, key in enumerate(own_keys):
        rows[key].append(row)
    return [tuple(rows.get(key, ())) for key in keys]


def _by_sentences(sentences: Sequence[Sentences], own: Sequence[Sentences]) -> _Targets:
    """Failing the very words, case, spacing and punctuation aside, where that leaves one pair."""
    if all(exact := _look_up(sentences, own)):
        return exact
    keys, own_keys = ([tuple(map(normalise, two)) for two in each] for each in (sentences, own))
    return [
        rows or (loose if len({own[row] for row in loose}) == 1 else ())
        for rows, loose in zip(exact, _look_up(keys, own_keys), strict=True)
    ]


def _check_ids(ids: list[str], own_ids: list[str], any_found: bool, given: Predictions) -> None:
    if not all(ids):
        raise InputError(
            "this prediction has no id, as the others have", given.name, given.rows[ids.index("")].line
        )
    if not any_found:
        raise InputError(
            f"none of its ids, such as {ids[0]}, is that of a pair, such as {own_ids[0]}; "
            "take the ids from monogen export --to questions, give each prediction its premise and "
            "hypothesis, or leave the ids out and keep the pairs' order",
            given.name,
        )
    if all(name.isdecimal() and len(name) < 19 for name in (*ids, *own_ids)):
        numbers, own = {*map(int, ids)}, {*map(int, own_ids)}
        if not numbers <= own and any({number + step for number in numbers} == own for step in (1, -1)):
            raise InputError(
                f"its ids start at {min(numbers)} and the pairs' at {min(own)}, so each would answer its "
                "neighbour; take the ids from monogen export --to questions",
                given.name,
            )


def _order(
    problems: _Problems, chosen: list[int], given: Predictions, split: str | None, path: StrPath
) -> Sequence[int]:
    """Of the runs of problems that answers without a key may stand for, the one that is as long as they."""
    orders: list[Sequence[int]] = [chosen]
    if Path(path).is_dir():
        files = [group[0] for group in list_folder(path).groups]
        if len(files) > 1 and [file.split for file in files].count(split or "all") != 1:
            raise InputError(
                f"has no ids, and the files of {path} have no order to match it by: add the column id, "
                f"or name the one file that it answers, such as {files[-1].path}",
                given.name,
            )
    else:
        orders.append(range(len(problems)))
        sizes = Counter(problems[row].split for row in chosen)
        if list(sizes.values()).count(len(given.rows)) > 1:
            raise InputError(
                "has no ids, and is as long as more than one split: say which it answers with --split",
                given.name,
            )
        orders.append([row for row in chosen if problems[row].split == "test"])
    for order in (*orders, *([row for row in rows if _has_gold(problems[row])] for rows in orders)):
        if len(order) == len(given.rows):
            _check_order([problem_sentences(problems[row]) for row in order], given)
            return order
    raise InputError(
        f"has {len(given.rows):,} predictions for {len(chosen):,} pairs, and no ids to match them by: "
        "add the column id, or give a row for each pair",
        given.name,
    )


def _check_order(sentences: list[Sentences], given: Predictions) -> None:
    """A column of any name may show that the rows were reordered."""
    for name in given.rows[0].fields:
        cells = [row.fields.get(name) for row in given.rows]
        if _are_shuffled_numbers(cells) or ("source" not in name and _quote_other_pairs(cells, sentences)):
            raise InputError(
                f"the column {name} shows that the rows are not in the pairs' order: "
                "add the column id, or the columns premise and hypothesis",
                given.name,
            )


def _are_shuffled_numbers(cells: Sequence[object]) -> bool:
    numbers = list(map(str, cells))
    counting = list(map(str, range(first := int("0" not in numbers), first + len(numbers))))
    return len(numbers) > len(LABELS) and numbers != counting and set(numbers) == set(counting)


def _quote_other_pairs(cells: Sequence[object], sentences: list[Sentences]) -> bool:
    texts = ("\n".join(texts_in(cell)) for cell in cells)
    strays = (text for text, own in zip(texts, sentences, strict=True) if not any(one in text for one in own))
    return any(one in text for text in islice(strays, _ROWS_SEARCHED) for two in sentences for one in two)


def _assigned(targets: _Targets, given: Predictions, chosen: set[int]) -> dict[int, str]:
    """A pair that occurs twice may be answered twice. A failed request gives way to its retry."""
    shared = defaultdict[tuple[int, ...], list[Prediction]](list)
    for rows, prediction in zip(targets, given.rows, strict=True):
        if not chosen.isdisjoint(rows):
            shared[rows].append(prediction)
    answers: dict[int, str] = {}
    for rows, predictions in shared.items():
        if len(rows) != len(predictions):
            first, *others = [found for found in predictions if found.text] or predictions
            if other := next((found for found in others if found.text != first.text), None):
                raise InputError(
                    f"the pair of line {first.line} is answered twice, differently; keep one",
                    given.name,
                    other.line,
                )
            predictions = [first] * len(rows)
        answers |= {row: found.text for row, found in zip(rows, predictions, strict=True) if row in chosen}
    return answers


def _has_gold(problem: LabelledPair | ClozeItem) -> bool:
    return isinstance(problem, ClozeItem) or bool(problem.label)
