"""Forms of a sentence that deny it or say the same. The core finds and judges the step between the two."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from monogen.lexicon.entries.exclusions import excludes
from monogen.lexicon.inflection import inflect
from monogen.natlog import Analysis, Edit, EditKind, Link, conclusion, judge
from monogen.natlog.edit import Word
from monogen.natlog.edits import paraphrases
from monogen.natlog.edits.determiners import determined, determiner_edit
from monogen.natlog.edits.inferences import implied
from monogen.natlog.edits.negation import affirmations
from monogen.natlog.edits.substitutions import substitution
from monogen.pairs import CONTRADICTION
from monogen.polarity import Relation
from monogen.rewrite.chains import Form, followed
from monogen.rewrite.twins import Variant
from monogen.syntax import Role
from monogen.system.yaml_files import shipped_yaml

_LONGEST_REORDERED = 16  # tokens


def denial(source: Variant, twin: Variant) -> Form:
    """The twin, with the one step that shows it to contradict the source, if there is one."""
    for start, goal in ((twin.analysis, source.analysis), (source.analysis, twin.analysis)):
        for edit in _undoings(start, goal):
            if start.after(edit).text == goal.text and (link := _denying(start, edit)):
                return Form(twin, (link.reversed() if goal is source.analysis else link,))
    return Form(twin)


def _denying(analysis: Analysis, edit: Edit) -> Link | None:
    link = judge(analysis, edit, with_fluency=True)
    return link if conclusion([link]) == CONTRADICTION else None


def _undoings(start: Analysis, goal: Analysis) -> Iterator[Edit]:
    for index, word in enumerate(start.syntax.words):
        if start.syntax.words.count(word) > goal.syntax.words.count(word):
            yield from affirmations(start, index)
            yield from implied(start, index)
        elif start.is_noun(index) and goal.syntax.words.count(word) == 1:
            new = determined(goal, goal.syntax.words.index(word)).text
            if new != determined(start, index).text and (edit := determiner_edit(start, index, new)):
                yield edit


def opposites(source: Variant) -> Iterator[Form]:
    """Those with another word or bound, and no negative."""
    analysis = source.analysis
    syntax = analysis.syntax
    is_argued = _holds(analysis, "arguing") or syntax.dependents(syntax.root, Role.CONJUNCT)
    for head in () if is_argued else range(1, len(syntax.words)):
        for edit in (*_other_words(analysis, head), *_other_bounds(analysis, head)):
            if link := _denying(analysis, edit):
                yield Form(followed(source, link.after), (link,))


def _other_words(analysis: Analysis, head: int) -> Iterator[Edit]:
    syntax, words = analysis.syntax, analysis.words
    word, role, governor = syntax.words[head], syntax.roles[head], syntax.governors[head]
    if syntax.is_verb(head):
        is_taking = head in syntax.objects or syntax.is_passive(head)
        place, word, pos = "transitive verbs" if is_taking else "intransitive verbs", words.lemmas[head], "v"
        if syntax.dependents(head, Role.PARTICLE, Role.COMPLEMENT, Role.PREDICATE, Role.RECIPIENT):
            return
    elif role is Role.PREDICATE and not syntax.dependents(head, Role.COMPLEMENT, Role.PREPOSITIONAL):
        is_person = governor in syntax.subjects and words.is_person(syntax.subjects[governor])
        place, pos = "said of people" if is_person else "said of things", "a"
    else:
        place, pos = f"after {syntax.word(head - 1)}", "n"
    for new in _opposites().get((place, word), ()):
        text = inflect(new, words.form(head)) if pos == "v" else new.title() if pos == "n" else new
        if excludes(word, new, pos) and new not in words.lemmas:
            yield substitution(EditKind.EXCLUSION, (head, head + 1), Word(text, lemma=new))


def _other_bounds(analysis: Analysis, noun: int) -> Iterator[Edit]:
    old = determined(analysis, noun).text if analysis.is_noun(noun) else ""
    is_measure = noun in analysis.quantities  # "less than 30%"
    for bound, other in _table()["bounds"].items():
        other = other.replace("fewer", "less") if is_measure else other
        if (
            old.startswith(f"{bound} ")
            and not old.endswith((" one", " 1"))
            and (edit := determiner_edit(analysis, noun, other + old[len(bound) :]))
        ):
            yield edit


def equivalents(source: Variant) -> Iterator[Form]:
    """Paraphrases, and what the sentence takes for granted."""
    analysis, syntax, edits = source.analysis, source.analysis.syntax, list[Edit]()
    if not _holds(analysis, "holding the order") and len(syntax.words) <= _LONGEST_REORDERED:
        for name in _table()["paraphrases"].split():
            found = getattr(paraphrases, name)(analysis, syntax.root)
            edits += [edit for edit in found if edit.relation is Relation.EQUIVALENT]
    if syntax.word(syntax.root + 1) == "that":
        edits += implied(analysis, syntax.root)
    for link in (judge(analysis, edit) for edit in edits if not analysis.words.is_fixed(edit.head)):
        if not link.objection and link.yields in (Relation.EQUIVALENT, Relation.FORWARD):
            yield Form(followed(source, link.after), (link,))


def _holds(analysis: Analysis, name: str) -> bool:
    return not set(_table()[name].split()).isdisjoint(analysis.syntax.words)


@cache
def _opposites() -> dict[tuple[str, str], list[str]]:
    found: dict[tuple[str, str], list[str]] = {}
    for place, sets in _table()["opposites"].items():
        for words in (each.split("/") for each in sets.split()):
            for word, following in zip(words, (*words[1:], words[0]), strict=True):
                found.setdefault((place, word.lstrip("*")), []).extend([following] * (following[0] != "*"))
    return found


@cache
def _table() -> Any:
    return shipped_yaml("rewrite/contrasts.yaml")
