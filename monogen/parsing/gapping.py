"""Finds a clause whose verb is left out, whose derivation would mislead."""

from monogen.parsing.trees import Tree

GAPPED = 'a verb is left out, as in "Ann fed a goat and Tom a horse": write it in'
_VERBS, _NOUNS = ("VB", "MD"), ("NN", "PRP", "CD")


def is_gapped(tree: Tree) -> bool:
    """Whether a noun stands in for a verb. The chart would join it to the object: "a goat and Tom"."""
    heads, relations, tags = tree
    clauses = {head for head, relation in zip(heads, relations, strict=True) if relation in ("cop", "nsubj")}
    return "orphan" in relations or any(
        relation == "conj"
        and tags[word].startswith(_NOUNS)
        and tags[heads[word]].startswith(_VERBS)
        and word not in clauses
        for word, relation in enumerate(relations)
    )
