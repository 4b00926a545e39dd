"""Reads the logs of lm-evaluation-harness and Inspect, taking each answer as the tool itself took it."""

import re
import sys
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from itertools import compress
from pathlib import Path
from string import ascii_uppercase
from typing import Any, NamedTuple

import msgspec

from monogen.models.scoring.answers import read_choice
from monogen.models.scoring.predictions import Prediction, Predictions, Rejected
from monogen.models.scoring.responses import answer_text
from monogen.system.errors import InputError
from monogen.system.files import StrPath
from monogen.system.limits import MAX_MEMBER_BYTES
from monogen.system.opening import InputFile

if sys.version_info >= (3, 14):
    import zipfile

    from compression.zstd import ZstdError
else:
    from backports.zstd import ZstdError, zipfile

_HARNESS_SAMPLES = re.compile(r'\s*\{\s*"doc_id"\s*:\s*\d+,\s*"doc"\s*:\s*\{.*"gen_args_0"')
_HARNESS_RESULTS = re.compile(r'\s*\{\s*"results"\s*:\s*\{.*"alias"', re.DOTALL)
_INSPECT_JSON = re.compile(r'\s*\{\s*"version"\s*:\s*\d+,\s*"status"\s*:')
_NOT_FOUND = "[invalid]"  # what the harness's filters give
_IS_RIGHT: dict[object, bool] = {"C": True, 1: True, "I": False, "N": False, 0: False}


class NoAnswersError(InputError):
    """A run that fails at its start leaves a log too."""


class _Request(msgspec.Struct):
    arg_1: Any = None  # the continuation whose likelihood was asked


class _HarnessSample(msgspec.Struct):
    doc: dict[str, Any]
    arguments: dict[str, _Request]
    resps: list[Any]
    filtered_resps: list[Any]
    filter: str = ""
    exact_match: float | None = None


class _Score(msgspec.Struct):
    value: Any = None
    answer: str | None = None


class _Output(msgspec.Struct):
    completion: str = ""


class _InspectSample(msgspec.Struct):
    id: str | int
    epoch: int = 1
    choices: list[str] | None = None
    target: Any = None
    output: _Output = msgspec.field(default_factory=_Output)
    scores: dict[str, _Score] | None = None
    metadata: dict[str, Any] = {}


class _Evaluation(msgspec.Struct):
    model: str


class _InspectLog(msgspec.Struct):
    eval: _Evaluation
    samples: list[_InspectSample] | None = None


class _Answer(NamedTuple):
    run: tuple[str, ...]  # the filter, scorer or epoch: a log may answer each question several times
    prediction: Prediction
    choices: list[str]


def is_named_as_log(name: str) -> bool:
    return bool(re.fullmatch(r"samples_.*\.jsonl|.*\.eval|\d{4}-\d\d-\d\dT.*\.json", name))


def read_log(file: InputFile) -> list[Predictions] | None:
    """The answers of each run that the log holds. None if the file is no log."""
    try:
        if file.name.lower().endswith(".eval"):
            log = _from_archive(file.name)
        elif file.is_parquet:
            return None
        elif _INSPECT_JSON.match(file.head()):
            log = msgspec.json.decode(file.stream.read(MAX_MEMBER_BYTES), type=_InspectLog)
        elif _HARNESS_SAMPLES.match(file.head()):
            return _runs(file.name, _harness_model(Path(file.name)), _harness_answers(file))
        elif _HARNESS_RESULTS.match(file.head()):
            advice = "run lm_eval with --log_samples, and give the file samples_….jsonl that it writes"
            raise InputError(f"has lm-evaluation-harness's totals, but not its answers: {advice}", file.name)
        else:
            return None
        return _runs(file.name, log.eval.model, _inspect_answers(log.samples or (), file.name))
    except (msgspec.MsgspecError, zipfile.BadZipFile, ZstdError, LookupError, ValueError) as error:
        raise InputError(
            f"this log is damaged or unfinished ({error}); run the test again", file.name
        ) from None


