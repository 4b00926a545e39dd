"""The edits that would bring two sentences closer, the most promising first. The core judges them."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from monogen.checker.alignment import Alignment, Side
from monogen.checker.last_steps import last_steps
from monogen.natlog import Edit, EditKind
from monogen.natlog.edit import Family
from monogen.natlog.edits.determiners import determined, determiner_edit, pronoun_like, referent_edit
from monogen.natlog.edits.inferences import (
    from_pronoun,
    inferences,
    other_conjunction,
    to_pronoun,
    unconditional,
)
from monogen.natlog.edits.lexical import lexical_edits, number_edit
from monogen.natlog.edits.negation import affirmations
from monogen.natlog.edits.paraphrases import paraphrases, with_there
from monogen.natlog.edits.removals import conjunct_removal, removal
from monogen.polarity import Relation
from monogen.syntax import Role

_SLIGHT = 8  # a loss of function words only


class Move(NamedTuple):
    """An edit of the hypothesis's side is read backwards in the proof."""

    on_left: bool
    edit: Edit
    is_all: bool = False  # it leaves no difference


def proposals(alignment: Alignment, may_restate: Callable[[Side], bool]) -> Iterator[Move]:
    left, right = alignment.left, alignment.right
    more = len(left.negatives) - len(right.negatives)
    if len(alignment.pairs) == min(len(left.keys), len(right.keys)):  # one is the other with words put in
        yield from (
            move for move in _removals(alignment, on_left=len(left.keys) > len(right.keys)) if move.is_all
        )
    yield from _restatements(alignment, may_restate)
    determiners = list(_determiners(alignment))
    yield from (move for move in determiners if _is_plain_equivalence(move.edit))
    if more:  # what follows is then judged in an upward place, where less is in doubt
        yield from _affirmations(alignment, on_left=more > 0)
    yield from (move for move in determiners if not _is_plain_equivalence(move.edit))
    replacements = list(_replacements(alignment))
    # A compound is replaced before its first word could be taken for a modifier.
    yield from (
        move
        for move in replacements
        if move.edit.span[1] - move.edit.span[0] > 1 and move.edit.kind.family is Family.SUBSTITUTION
    )
    yield from _removals(alignment, on_left=True)
    yield from (move for move in replacements if move.edit.kind is not EditKind.EXCLUSION)
    yield from _removals(alignment, on_left=False)
    yield from (move for move in replacements if move.edit.kind is EditKind.EXCLUSION)
    for on_left in (True, False):
        yield from _affirmations(alignment, on_left=on_left)
    yield from (Move(True, edit, is_all=True) for edit in last_steps(left, right))


def _is_plain_equivalence(edit: Edit) -> bool:
    return edit.relation is Relation.EQUIVALENT and not edit.proviso


def _restatements(alignment: Alignment, may_restate: Callable[[Side], bool]) -> list[Move]:
    """Paraphrases and implications that leave fewer words unmatched, the best first."""
    found: list[tuple[int, int, int, Move]] = []
    for on_left in (True, False):
        side, other, partners = alignment.seen_from(on_left=on_left)
        loose, wanted = side.keys.keys() - partners.keys(), {*other.keys.values()}
        movable = (i for i in loose if i in side.content or side.analysis.syntax.roles[i] is Role.PARTICLE)
        misplaced = {index for index in movable if side.keys[index] in wanted}
        own, its = side.analysis.syntax, other.analysis.syntax
        to_join = len(own.coordinations) < len(its.coordinations) or partners.get(own.root) != its.root
        edits = with_there(side.analysis) if its.word(0) == "there" != own.word(0) else ()
        for edit in (
            *edits,
            *paraphrases(side.analysis, loose, misplaced, to_join=to_join),
            *inferences(side.analysis, loose),
        ):
            if not may_restate(side):
                break
            new = Side(side.analysis.after(edit))
            after = Alignment(new, other) if on_left else Alignment(other, new)
            gain = after.worth - alignment.worth
            # A phrase that is made a modifier just to be deleted would escape the conditions on phrases.
            least = 0 if edit.kind is EditKind.DERIVATION else -_SLIGHT
            if gain > _SLIGHT or (gain > least and after.distance < alignment.distance):
                found.append(
                    (after.distance + ("there" in new.places), -gain, len(found), Move(on_left, edit))
                )
    return [move for *_, move in sorted(found)]


