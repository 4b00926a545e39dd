"""Refuses the derivation of what may be two sentences read as one."""

from monogen.ccg import Sentence
from monogen.ccg.category import NP
from monogen.readers.prose.seams import seams

RUN_ON = "this may be two sentences: if so, end the first with a full stop"
_VERBS = ("VB", "MD")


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
