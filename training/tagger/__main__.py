"""Train the parser's network. Each step keeps its result in the work folder, and is skipped if it exists."""

import argparse
import pickle
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import torch

from monogen.parsing.builtin import MODEL_FILE
from training.corpus import Corpus
from training.tagger import sources
from training.tagger.distillation import distil, lessons_from
from training.tagger.student import Student, export, word_knowledge
from training.tagger.teacher import ENCODER, Teacher, fine_tune

_T = TypeVar("_T")


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("corpora", type=Path, help="the folder with pmb/, text/ and real/")
    options.add_argument("--work", type=Path, default=Path("build/tagger"))
    options.add_argument("--out", type=Path, default=Path("resources/parsing"))
    options.add_argument("--epochs", type=int, default=20, help="of the small model")
    options.add_argument(
        "--encoder", default=ENCODER, help="a DistilBERT for the teacher: its name or folder"
    )
    options.add_argument(
        "--scale",
        type=float,
        default=1.0,
        help="for a trial: a share of the vocabulary and drawn sentences",
    )
    arguments = options.parse_args()
    work, encoder = arguments.work, arguments.encoder
    work.mkdir(parents=True, exist_ok=True)

    data = _kept(work / "sources.pickle", lambda: sources.gather(Corpus(arguments.corpora), arguments.scale))
    weights = _kept(work / "teacher.pickle", lambda: fine_tune(data, encoder).state_dict())

    def label():
        teacher = Teacher(data.tables, encoder)
        teacher.load_state_dict(weights)
        return lessons_from(teacher, data)

    lessons = _kept(work / "lessons.pickle", label)
    torch.manual_seed(0)
    student = Student(lessons.tables, word_knowledge(lessons.tables, encoder))
    trained = _kept(
        work / "student.pickle", lambda: distil(student, lessons, data, arguments.epochs).state_dict()
    )
    student.load_state_dict(trained)
    export(student, arguments.out / MODEL_FILE)


def _kept(path: Path, make: Callable[[], _T]) -> _T:
    if not path.exists():
        path.write_bytes(pickle.dumps(make()))
    return pickle.loads(path.read_bytes())


if __name__ == "__main__":
    main()