def _affirmations(alignment: Alignment, *, on_left: bool) -> Iterator[Move]:
    side, other, partners = alignment.seen_from(on_left=on_left)
    for index in side.negatives:
        single = {own for own, its in partners.items() if not other.analysis.words.is_plural(its)}
        heads = (index, *side.analysis.syntax.above(index))[:3]  # one in a phrase that has to go goes with it
        is_in_relative = any(
            side.analysis.syntax.roles[i] is Role.RELATIVE and i not in partners for i in heads
        )
        is_in_phrase = any(
            side.analysis.syntax.roles[i] is Role.PREPOSITIONAL for i in heads[1:]
        ) and not any(i in partners for i in heads[1:])
        if partners.get(index) not in other.negatives and not (is_in_relative or is_in_phrase):
            yield from (Move(on_left, edit) for edit in affirmations(side.analysis, index, single))


def _determiners(alignment: Alignment) -> Iterator[Move]:
    left, right = alignment.left.analysis, alignment.right.analysis
    for noun, other in alignment.pairs.items():
        if noun not in alignment.left.content or not (left.is_noun(noun) and right.is_noun(other)):
            continue
        old, new = determined(left, noun), determined(right, other)
        is_plural = right.words.is_plural(other)
        if (noun in alignment.left.pronouns) != (other in alignment.right.pronouns):
            on_left = other in alignment.right.pronouns
            if not on_left and (like := pronoun_like(old, new)):
                edits = [determiner_edit(left, noun, like)]
                yield from (Move(True, edit) for edit in edits if edit)
            if not on_left and (edit := from_pronoun(left, noun, right.words.lemmas[other])):
                yield Move(True, edit)
            if edit := to_pronoun(left, noun, new.text) if on_left else to_pronoun(right, other, old.text):
                yield Move(on_left, edit)
        elif old.text.replace("an", "a") != new.text.replace("an", "a"):
            edits = [
                determiner_edit(left, noun, new.text, is_plural),
                referent_edit(left, noun, new.text, is_plural),
            ]
            yield from (Move(True, edit) for edit in edits if edit)
        elif edit := number_edit(left, noun, is_plural):
            yield Move(True, edit)


def _replacements(alignment: Alignment) -> Iterator[Move]:
    left, right = alignment.left, alignment.right
    for index, other in alignment.pairs.items():
        if left.analysis.syntax.roles[index] is Role.COORDINATOR:
            if left.keys[index] != right.keys[other] and (
                edit := other_conjunction(left.analysis, index, right.keys[other])
            ):
                yield Move(True, edit)
        elif (
            index in left.terms
            and other in right.terms
            and index not in left.pronouns
            and other not in right.pronouns
        ):
            is_same = alignment.links[index][other]
            for edit in lexical_edits(left.analysis, left.terms[index], right.analysis, right.terms[other]):
                if (
                    edit.span[1] - edit.span[0] == 1
                    or not is_same
                    or alignment.loss({*range(*edit.span)} - {index}, on_left=True) == 0
                ):
                    yield Move(True, edit)


def _removals(alignment: Alignment, *, on_left: bool) -> Iterator[Move]:
    """Those that lose no match of content words, the longest first."""
    side, other, partners = alignment.seen_from(on_left=on_left)
    analysis = side.analysis
    if len(partners) == len(side.keys):
        return
    edits = [removal(analysis, head) for head in side.keys if head not in side.negatives]
    for joined in analysis.syntax.coordinations:
        edits += [conjunct_removal(analysis, joined, place) for place in range(len(joined.parts))]
    found: list[tuple[bool, int, int, int, Move]] = []
    for edit in filter(None, edits):
        dropped = {index for index, word in edit.words if word is None and index in side.keys}
        has_content = not dropped.isdisjoint(side.content)
        if not has_content and edit.kind.family is Family.ADJECTIVE:
            continue
        if (loss := alignment.loss(dropped, on_left=on_left)) < (_SLIGHT if has_content else 1):
            is_all = " ".join(key for index, key in side.keys.items() if index not in dropped) == other.said
            move = Move(on_left, unconditional(analysis, edit), is_all)
            found.append((loss > 0, -len(dropped), loss, len(found), move))
    yield from (move for *_, move in sorted(found))
