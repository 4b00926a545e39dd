"""Learns a lexicon from the user's own text."""

from monogen.learning.counting import Tally, count_chunks

__all__ = ["Tally", "count_chunks"]