def _runs(name: str, model: str, answers: Iterable[_Answer]) -> list[Predictions]:
    runs, choices = defaultdict[tuple[str, ...], list[Prediction]](list), set[str]()
    for answer in answers:
        runs[answer.run].append(answer.prediction)
        choices.update(answer.choices)
    if not runs:
        raise NoAnswersError("this log holds no scored answers; check that the run did not fail", name)
    varies = [len(set(values)) > 1 for values in zip(*runs, strict=True)]
    return [
        Predictions(name, rows, ", ".join([model, *compress(run, varies)]), frozenset(choices), is_log=True)
        for run, rows in sorted(runs.items())
    ]


def _harness_model(path: Path) -> str:
    """The harness names a log's folder for the model, and the file for the task."""
    task = re.sub(r"^samples_|_\d{4}-\d\d-\d\dT.*|\.jsonl$", "", path.name)
    return f"{path.absolute().parent.name.replace('__', '/')} ({task})"


def _harness_answers(file: InputFile) -> Iterator[_Answer]:
    for line, text in file.lines():
        if not text.strip():
            continue
        sample = msgspec.json.decode(text, type=_HarnessSample)
        choices = sample.doc.get("choices")
        offered = list(map(str, choices)) if isinstance(choices, list) else []
        if isinstance(sample.filtered_resps[0], list):  # a log-likelihood for each choice
            chances = [float(response[0]) for response in sample.filtered_resps]
            answer = str(list(sample.arguments.values())[chances.index(max(chances))].arg_1).strip()
        elif (found := answer_text(sample.filtered_resps)) == _NOT_FOUND:
            answer = Rejected(answer_text(sample.resps))
        else:
            answer = _as_scored(
                found, found, offered, sample.doc.get("target"), sample.exact_match, file.name
            )
        yield _Answer((sample.filter,), Prediction(answer, line, sample.doc), offered)


def _from_archive(path: StrPath) -> _InspectLog:
    with zipfile.ZipFile(path) as archive:

        def member(name: str) -> bytes:
            if archive.getinfo(name).file_size > MAX_MEMBER_BYTES:
                raise InputError(f"{name} in it is larger than {MAX_MEMBER_BYTES:,} bytes", str(path))
            return archive.read(name)

        names = dict.fromkeys(archive.namelist())  # a sample that was tried again is there twice
        header = "header.json" if "header.json" in names else "_journal/start.json"
        samples = (member(name) for name in names if name.startswith("samples/"))
        log = msgspec.json.decode(member(header), type=_InspectLog)
        return _InspectLog(log.eval, [msgspec.json.decode(each, type=_InspectSample) for each in samples])


def _inspect_answers(samples: Iterable[_InspectSample], name: str) -> Iterator[_Answer]:
    """A sample whose request failed has no score, and Inspect leaves it out too."""
    for number, sample in enumerate(samples, 1):
        written, choices = sample.output.completion.strip(), sample.choices or []
        for scorer, score in (sample.scores or {}).items():
            answer = _as_scored(score.answer or "", written, choices, sample.target, score.value, name)
            prediction = Prediction(answer, number, sample.metadata | {"id": sample.id})
            yield _Answer((scorer, f"epoch {sample.epoch}"), prediction, choices)


def _as_scored(found: str, written: str, choices: list[str], target: Any, score: Any, name: str) -> str:
    """The choice that the harness `found` in what the model wrote. The harness says if it is right."""
    right = dict(zip(ascii_uppercase, choices, strict=False)).get(str(target))
    if right is None:  # not one of our questions
        return written
    place = read_choice(found, choices)
    chosen = None if place is None else choices[place]
    is_right = _IS_RIGHT.get(score) if isinstance(score, Hashable) else None
    if is_right and chosen not in (None, right):
        raise InputError(
            f'its scorer counts "{written[:80]}" as right where the answer is {target}; use one that '
            "compares choices, such as Inspect's choice()",
            name,
        )
    if is_right:
        return right
    return Rejected(written) if chosen is None or (is_right is False and chosen == right) else chosen
