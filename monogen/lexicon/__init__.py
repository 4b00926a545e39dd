"""Word knowledge: entries, WordNet, senses, inflection, and which words may go into a sentence."""

from typing import Any


def __getattr__(name: str) -> Any:
    """Marking reads only the entries, and should not pay for importing the rest."""
    if name != "SentenceWords":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from monogen.lexicon.words import SentenceWords

    return SentenceWords
