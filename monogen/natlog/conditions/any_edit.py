"""The tests of the conditions on any edit. Each is true where the relation may not hold."""

from msgspec.structs import replace

from monogen.lexicon.wordnet.links import is_kind_of_its_head
from monogen.natlog.analysis import Analysis, listed
from monogen.natlog.conditions.phrases import may_lose
from monogen.natlog.conditions.registry import condition
from monogen.natlog.edit import COORDINATIONS, Edit, Family
from monogen.natlog.edits.determiners import determined
from monogen.natlog.places import is_aside
from monogen.polarity import Mark
from monogen.polarity.doubts import Doubt
from monogen.syntax import Role


@condition
def fixed_expression(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    is_fixed = analysis.words.is_fixed
    if edit.kind.family in (
        Family.SUBSTITUTION,
        Family.EXCLUSION,
        Family.DETERMINER,
        Family.PRONOUN,
        Family.OBJECT,
    ):
        is_whole = edit.kind.family is Family.SUBSTITUTION and " " in analysis.syntax.text(*edit.span)
        if is_fixed(edit.head):
            return not is_whole
        return edit.kind.family is Family.SUBSTITUTION and _makes_an_idiom(analysis, edit)
    start, end = edit.span
    if edit.kind.family is Family.ADJECTIVE and end == edit.host:  # "a little girl" is a girl
        noun = analysis.words.lemmas[end]
        if is_kind_of_its_head(f"{analysis.syntax.words[end - 1]} {noun}", noun):
            return False
    edges = ((start, start - 1), (end - 1, end), (edit.head, edit.host))
    return any(0 <= out < len(analysis.tokens) and is_fixed(own) and is_fixed(out) for own, out in edges)


def _makes_an_idiom(analysis: Analysis, edit: Edit) -> bool:
    """*Insects in her stomach* becomes *butterflies in her stomach*."""
    result = analysis.after(edit)
    head = result.places[edit.head]
    return " " not in result.syntax.words[head] and result.words.is_fixed(head)


@condition
def part_of_a_quantity(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    if edit.kind.family in (
        Family.DETERMINER,
        Family.NUMBER,
    ):  # these put one numeral in the place of another
        start, end = edit.span if edit.kind.family is Family.NUMBER else determined(analysis, edit.head).span
        wholes = [analysis.quantities[i].numeral for i in range(start, end) if analysis.is_number(i)]
    else:
        start, end = edit.span
        wholes = [analysis.quantities[i].span for i in range(start, end) if i in analysis.quantities]
    return any(first < start or end < last for first, last in wholes)


@condition
def antecedent(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    return any(_is_pro_form(analysis, index) for index in range(edit.span[1], len(analysis.tokens)))


def _is_pro_form(analysis: Analysis, index: int) -> bool:
    syntax, word = analysis.syntax, analysis.syntax.words[index]
    if word in listed("pro-forms"):
        modifies_next = syntax.governors[index] > index and syntax.roles[index] is not Role.SUBJECT
        takes_more = syntax.dependent(index, Role.COMPLEMENT, Role.PREPOSITIONAL) is not None
        return not (modifies_next or takes_more or syntax.word(index - 1) == "no") or word == "same"
    if word == "which" and syntax.word(index - 1) == ",":  # "sang loudly, which annoyed Ann"
        return not analysis.is_noun(index - 2)
    if (word, syntax.word(index + 1)) in (("to", "."), ("to", ""), ("but", "not")):
        return True
    is_auxiliary = word in listed("modals") or word in ("do", "does", "did", "to", *listed("copulas"))
    is_bare = not syntax.dependents(index, Role.OBJECT, Role.COMPLEMENT, Role.PREDICATE, Role.PREPOSITIONAL)
    return is_auxiliary and is_bare and syntax.is_verb(index) and index not in syntax.objects


@condition
def comparison(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    syntax = analysis.syntax
    for index, word in enumerate(syntax.words):
        if word in listed("comparisons") and not edit.span[0] <= index < edit.span[1]:
            is_bound = analysis.is_bounded(index + 1)
            clause = syntax.verb_of(syntax.governors[index])
            if not is_bound and (clause is None or clause in (edit.head, *syntax.above(edit.head))):
                return True
    return False


@condition
def unsure_attachment(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    if edit.kind.family in (Family.SUBSTITUTION, Family.NUMBER, Family.EXCLUSION, Family.DETERMINER):
        return False
    for doubt in analysis.marked.doubts_about(*edit.span):
        is_own = doubt.is_inside and edit.head in range(*doubt.span)
        if not (_suits_every_host if is_own else _keeps_its_extent)(analysis, edit, mark, doubt):
            return True
    return False


def _suits_every_host(analysis: Analysis, edit: Edit, mark: Mark, doubt: Doubt) -> bool:
    """Whether an edit of a doubted phrase does the same, whichever word the phrase belongs to."""
    hosts = doubt.hosts
    if edit.kind.family in COORDINATIONS:
        return {analysis.marked.modifier_marks[host].polarity for host in hosts} == {mark.polarity}
    if is_aside(analysis, edit) and analysis.syntax.finite(edit.head) is not None:  # a claim of its own
        return True
    is_modifier = edit.kind.family in (Family.PHRASE, Family.ADVERB) or all(map(analysis.is_noun, hosts))
    return bool(hosts) and is_modifier and all(may_lose(analysis, host, edit, mark) for host in hosts)


def _keeps_its_extent(analysis: Analysis, edit: Edit, mark: Mark, doubt: Doubt) -> bool:
    """Whether it is no matter that another phrase may or may not be part of the edited one."""
    start = doubt.span[0]
    rivals = [host for host in doubt.rivals if host != _shared_by(analysis, edit, start)]
    is_prepositional = analysis.syntax.roles[start] is Role.PREPOSITIONAL
    if doubt.is_inside and is_prepositional and edit.kind.family is Family.PHRASE:
        inner = replace(edit, head=start, span=doubt.span)  # it goes too, whichever word it belongs to
        return all(may_lose(analysis, host, inner, mark) for host in rivals)
    return not rivals


def _shared_by(analysis: Analysis, edit: Edit, start: int) -> int | None:
    """The first conjunct, if a phrase after the last may belong to all: *sang and played a guitar*."""
    both = analysis.syntax.coordination_of(edit.head) if edit.kind.family in COORDINATIONS else None
    return edit.head if both and edit.head == both.heads[0] and start > both.heads[-1] else None


@condition
def disputed_operator(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    return any(analysis.syntax.word(step.token) in listed("disputed operators") for step in mark.steps)


@condition
def number_under_a_flip(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    syntax = analysis.syntax
    for noun in (edit.head, *syntax.above(edit.head)) if mark.depth else ():
        for numeral in syntax.dependents(noun, Role.ATTRIBUTE, Role.DETERMINER):
            is_bare = analysis.is_number(numeral) and not analysis.is_bounded(numeral)
            if (
                is_bare
                and edit.kind.family is not Family.NUMBER
                and any(step.token < numeral for step in mark.steps)
            ):
                return True
    return False
