"""Plain text to Sentence: the built-in parser, or depccg."""

from monogen.parsing.stream import PARSERS, parse

__all__ = ["PARSERS", "parse"]
