"""``nlp.add_pipe("monogen")`` gives each token ``._.polarity``, ``._.operators`` and ``._.reason``."""

import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Self

from spacy.language import Language
from spacy.tokens import Doc, Token

from monogen.polarity import parse_operators
from monogen.readers.in_place import parse_in_place
from monogen.render.explain import why
from monogen.settings import Settings
from monogen.system.errors import InputError
from monogen.system.files import StrPath
from monogen.system.yaml_files import yaml_text

_EXTENSIONS = ("polarity", "operators", "reason")
_OPERATORS, _MODEL = "operators.yaml", "model"  # in a saved pipeline
_Values = tuple[str, list[str], str]

# On import, which also a process does that only unpickles the component.
for _name in _EXTENSIONS:
    if not Token.has_extension(_name):
        Token.set_extension(_name, default=None)


class PolarityComponent:
    """Marks the pipeline's own sentences if it has set them, and otherwise splits the text itself."""

    def __init__(self, parser: str, model: str | None, operators: str | None) -> None:
        self.parser, self.model, self.operators_path = parser, model, operators
        self._operators_text: str | None = None
        # spaCy builds a saved component from its config first, when the file named there may be long gone.
        with suppress(InputError):
            self._operators()

    def __call__(self, doc: Doc) -> Doc:
        own = self._operators()
        table = None if own is None else parse_operators(own, self.operators_path or _OPERATORS)
        settings = Settings.load(parser=self.parser, model=self.model, operators=table)
        text = doc.text
        starts = [span.start_char for span in doc.sents] if doc.has_annotation("SENT_START") else []
        # By character: the pipeline may cut words otherwise than monogen does.
        found: list[_Values | None] = [None] * len(text)
        for sentence, places in parse_in_place(text, starts, parser=settings.parser, model=settings.model):
            marked = settings.polarize(sentence)
            for token, mark in zip(sentence.tokens, marked.marks, strict=True):
                values = (str(mark.polarity), mark.operators, why(marked, mark))
                for place in range(places[token.start], places[token.end - 1] + 1):
                    found[place] = values
        for word in doc:
            if not word.is_space:
                polarity, operators, reason = found[word.idx] or ("unknown", [], "? as it was not analysed")
                word._.polarity, word._.operators, word._.reason = polarity, list(operators), reason
        return doc

    def to_disk(self, path: StrPath, *, exclude: Iterable[str] = ()) -> None:
        """Saves the user's operators and model, so that the pipeline marks alike on any machine."""
        folder = Path(path)
        folder.mkdir(parents=True, exist_ok=True)
        (folder / _OPERATORS).write_bytes(self.to_bytes())
        if self.model and Path(self.model).resolve() != (folder / _MODEL).resolve():
            shutil.copytree(Path(self.model).expanduser(), folder / _MODEL, dirs_exist_ok=True)

    def from_disk(self, path: StrPath, *, exclude: Iterable[str] = ()) -> Self:
        folder = Path(path).absolute()
        if (folder / _OPERATORS).exists():
            self.from_bytes((folder / _OPERATORS).read_bytes())
        if self.model and (folder / _MODEL).exists():
            self.model = str(folder / _MODEL)
        return self

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        return (self._operators() or "").encode()

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> Self:
        self._operators_text = data.decode() or None
        return self

    def _operators(self) -> str | None:
        if self._operators_text is None and self.operators_path:
            self._operators_text = yaml_text(self.operators_path)
        return self._operators_text


@Language.factory(
    "monogen",
    assigns=[f"token._.{name}" for name in _EXTENSIONS],
    default_config={"parser": "builtin", "model": None, "operators": None},
)
def make_component(
    nlp: Language, name: str, parser: str, model: str | None, operators: str | None
) -> PolarityComponent:
    return PolarityComponent(parser, model, operators)
