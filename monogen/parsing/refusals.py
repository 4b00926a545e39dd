"""Sentences whose derivation would mislead: two that were read as one, and one with a verb left out."""

from monogen.ccg import Sentence
from monogen.ccg.category import NP
from monogen.parsing.trees import Tree
from monogen.text.seams import seams

RUN_ON = "this may be two sentences: if so, end the first with a full stop"
GAPPED = 'a verb is left out, as in "Ann fed a goat and Tom a horse": write it in'
_VERBS, _NOUNS = ("VB", "MD"), ("NN", "PRP", "CD")


def unless_run_on(sentence: Sentence) -> Sentence:
    if sentence.derivation and not all(_is_bridged(sentence, seam) for seam in seams(sentence.text)):
        return Sentence(sentence.id, sentence.text, sentence.tokens, error=RUN_ON)
    return sentence


def _is_bridged(sentence: Sentence, seam: int) -> bool:
    """Whether one side of a seam is no clause: what is before it is in the subject, or no verb follows."""
    assert sentence.derivation
    after = [token for token in sentence.tokens if token.end > seam]
    if all(token.pos and not token.pos.startswith(_VERBS) for token in after):
        return True
    first = len(sentence.tokens) - len(after)
    return any(
        node.start == 0 and node.category.name == "s" and subject.category is NP and subject.end > first
        for node in sentence.derivation.walk()
        for subject in node.children[:-1]
    )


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
