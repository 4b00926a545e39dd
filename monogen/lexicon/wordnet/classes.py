"""Named sets of WordNet's broad classes, which it calls lexnames."""

from functools import cache

from monogen.lexicon.tables import items
from monogen.system.yaml_files import shipped_yaml


@cache
def lexnames(name: str) -> frozenset[str]:
    """A set of resources/lexicon/wordnet/classes.yaml, such as ``concrete things``."""
    return frozenset(items(shipped_yaml("lexicon/wordnet/classes.yaml")[name]))
