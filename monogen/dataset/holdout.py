"""Tells which pairs a recipe holds out for a test of generalisation."""

import re
from collections.abc import Iterable

from monogen.dataset.recipe import Holdout, require_known
from monogen.lexicon.inflection import inflect
from monogen.polarity import Operators, operator_names
from monogen.rewrite import Candidate
from monogen.system.errors import InputError

_INFLECTIONS = ("NNS", "VBZ", "VBD", "VBN", "VBG")


class HeldOut:
    def __init__(self, holdout: Holdout, operators: Operators) -> None:
        words = [word.lower() for word in holdout.words]
        words += [inflect(word, tag) for word in words for tag in _INFLECTIONS]
        self._depth = holdout.depth
        self._operators = {name.lower() for name in holdout.operators}
        short_forms = [short for short, full in operators.spellings.items() if full in self._operators]
        self._words = _any_of(words)
        self._mentions = _any_of([*words, *self._operators, *short_forms])

    def is_tested_by(self, edit: Candidate) -> bool:
        start, end, replacement = edit.difference
        return bool(
            (self._depth and edit.mark.depth >= self._depth)
            or any(self._operators.intersection(link.mark.operators) for link in edit.links)
            or set(self._words.findall(edit.text[start:end].lower()))
            != set(self._words.findall(replacement.lower()))
        )

    def shows_in(self, edit: Candidate) -> bool:
        """Whether a model would meet something held out here, even away from the edit."""
        return self.is_tested_by(edit) or bool(self._mentions.search(f"{edit.text}\n{edit.result}".lower()))


def check_operators(holdout: Holdout, operators: Operators) -> None:
    """A misspelt operator would hold out nothing."""
    known = operator_names(operators)
    try:
        require_known(map(str.lower, holdout.operators), sorted(known), "operator to hold out")
    except ValueError as error:
        raise InputError(str(error), "recipe") from None


def _any_of(words: Iterable[str]) -> re.Pattern[str]:
    # A clitic (n't) starts inside a word.
    choices = [
        ("" if "'" in word else r"\b") + re.escape(word).replace("'", "['’]") for word in sorted(set(words))
    ]
    return re.compile(rf"(?:{'|'.join(choices)})\b" if choices else "(?!)")
