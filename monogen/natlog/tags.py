"""Named sets of Penn tags and semantic tags."""

from functools import cache

from monogen.system.yaml_files import shipped_yaml


@cache
def tags(name: str) -> frozenset[str]:
    """A set of resources/natlog/tags.yaml."""
    return frozenset(shipped_yaml("natlog/tags.yaml")[name].split())
