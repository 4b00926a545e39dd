"""The files that make a folder of questions a task of lm-evaluation-harness."""

from collections.abc import Collection
from importlib.resources import files
from string import Template

TASK_FILES = ("monogen.yaml", "monogen_generate.yaml", "monogen_task.py")
_TESTED = ("test", "validation", "unsplit")


def task_files(splits: Collection[str]) -> dict[str, str]:
    """The text of each, for a folder with a JSONL file for each of these splits."""
    tested = next((split for split in _TESTED if split in splits), next(iter(splits)))
    used = {"test": tested} | ({"train": "train"} if "train" in splits and tested != "train" else {})
    values = {"files": repr(used), "fewshot_split": "train" if "train" in used else "test"}
    folder = files("monogen.resources").joinpath("export/lm-eval")
    return {
        name: Template(folder.joinpath(f"{name}.in").read_text("utf-8")).substitute(values)
        for name in TASK_FILES
    }
