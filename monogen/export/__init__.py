"""Anybody's pairs in the forms that training and testing tools take."""

import os
from collections.abc import Iterable, Iterator
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple

from monogen.export.destination import Destination, Spool, file_names
from monogen.export.job import Job
from monogen.export.lm_eval import TASK_FILES, task_files
from monogen.pairs import (
    NLI_LABELS,
    Columns,
    LabelledPair,
    PairSource,
    pair_files,
    read_pairs,
    require_nli_labels,
)
from monogen.pairs.folders import SPLIT_NAMES
from monogen.pairs.items import CLOZE_COLUMNS
from monogen.system.errors import MonogenError
from monogen.system.files import StrPath, is_stream, protect_inputs

# Each is the function of that name in the module of that name.
COLUMNS = {
    "snli": ("premise", "hypothesis", "label"),
    "triplets": ("anchor", "positive", "negative"),
    "chat": ("id", "messages"),
    "cloze": CLOZE_COLUMNS,
    "questions": ("id", "input", "choices", "target"),
}
_TASK = "lm-eval"  # a folder of questions, with the files that describe them


class Exported(NamedTuple):
    rows: dict[str | None, int]  # by split
    left_out: dict[str, int]  # pairs, by reason
    unexplained: int  # chat answers that give the label alone, for want of a proof
    mixes_splits: bool  # whether one file holds several


def export(
    pairs: PairSource,
    *,
    to: str,
    out: StrPath,
    split: str | None = None,
    anonymize: bool = False,
    markers: bool = False,
    seed: int = 0,
    format: str | None = None,
    overwrite: bool = False,
    premise: str | None = None,
    hypothesis: str | None = None,
    label: str | None = None,
    labels: str | None = None,
    encoding: str | None = None,
) -> Exported:
    """Export a file, a folder, or pairs in memory. The keywords are the options of ``monogen export``."""
    if (to := to.lower().replace("_", "-")) not in (*COLUMNS, _TASK):
        raise MonogenError(f"cannot export to {to}: choose from {', '.join((*COLUMNS, _TASK))}")
    is_task, to = to == _TASK, "questions" if to == _TASK else to
    job = Job(anonymize or markers, markers, seed)
    if job.anonymize and to in ("snli", "triplets"):
        raise MonogenError("--anonymize goes with --to chat, cloze, questions or lm-eval")
    destination = _destination(to, out, format, is_task=is_task, overwrite=overwrite)
    source = pairs if isinstance(pairs, str | os.PathLike) else None
    inputs = pair_files(source)
    protect_inputs(inputs, destination.files())
    if destination.is_folder and source and Path(out).resolve().is_relative_to(Path(source).resolve()):
        raise MonogenError(f"{out} lies in the input, and would be read as part of it; change -o")
    destination.refuse_to_replace()
    wanted = None if not split or split.lower() == "all" else SPLIT_NAMES.get(split.lower(), split.lower())
    chosen = _chosen(read_pairs(pairs, Columns(premise, hypothesis, label, labels, encoding)), wanted, job)
    rows = getattr(import_module(f"{__name__}.{to}"), to)(chosen, job)
    if is_stream(out):
        counts = destination.stream(rows, COLUMNS[to], one_split=bool(wanted))
    else:
        with TemporaryFile() as file:
            spool = Spool(rows, file)
            if counts := spool.counts:
                names = file_names(counts).values() if destination.is_folder else ()
                if names:
                    protect_inputs(inputs, destination.files(names))
                    destination.refuse_to_replace(names)
                destination.write(spool, COLUMNS[to], task_files(names) if is_task else {})
    left_out = dict(+job.left_out)
    if not counts:
        reasons = "; ".join(f"{count:,} {reason}" for reason, count in left_out.items())
        raise MonogenError(f"nothing is written, as no pair gives a row of {to}: {reasons}")
    return Exported(dict(counts), left_out, job.unexplained, len(counts) > 1 and not destination.is_folder)


def _destination(to: str, out: StrPath, format: str | None, *, is_task: bool, overwrite: bool) -> Destination:
    usual = "jsonl" if to == "questions" else "parquet"
    destination = Destination(out, format, usual, TASK_FILES if is_task else (), overwrite=overwrite)
    if is_task and not (destination.is_folder and destination.format == usual):
        raise MonogenError("--to lm-eval writes a folder of JSONL: give -o a folder, and leave --format out")
    if to == "questions" and destination.format in ("csv", "tsv"):
        raise MonogenError("Inspect would misread the choices in a table: export questions to a .jsonl file")
    return destination


def _chosen(pairs: Iterable[LabelledPair], split: str | None, job: Job) -> Iterator[LabelledPair]:
    seen = set()
    for pair in pairs:
        seen.add(pair.split)
        if split and pair.split != split:
            continue
        if pair.label in NLI_LABELS:
            yield pair
        else:
            require_nli_labels([pair])
            job.left_out["with no label"] += 1
    if split and split not in seen:
        named = ", ".join(sorted(filter(None, seen)))
        raise MonogenError(
            f"there is no {split} split" + (f", only {named}" if named else "; leave --split out")
        )
