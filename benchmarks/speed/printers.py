"""Saves derivations in the formats that the benchmarks read."""

import re

from monogen.ccg import Category, Node, Sentence

_ATOM = re.compile(r"([a-z]+)(?::([a-z]+))?")
_BRACKETS = str.maketrans(
    {"(": "-LRB-", ")": "-RRB-", "{": "-LCB-", "}": "-RCB-", "<": "-LAB-", ">": "-RAB-", " ": "~"}
)
_EASYCCG_RULES = {"lx": "lex", "bxc": "bx", "gbxc": "gbx", "fxc": "fx"}


def prolog(sentence: Sentence, number: int = 1) -> str:
    """The sentence as the PMB's ``en.parse.tags`` has it."""

    def term(node: Node, depth: int) -> str:
        indent = " " * depth
        if node.children:
            source = f" {node.children[0].category}," if len(node.children) == 1 else ""
            rule = "lx" if source else node.rule
            children = ",\n".join(term(child, depth + 1) for child in node.children)
            return f"{indent}{rule}({node.category},{source}\n{children})"
        token = sentence.tokens[node.start]
        tags = {"pos": token.pos, "lemma": token.lemma, "sem": token.semtag, "wordnet": token.sense or "O"}
        quoted = ", ".join(f"{name}:{_quoted(value)}" for name, value in tags.items() if value)
        offsets = f"from:{token.start}, to:{token.end}"
        return f"{indent}t({node.category}, {_quoted(token.text)}, [{offsets}, {quoted}])"

    assert sentence.derivation
    return f"ccg({number},\n{term(sentence.derivation, 1)}).\n\n"


def _quoted(text: str) -> str:
    return "'" + text.replace("\\", "\\\\").replace("'", "\\'").replace(" ", "~") + "'"


def auto(sentence: Sentence, number: int) -> str:
    """The sentence in extended AUTO, as EasyCCG prints it."""

    def tree(node: Node) -> str:
        category = _ccgbank(node.category)
        if node.children:
            rule = _EASYCCG_RULES.get(node.rule, node.rule)
            return f"(<T {category} {rule} 0 {len(node.children)}> {' '.join(map(tree, node.children))} )"
        token = sentence.tokens[node.start]
        word, lemma = (text.translate(_BRACKETS) for text in (token.text, token.lemma or token.text))
        return f"(<L {category} {word} {lemma} {token.pos or 'XX'} O O {category}>)"

    assert sentence.derivation
    return f"ID={number}\n{tree(sentence.derivation)}\n"


def with_braces(trees: str) -> str:
    """AUTO as ccg2mono wants it."""
    return trees.replace("(<", "{<").replace(">)", ">}").replace(" )", " }")


def _ccgbank(category: Category) -> str:
    spelled = _ATOM.sub(lambda atom: atom[1].upper() + (f"[{atom[2]}]" if atom[2] else ""), category.text)
    return spelled.replace("CONJ", "conj")
