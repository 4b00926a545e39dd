"""WordNet: finding it, looking things up in it, and choosing senses."""

from monogen.lexicon.wordnet.classes import lexnames
from monogen.lexicon.wordnet.database import load_wordnet

__all__ = ["lexnames", "load_wordnet"]
