"""The patterns of resources/models/scoring/answers.yaml, compiled."""

import re
from functools import cache

from monogen.system.yaml_files import shipped_yaml

_FILE = "models/scoring/answers.yaml"
_REFERENCE = re.compile(r"\$\{?([a-z_]+)\}?")


@cache
def part(name: str) -> re.Pattern[str]:
    return _compiled(_written()["parts"][name])


@cache
def pattern_of(source: str) -> re.Pattern[str]:
    """A regular expression in which ``$name`` stands for a part."""
    return re.compile(_REFERENCE.sub(lambda found: f"(?:{part(found[1]).pattern})", source))


def label_of(table: str, clause: str) -> str | None:
    """The label under which a table has a form for the whole clause."""
    return next((label for label, forms in _table(table).items() if forms.fullmatch(clause)), None)


@cache
def _table(name: str) -> dict[str, re.Pattern[str]]:
    return {label: _compiled(forms) for label, forms in _written()[name].items()}


def _compiled(forms: str | list[str]) -> re.Pattern[str]:
    source = forms if isinstance(forms, str) else "|".join(forms)
    return pattern_of(source.replace("\n", ""))


@cache
def _written() -> dict[str, dict[str, str | list[str]]]:
    return dict(shipped_yaml(_FILE))
