"""The tests of the conditions on exclusion, determiners and paraphrases."""

from monogen.natlog.analysis import Analysis, listed
from monogen.natlog.conditions.clause_kinds import is_date, known, mood
from monogen.natlog.conditions.registry import condition
from monogen.natlog.conditions.situations import is_referring
from monogen.natlog.conditions.substitutes import is_exact_count
from monogen.natlog.edit import Edit, EditKind, Proviso
from monogen.natlog.edits.determiners import determined
from monogen.polarity import Mark, Polarity, Relation, Signature
from monogen.syntax import Role

_EXCLUSIONS = (Relation.NEGATION, Relation.ALTERNATION)


@condition
def unsure_relation(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    return edit.proviso is Proviso.GUESSED


# Exclusion


def picks_out(analysis: Analysis, index: int) -> bool:
    """Whether the word helps to say which thing the sentence is about."""
    syntax = analysis.syntax
    for head in (index, *syntax.above(index)):
        role, governor = syntax.place(head)
        is_existential = role is Role.PREDICATE and syntax.word(syntax.subjects.get(governor, -1)) == "there"
        if is_existential or (
            role in (Role.SUBJECT, Role.RELATIVE, Role.POSSESSOR, Role.ROOT)
            and not (role is Role.ROOT and syntax.is_verb(head))
        ):
            return True
    return False


@condition
def another_thing(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    # After an indefinite subject, readers take another verb or size for another scene.
    is_weak = analysis.words.classes[edit.head] not in ("a", "n") and not analysis.is_noun(edit.head)
    syntax, own = analysis.syntax, analysis.entry(edit.head)
    is_weak |= syntax.roles[edit.head] is Role.ATTRIBUTE and "gradable" in own and "colour" not in own
    subject = syntax.subjects.get(syntax.root, syntax.root)
    is_bare = analysis.words.classes[subject] == "n" and not determined(analysis, subject).text
    is_anyone = any(step.slot == "scope" and is_referring(analysis, step) for step in mark.passes) or (
        is_bare and syntax.categories[syntax.root].feature == "ng"
    )
    return not mark.steps and (picks_out(analysis, edit.head) or (is_weak and is_anyone))


@condition
def room_for_both(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    syntax = analysis.syntax
    role, verb = syntax.place(edit.head)[0], syntax.verb_of(edit.head)
    if role is Role.PREDICATE or verb is None:
        return False
    if verb == edit.head and "state" in analysis.entry(verb):
        return False
    if analysis.is_noun(edit.head) and syntax.roles[syntax.place(edit.head)[1]] is not Role.PREPOSITIONAL:
        return True
    if analysis.is_noun(edit.head) and "place" not in analysis.entry(syntax.place(edit.head)[1]):
        return True
    subject = syntax.subjects.get(verb)
    is_brought_in = subject is not None and any(
        is_referring(analysis, s) for s in analysis.marked.marks[subject].passes
    )
    if syntax.categories[verb].feature == "ng" or (is_brought_in and analysis.is_habit(verb)):  # a scene
        return False
    is_perfect = syntax.categories[verb].feature == "pt"
    return (
        is_perfect
        or analysis.is_habit(verb)
        or ("state" in analysis.entry(verb) and not analysis.words.is_copula(verb))
    )


@condition
def narrow_negation(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    syntax = analysis.syntax
    if edit.host < 0 or not (syntax.is_verb(edit.host) or syntax.categories[edit.host].feature == "adj"):
        return edit.host >= 0
    span = syntax.span(edit.host)
    is_scene = syntax.categories[edit.host].feature == "ng"
    is_specific = analysis.holds("specific indefinites", (edit.head, span[1])) and not is_scene
    nouns = (heads[edit.host] for heads in (syntax.subjects, syntax.objects) if edit.host in heads)
    is_share = any(_is_share(analysis, noun) for noun in nouns) or (
        not is_scene and any(_is_bare_count(analysis, index) for index in range(edit.host, span[1]))
    )
    return is_specific or is_share or analysis.holds("beyond a negation", span)


def _is_bare_count(analysis: Analysis, index: int) -> bool:
    """Who did not answer three questions may have answered three others."""
    return analysis.is_number(index) and not analysis.is_bounded(index) and not is_date(analysis, index)


def _is_share(analysis: Analysis, noun: int) -> bool:
    """*Thousands of homes*, *one of the forms*: what is denied of some may hold of others."""
    syntax = analysis.syntax
    is_amount = (
        analysis.is_number(noun) or analysis.words.classes[noun] is None or "quantity" in analysis.entry(noun)
    )
    is_definite = syntax.determiner(noun) in listed("definites")
    return is_amount and not is_definite and syntax.word(noun + 1) == "of"


@condition
def negative_description(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    is_situated = mark.signature is Signature.MULTIPLICATIVE and any(
        is_referring(analysis, s) for s in mark.passes
    )
    is_inside = any(step.slot == "noun" for step in mark.passes)
    return edit.relation in _EXCLUSIONS and is_situated and is_inside and picks_out(analysis, edit.head)


# Determiners


def _new_determiner(analysis: Analysis, edit: Edit) -> tuple[Analysis, int]:
    result = analysis.after(edit)
    return result, result.added[0] if edit.kind is EditKind.PRONOUN and result.added else result.places[
        edit.head
    ]


@condition
def kind_or_measure(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    for each, noun in ((analysis, edit.head), _new_determiner(analysis, edit)):
        own, marks = determined(each, noun), each.marked.marks
        counts = (
            own.meaning
            and own.meaning.counts
            and not own.meaning.noun
            and not own.text.startswith(("just", "only"))
        )
        is_unknown = marks[noun].polarity is Polarity.UNKNOWN
        if counts and is_unknown and (mark.polarity is not Polarity.UNKNOWN or not own.text):
            return True
    return False


@condition
def any_as_every(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    texts = {determined(*each).text for each in ((analysis, edit.head), _new_determiner(analysis, edit))}
    is_denied = edit.relation in _EXCLUSIONS  # "no dog" denies "any dog" in either sense
    return not (mark.depth or is_denied or texts.isdisjoint(listed("free choice")))


@condition
def measure(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    is_other = edit.kind is EditKind.NUMBER and edit.relation is not Relation.EQUIVALENT
    is_bare = any(
        (own := determined(*each).meaning) and own.is_bare
        for each in ((analysis, edit.head), _new_determiner(analysis, edit))
    )
    return is_other and is_bare and is_exact_count(analysis, edit.head)


@condition
def no_such_things(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    if edit.proviso is not Proviso.NOT_EMPTY:
        return False
    verb, is_given = analysis.syntax.verb_of(edit.head), "the" in determined(analysis, edit.head).text.split()
    return mark.steps or not (verb is None or is_given or mood(analysis, verb) not in known("without cases"))


@condition
def no_referent(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    syntax = analysis.syntax
    is_said_of = syntax.place(edit.head)[0] is Role.PREDICATE
    is_bound = not all(step.operator == "and" or is_referring(analysis, step) for step in mark.passes)
    return (
        is_said_of
        or is_bound
        or mark.steps
        or analysis.marked.marks[edit.head].polarity is Polarity.NONMONOTONE
    )


@condition
def unlicensed_emphasis(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    return edit.relation is Relation.EQUIVALENT and not mark.depth and mark.guess is not Polarity.DOWN


# Paraphrases


@condition
def order_of_scope(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    syntax = analysis.syntax
    words = syntax.words[slice(*edit.span)]
    strong = sum(word in listed("scope takers") for word in words)
    weak = sum(
        word in listed("referring indefinites") or word in ("some", "or") or analysis.is_number(index)
        for index, word in enumerate(words, edit.span[0])
    )
    weak += edit.relation is Relation.REVERSE  # the "someone" of a passive with no "by"
    is_commuted = edit.kind is EditKind.WORD_ORDER and syntax.roles[edit.head] is Role.COORDINATOR
    is_particle = any(syntax.roles[node.start] is Role.PARTICLE for node, _ in edit.phrases)
    return strong and strong + weak > 1 and not (is_commuted or is_particle)
