"""The ``.question`` files of the CNN and Daily Mail datasets (Hermann et al. 2015)."""

import re
from collections.abc import Iterator
from pathlib import Path

from monogen.pairs.folders import SPLIT_NAMES
from monogen.system.errors import InputError
from monogen.system.files import StrPath, files_under
from monogen.system.limits import MAX_LINE_CHARACTERS
from monogen.system.opening import open_input

MARKER = re.compile(r"@entity\d+")
PLACEHOLDER = "@placeholder"
_BLOCKS = "address, passage, question and answer"


def question_files(path: StrPath) -> Iterator[tuple[str, str | None]]:
    """The file, or those under the folder, each with the split that its own folder is named for."""
    names = files_under(path, _is_question) if Path(path).is_dir() else filter(_is_question, [str(path)])
    return ((name, SPLIT_NAMES.get(Path(name).parent.name.lower())) for name in names)


def read_question(path: str, encoding: str | None) -> tuple[str, str, str]:
    """The passage, the question and the answer. The names behind the markers are not needed."""
    with open_input(path, encoding=encoding) as file:
        text = file.stream.read(MAX_LINE_CHARACTERS + 1)
    if len(text) > MAX_LINE_CHARACTERS:
        raise InputError(f"is longer than {MAX_LINE_CHARACTERS:,} characters; give one question a file", path)
    blocks = [" ".join(block.split()) for block in re.split(r"\n\s*\n", text.strip())]
    if len(blocks) < 4:
        raise InputError(f"needs four blocks, parted by empty lines: {_BLOCKS}", path)
    _, passage, question, answer = blocks[:4]
    if question.count(PLACEHOLDER) != 1:
        raise InputError(f"its third block must hold {PLACEHOLDER} once; the order is {_BLOCKS}", path)
    if not MARKER.fullmatch(answer):
        raise InputError("its fourth block must be the answer alone, such as @entity3", path)
    return passage, question, answer


def _is_question(name: str) -> bool:
    return name.lower().endswith(".question")
