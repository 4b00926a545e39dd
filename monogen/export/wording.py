"""The English of the exports, which is kept in resources/export/wording.yaml."""

from functools import cache
from typing import Any

from monogen.system.yaml_files import shipped_yaml


@cache
def wording() -> dict[str, Any]:
    loaded: dict[str, Any] = shipped_yaml("export/wording.yaml")
    return loaded | {"function words": frozenset(loaded["function words"])}
