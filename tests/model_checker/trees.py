"""Derivations, and how the PMB and CCGbank print them."""

import re
from functools import cache
from typing import NamedTuple

from tests.model_checker.logic import Meaning


class Tree(NamedTuple):
    category: str
    rule: str
    children: tuple = ()
    text: str = ""
    pos: str = ""
    semtag: str = ""
    lemma: str = ""
    meaning: Meaning | None = None  # of a word whose mark is checked

    def leaves(self):
        return [leaf for child in self.children for leaf in child.leaves()] if self.children else [self]


def word(category, text, pos, semtag, lemma=None, meaning=None):
    return Tree(category, "t", (), text, pos, semtag, lemma or text.lower(), meaning)


@cache
def slash(result, direction, argument):
    return direction.join(f"({part})" if re.search(r"[/\\]", part) else part for part in (result, argument))


@cache
def _split(category):
    """A functor's result and argument."""
    depth = 0
    for index, character in enumerate(category):
        depth += (character == "(") - (character == ")")
        if depth == 0 and character in "/\\":
            parts = category[:index], category[index + 1 :]
            return tuple(part[1:-1] if part[0] == "(" else part for part in parts)
    raise ValueError(f"{category} takes no argument")


def _result(function, argument):
    result, wanted = _split(function)
    if result == wanted:
        return argument
    return result.replace("s:X", re.match(r"\(*([\w:]+)", argument)[1]) if "s:X" in result else result


def fa(left, right):
    return Tree(_result(left.category, right.category), "fa", (left, right))


def ba(left, right):
    return Tree(_result(right.category, left.category), "ba", (left, right))


def fc(left, right):
    result, argument = _split(right.category)
    return Tree(slash(_result(left.category, result), "/", argument), "fc", (left, right))


def bxc(left, modifier):
    return Tree(left.category, "bxc", (left, modifier))


def lx(category, child):
    return Tree(category, "lx", (child,))


def punctuated(tree, mark):
    return Tree(tree.category, "rp", (tree, word(mark, mark, mark, "NIL")))


def coordinated(left, conjunction, right):
    joiner = word("conj", conjunction, "CC", "GRP" if conjunction == "and" else "DIS")
    return ba(left, Tree(slash(right.category, "\\", right.category), "conj", (joiner, right)))


def spelled(tree):
    """The sentence as it is written, and each word with its offsets."""
    text, places = "", []
    for leaf in tree.leaves():
        if text and leaf.text not in ("n't", ",", "."):
            text += " "
        places.append((leaf, len(text), len(text) + len(leaf.text)))
        text += leaf.text.replace("~", " ")
    return text[0].upper() + text[1:], places


def _written(leaf, start):
    return leaf.text if start else leaf.text[0].upper() + leaf.text[1:]


def prolog(tree, number):
    places = iter(spelled(tree)[1])

    def term(node, indent):
        if not node.children:
            _, start, end = next(places)
            text, lemma = (part.replace("'", "\\'") for part in (_written(node, start), node.lemma))
            tags = (
                f"from:{start}, to:{end}, pos:'{node.pos}', lemma:'{lemma}', sem:'{node.semtag}', wordnet:'O'"
            )
            return f"{indent}t({node.category}, '{text}', [{tags}])"
        source = f" {node.children[0].category}," if node.rule == "lx" else ""
        children = ",\n".join([term(child, indent + " ") for child in node.children])
        return f"{indent}{node.rule}({node.category},{source}\n{children})"

    return f"ccg({number},\n{term(tree, ' ')}).\n\n"


@cache
def _bank_spelling(category):
    capitals = re.sub(r"(?<!:)\b(s|np|n|pp)\b", lambda atom: atom[0].upper(), category.replace(":X", ""))
    return re.sub(r":(\w+)", r"[\1]", capitals)


def auto(tree, number):
    """Every other sentence has no parts of speech, as from a parser that was given none."""
    places = iter(spelled(tree)[1])

    def term(node):
        category = _bank_spelling(node.category)
        if not node.children:
            pos = node.pos if number % 2 else "POS"
            return f"(<L {category} {pos} {pos} {_written(node, next(places)[1])} {category}>)"
        if node.rule == "conj":
            category = _bank_spelling(node.children[1].category) + "[conj]"
        return (
            f"(<T {category} 0 {len(node.children)}> {' '.join([term(child) for child in node.children])} )"
        )

    return f"ID={number}\n{term(tree)}\n"
