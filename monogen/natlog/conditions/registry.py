"""Named conditions. resources/natlog/ states each with its examples, and a function tests it."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Literal

import msgspec

from monogen.natlog.analysis import Analysis
from monogen.natlog.edit import Edit, Family
from monogen.polarity import Mark
from monogen.system.yaml_files import shipped_yaml

Test = Callable[[Analysis, Edit, Mark], object]  # true if the edit is to be objected to


class Objection(msgspec.Struct, frozen=True, gc=False):
    name: str
    reason: str
    words: str
    is_about_validity: bool = True


class Condition(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    about: Literal["validity", "fluency"]
    edits: frozenset[Family]
    reason: str
    refuses: str  # the words in [brackets] are deleted, or [old > new] replaced; or a pair, with =>
    allows: str


TESTS: dict[str, Test] = {}


def condition(test: Test) -> Test:
    """Makes the function the test of the condition of its name."""
    name = test.__name__.replace("_", " ")
    assert name not in TESTS, f"two conditions are called {name}"
    TESTS[name] = test
    return test


@cache
def conditions() -> dict[str, Condition]:
    """Those about validity come first."""
    return {
        name: msgspec.convert({"about": about, **stated}, Condition)
        for file, about in (
            ("validity", "validity"),
            ("provisos", "validity"),
            ("claim_conditions", "validity"),
            ("fluency", "fluency"),
        )
        for name, stated in shipped_yaml(f"natlog/{file}.yaml").items()
    }


def objections(analysis: Analysis, edit: Edit, mark: Mark, *, with_fluency: bool) -> Iterator[Objection]:
    for name, stated, test in _applying(edit.kind.family, with_fluency):
        if test(analysis, edit, mark):
            yield Objection(name, stated.reason, analysis.syntax.text(*edit.span), stated.about == "validity")


@cache
def _applying(family: Family, with_fluency: bool) -> list[tuple[str, Condition, Test]]:
    return [
        (name, stated, TESTS[name])
        for name, stated in conditions().items()
        if family in stated.edits and (with_fluency or stated.about == "validity")
    ]
