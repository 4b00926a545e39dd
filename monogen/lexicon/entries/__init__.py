"""What the shipped tables say of a word."""

from monogen.lexicon.entries.features import UNLISTED, Entry, WordClass, entry, lemmas

__all__ = ["UNLISTED", "Entry", "WordClass", "entry", "lemmas"]
