"""Nouns that conditions test for by what they are a kind of."""

from monogen.lexicon.wordnet import load_wordnet
from monogen.natlog.edits.pieces import table


def is_among(sense: str, kinds: str) -> bool:
    """Whether the sense falls under a synset of this list of resources/natlog/noun_kinds.yaml."""
    return any(load_wordnet().is_a(sense, kind) for kind in table("noun_kinds")[kinds].split())
