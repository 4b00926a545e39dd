"""Categories, rules, derivations and sentences. Imports nothing else of ours."""

from monogen.ccg.category import Category, CategoryError, atom, functor, parse_category
from monogen.ccg.derivation import Node, binary, leaf, unary
from monogen.ccg.rules import Rule
from monogen.ccg.sentence import Arc, RawText, Sentence, Token

__all__ = [
    "Arc",
    "Category",
    "CategoryError",
    "Node",
    "RawText",
    "Rule",
    "Sentence",
    "Token",
    "atom",
    "binary",
    "functor",
    "leaf",
    "parse_category",
    "unary",
]
