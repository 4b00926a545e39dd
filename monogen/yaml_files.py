"""Reads YAML, the project's and the user's. Every value stays text, so the word "no" is not False."""

from importlib.resources import files
from typing import Any

import yaml

_Loader = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader


def shipped_yaml(name: str) -> Any:
    """A file of resources/, such as ``lexicon/words.yaml``."""
    return yaml.load(files("monogen.resources").joinpath(name).read_bytes(), _Loader)
