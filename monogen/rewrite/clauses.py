"""One clause of a long sentence as a sentence of its own, which can be denied where the whole cannot."""

from collections.abc import Iterator
from itertools import pairwise

from monogen.ccg import atom
from monogen.natlog import Analysis, Edit, EditKind
from monogen.natlog.edit import Joined, Word
from monogen.natlog.edits.pieces import table
from monogen.polarity import Relation
from monogen.rewrite.knowledge import listed
from monogen.syntax import NOWHERE, Role

_FEWEST_WORDS = 4
_OPENERS = {")": "(", "]": "[", "”": "“", '"': '"'}


def clause_alone(analysis: Analysis, verb: int, edited: int) -> Analysis | None:
    """The verb's clause without its asides, its adverbial clauses, or the verbs joined to it.

    Whatever holds the word `edited` stays. None if that leaves no statement, or all of the sentence.
    """
    syntax, root = analysis.syntax, analysis.sentence.derivation
    subject, needed = syntax.subjects.get(verb, NOWHERE), {edited, *syntax.above(edited)}
    if root is None or subject == NOWHERE or syntax.roles[subject] is not Role.SUBJECT or subject > verb:
        return None
    kept = {
        *_kept(analysis, verb, verb, needed),
        *_kept(analysis, subject, verb, needed),
        *syntax.auxiliaries(verb),
    }
    words = [index for index, role in enumerate(syntax.roles) if role is not Role.LOOSE]
    if (
        edited not in kept
        or len(kept) < _FEWEST_WORDS
        or kept.issuperset(words)
        or min(kept) < syntax.span(subject)[0]
    ):
        return None
    for left, right in pairwise(words):
        if left in kept and right in kept:  # the punctuation between two neighbours stays with them
            kept.update(range(left, right))
    marks = [syntax.words[index] for index in kept]
    if any(marks.count(a) != marks.count(b) or marks.count('"') % 2 for a, b in _OPENERS.items()):
        return None
    gone = tuple((index, None) for index in range(len(syntax.words)) if index not in kept)
    ending = (root, Joined(root, Word(".", atom("."), is_clitic=True)))
    alone = analysis.after(
        Edit(EditKind.OTHER, Relation.INDEPENDENT, verb, (verb, verb + 1), words=gone, phrases=(ending,))
    )
    is_whole = alone.syntax.is_statement and alone.syntax.root == alone.places[verb]
    is_emphatic = (
        syntax.word(syntax.finite(verb) or verb) in table("spellings")["forms of do"]
        and syntax.finite(verb) != verb
    )
    return alone if is_whole and not (is_emphatic and not analysis.is_negated(verb)) else None


def _kept(analysis: Analysis, head: int, verb: int, needed: set[int]) -> Iterator[int]:
    yield head
    for index in analysis.syntax.dependents(head):
        if (index in needed and index != verb) or not _is_extra(analysis, index, head == verb):
            yield from _kept(analysis, index, verb, needed)


def _is_extra(analysis: Analysis, index: int, is_of_clause: bool) -> bool:
    syntax = analysis.syntax
    role, (start, _), head = syntax.roles[index], syntax.span(index), syntax.governors[index]
    is_set_off = syntax.word(start - 1) in listed("pauses")
    if role is Role.APPOSITION or (
        is_set_off and role in (Role.RELATIVE, Role.PREPOSITIONAL, Role.ADVERB, Role.ADJUNCT)
    ):
        return True
    if not is_of_clause:
        return False
    if role is Role.ADVERB and analysis.entry(index).flags & {"comment", "positive"}:
        return True
    is_fronted = role is not Role.SUBJECT and index < syntax.subjects[head]
    is_purpose = syntax.categories[index].feature == "b"
    is_other = role in (Role.CONJUNCT, Role.COORDINATOR) or (role is Role.ADJUNCT and not is_purpose)
    return is_fronted or is_other
