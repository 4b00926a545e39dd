"""Saves derivations in the format that the benchmarks read."""

from monogen.ccg import Node, Sentence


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
        return f"{indent}t({node.category}, {_quoted(token.text)}, [from:{token.start}, to:{token.end}, {quoted}])"

    assert sentence.derivation
    return f"ccg({number},\n{term(sentence.derivation, 1)}).\n\n"


def _quoted(text: str) -> str:
    return "'" + text.replace("\\", "\\\\").replace("'", "\\'").replace(" ", "~") + "'"
