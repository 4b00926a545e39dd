"""Pairs each *nor* with the *neither* at which its coordination starts."""

from msgspec.structs import replace

from monogen.ccg import Node
from monogen.polarity.words import ABSORBED, Word


def absorb_openers(derivation: Node, words: list[Word], closers: list[int]) -> bool:
    """Make each such *neither* part of its *nor*, in `words`. False if a *nor* is left without one."""
    for index in closers:
        before = max(index - (words[index - 1].text == ","), 1)
        start = next(node.start for node in reversed(derivation.path_to(index)) if node.start < before)
        for opener in range(max(start - 1, 0), index):
            word = words[opener]
            if word.text == words[index].operator.opened_by and word.operator is not ABSORBED:
                words[opener] = replace(
                    word, operator=ABSORBED, is_noun=False, is_predicate=False, name=words[index].name
                )
                break
            if opener >= start and word.operator is not ABSORBED:
                return False
        else:
            return False
    return True
