"""The tests of the conditions about fluency. Each is true where a sound pair would read badly."""

from monogen.lexicon.wordnet import lexnames, load_wordnet
from monogen.natlog.analysis import Analysis, listed
from monogen.natlog.conditions.registry import condition
from monogen.natlog.edit import Edit, Family
from monogen.natlog.places import is_aside
from monogen.natlog.proofs import DENIALS
from monogen.natlog.tags import tags
from monogen.polarity import Mark, Polarity
from monogen.syntax import NOWHERE, Role

_LIKELY_SENSES = 3
_VAGUE = frozenset(f"noun.{name}" for name in ("attribute", "cognition", "relation", "motive"))


def _left(analysis: Analysis, edit: Edit, *roles: Role) -> list[int]:
    """The host's dependents with these roles that the edit leaves."""
    return [index for index in analysis.syntax.dependents(edit.host, *roles) if index != edit.head]


@condition
def part_of_a_name(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    def is_capitalised(index: int) -> bool:
        return index > 0 and analysis.tokens[index].text[0].isupper()

    if edit.kind.family is Family.SUBSTITUTION:
        is_plain = edit.span[1] - edit.span[0] == 1 and analysis.tokens[edit.head].text.istitle()
        return is_plain and is_capitalised(edit.head)
    if analysis.syntax.roles[edit.head] is Role.APPOSITION:  # "Frankfurt, Germany"
        return all(analysis.tokens[index].semtag in ("GPE", "GEO") for index in (edit.head, edit.host))
    if edit.kind.family is Family.CONJUNCT:  # "Marks and Spencer"
        parts = (edit.head, edit.host)
        is_known = all(
            analysis.tokens[index].semtag in ("PER", "GPE", "GEO", "DOW", "MOY") for index in parts
        )
        is_bare = not analysis.syntax.dependents(max(parts), Role.DETERMINER)
        shares_surname = (
            edit.host < edit.head
            and " " in analysis.syntax.words[edit.head]
            and analysis.tokens[edit.host].semtag == "PER"
        )
        return all(map(is_capitalised, parts)) and is_bare and (shares_surname or not is_known)
    is_name = analysis.is_noun(edit.host) and analysis.words.classes[edit.host] != "n"
    is_pronoun = analysis.syntax.categories[edit.host].name == "np"
    return not is_aside(analysis, edit) and (is_capitalised(edit.host) or (is_name and not is_pronoun))


@condition
def unbalanced_punctuation(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    gone = "".join(analysis.tokens[index].text for index, word in edit.words if word is None)
    pairs = (("(", ")"), ("[", "]"), ("“", "”"))
    is_odd = any(gone.count(opener) != gone.count(closer) for opener, closer in pairs) or gone.count('"') % 2
    return is_odd or ":" in gone or analysis.syntax.word(edit.span[1]) in ("(", "[", ":")


@condition
def repeated_word(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    lemmas = analysis.words.lemmas
    word = edit.head if edit.kind.family is Family.SUBSTITUTION else edit.host
    is_noun = analysis.words.classes[word] == "n" or edit.kind.family is Family.SUBSTITUTION
    outside = lemmas[: edit.span[0]] + lemmas[edit.span[1] :]
    is_said_again = analysis.words.classes[edit.head] and lemmas[edit.head] in outside
    return is_said_again or (is_noun and lemmas.count(lemmas[word]) > 1)


@condition
def noun_that_needs_it(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    syntax, noun = analysis.syntax, edit.host
    if syntax.words[noun][0].isdigit():
        return True
    if not analysis.is_noun(noun) or is_aside(analysis, edit):
        return False
    if analysis.words.classes[noun] != "n":
        return syntax.words[noun] not in listed("indefinite pronouns")
    known = analysis.entry(noun)
    others = _left(analysis, edit, Role.ATTRIBUTE, Role.PREPOSITIONAL, Role.RELATIVE, Role.COMPLEMENT)
    is_concrete = analysis.words.lexname(noun) in lexnames("concrete things")
    role, governor = syntax.place(noun)
    is_defined = role is Role.PREDICATE and syntax.word(syntax.subjects.get(governor, NOWHERE)) != "there"
    if is_defined and not others and (not is_concrete or syntax.determiner(noun) == "the"):
        return True
    if syntax.words[edit.head] == "of" or analysis.words.classes[edit.head] == "n":
        is_given = edit.head < noun and syntax.determiner(noun) in listed("definites")  # "his school room"
        return not is_concrete or "empty" in known or (is_given and analysis.words.is_formal)
    own = analysis.entry(edit.head)
    is_vague = "approving" in own or ("gradable" in own and analysis.words.lexname(noun) in _VAGUE)
    if (
        edit.head < noun and is_vague and (not is_concrete or analysis.words.is_formal)
    ):  # "has great expectations", "good conditions"
        return True
    return not others and ("empty" in known or "time" in known or "quantity" in known or known.needs)


@condition
def bare_singular(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    syntax, noun = analysis.syntax, edit.host
    if analysis.words.classes[noun] != "n" or syntax.determiner(noun) or analysis.words.is_plural(noun):
        return False
    _, governor = syntax.place(noun)
    is_after_preposition = governor != NOWHERE and syntax.roles[governor] is Role.PREPOSITIONAL
    known = analysis.entry(noun)
    return "mass" not in known or (is_after_preposition and "count" in known)


@condition
def verb_that_needs_it(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    syntax, verb = analysis.syntax, edit.host
    if not syntax.is_verb(verb):
        return False
    takes = [Role.OBJECT, Role.PREDICATE, Role.COMPLEMENT, Role.PREPOSITIONAL]
    if not syntax.is_passive(verb):  # "was brought up" is as bare as "was raised"
        takes.append(Role.PARTICLE)
    if any(index > verb for index in _left(analysis, edit, *takes)) or edit.head < verb:
        return False
    is_reduced = syntax.roles[verb] in (Role.RELATIVE, Role.ADJUNCT) and syntax.finite(verb) is None
    if syntax.is_passive(verb):
        subject = syntax.subjects.get(verb, NOWHERE)
        is_done_to_people = subject != NOWHERE and analysis.words.is_person(subject)
        is_news = "agentive" in analysis.entry(verb) and "commonplace" not in analysis.entry(verb)
        return is_reduced or not is_done_to_people or not is_news
    when = syntax.objects.get(edit.head, edit.head)
    is_present = syntax.finite(verb) == verb and analysis.words.form(verb) in ("VBZ", "VBP")
    if is_present and ("time" in analysis.entry(when) or analysis.tokens[when].semtag in tags("dates")):
        return True  # "I leave tomorrow" is a plan only with its time
    is_whole = "alone" in analysis.entry(verb) and "direction" not in analysis.entry(edit.head)
    # Denied, a bare verb is heard with a place understood: "didn't arrive".
    is_whole &= not (
        mark.steps and edit.kind.family is Family.PHRASE and "agentive" not in analysis.entry(verb)
    )
    return is_reduced or not (verb in syntax.objects or is_whole)


@condition
def paired_phrase(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    syntax = analysis.syntax
    words = {syntax.words[index] for index in syntax.dependents(edit.host, Role.PREPOSITIONAL)}
    is_paired = "from" in words and not words.isdisjoint(listed("ends of a range"))
    opens_range = syntax.words[edit.head] == "from" and syntax.word(edit.span[1]) in listed("ends of a range")
    return opens_range or (is_paired and syntax.words[edit.head] in ("from", *listed("ends of a range")))


@condition
def before_the_operator(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    subject = analysis.syntax.subjects.get(edit.host, NOWHERE)
    is_fronted = edit.head < subject and analysis.syntax.roles[edit.host] is not Role.RELATIVE
    is_setting = analysis.syntax.words[edit.head] in listed("settings") or analysis.modal(edit.host)
    return is_fronted and (mark.steps or (is_setting and edit.kind.family is Family.PHRASE))


@condition
def understood_anyway(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    # A writer's own modifier may tell two things apart. A word of ours only describes the thing anew.
    is_ours = edit.kind.family is Family.SUBSTITUTION or edit.head in analysis.added
    if not (is_ours or analysis.words.is_formal) or is_aside(analysis, edit):
        return False
    syntax, own = analysis.syntax, edit.head if edit.host == NOWHERE else edit.host
    for noun in (own, *syntax.above(own)):
        if syntax.is_verb(noun) and syntax.roles[noun] is not Role.RELATIVE:
            break
        if syntax.determiner(noun) in listed("definites") and (
            is_ours or noun != own or analysis.words.lexname(noun) not in lexnames("concrete things")
        ):
            return True
        if syntax.roles[noun] is Role.POSSESSOR:  # "a doctor's car" is any doctor's
            break
    return False


@condition
def altered_quotation(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    before = analysis.text[: analysis.tokens[edit.head].start]
    return before.count("“") > before.count("”") or before.count('"') % 2


@condition
def all_or_some(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    syntax = analysis.syntax
    if not analysis.words.is_formal:
        return False
    for noun in (edit.head, *syntax.above(edit.head)):
        verb = syntax.verb_of(noun)
        is_promised = (
            syntax.roles[noun] is Role.OBJECT and not mark.steps and verb is not None and analysis.modal(verb)
        )
        is_open = syntax.roles[noun] is Role.SUBJECT or (
            is_promised
            and noun == edit.host
            and edit.kind.family is not Family.CONJUNCT
            and analysis.words.is_plural(noun)
        )
        if is_open and analysis.words.classes[noun] == "n":
            first = analysis.tokens[syntax.span(noun)[0]]
            is_bare = not (
                syntax.determiner(noun)
                or first.pos == "CD"
                or analysis.marked.operator_names[syntax.span(noun)[0]]
            )
            return (
                is_bare
                and not is_aside(analysis, edit)
                and not (edit.kind.family is Family.CONJUNCT and syntax.first_conjunct(edit.head) == noun)
            )
    return False


@condition
def the_same_twice(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    syntax, words = analysis.syntax, analysis.words
    coordination, word_class = syntax.coordination_of(edit.head), words.classes[edit.head]
    if coordination is None or word_class is None:
        return False
    if (
        len(coordination.heads) == 2
        and edit.kind.family is Family.DISJUNCT
        and syntax.word(coordination.coordinator - 1) == ","
    ):
        return True  # "handbaggings, or verbal attacks"
    role, noun = syntax.place(edit.head)
    if role is Role.ATTRIBUTE and words.is_formal and words.lexname(noun) not in lexnames("concrete things"):
        return True  # "the complete and exclusive agreement"
    lemmas = [words.lemma(head) for head in coordination.heads if head != edit.head]
    is_alone = syntax.dependent(edit.head, Role.SUBJECT) is None
    # The part that goes says nothing if it is a kind of an alternative, or a conjunct is a kind of it.
    own, is_or = words.lemma(edit.head), edit.kind.family is Family.DISJUNCT
    pairs = ((own, other) if is_or else (other, own) for other in lemmas)
    return is_alone and any(_may_be_a(lower, upper, word_class) for lower, upper in pairs)


def _may_be_a(lemma: str, other: str, word_class: str) -> bool:
    wordnet = load_wordnet()
    ours, theirs = (wordnet.senses(each, word_class)[:_LIKELY_SENSES] for each in (lemma, other))
    return lemma != other and any(wordnet.is_a(lower, upper) for lower in ours for upper in theirs)


@condition
def says_nothing_new(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    syntax = analysis.syntax
    if syntax.word(edit.span[0]) == "(" and any(
        _is_abbreviation(analysis.tokens[each].text) for each in (edit.head, edit.host)
    ):
        return True  # "full screening (FS)", "the WHO (World Health Organization)"
    return not listed("idle words").isdisjoint((syntax.words[edit.head], syntax.text(*edit.span).lower()))


def _is_abbreviation(word: str) -> bool:
    return " " not in word and any(map(str.isupper, word[1:]))


@condition
def words_in_a_mouth(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    syntax = analysis.syntax
    is_reported = any(
        "reports" in analysis.entry(verb)
        for head in (edit.head, *syntax.above(edit.head))
        for verb in (syntax.governors[head], *syntax.dependents(head, Role.ADJUNCT))
        if verb != NOWHERE and syntax.is_verb(head) and syntax.is_verb(verb)
        and (syntax.roles[head] is Role.COMPLEMENT or syntax.categories[verb].feature == "dcl")
        and not any(step.token == verb for step in mark.steps)
    )  # fmt: skip
    return is_reported and (mark.steps or edit.kind.family is Family.DISJUNCT)


@condition
def which_thing(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    syntax, before = analysis.syntax, edit.span[0] - 1
    if (
        not 0 <= edit.host < before
        or not analysis.is_noun(before)
        or syntax.determiner(before) not in listed("definites")
    ):
        return False
    is_place = syntax.objects.get(edit.head) is not None and "time" not in analysis.entry(
        syntax.objects[edit.head]
    )
    return (mark.steps and is_place) or analysis.entry(before).flags & {"time", "empty", "quantity"}


@condition
def exact_count(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    syntax = analysis.syntax
    for noun in (edit.head, *syntax.above(edit.head)) if mark.polarity is Polarity.UP else ():
        for index in syntax.dependents(noun, Role.ATTRIBUTE, Role.DETERMINER):
            if syntax.words[index][0].isdigit() and not syntax.dependents(index) and index != edit.head:
                return True
    return False


@condition
def or_heard_as_and(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    verb = analysis.syntax.verb_of(edit.head)
    if analysis.words.is_formal and (mark.polarity is Polarity.UP or not analysis.is_noun(edit.head)):
        return True  # a contract says one thing in two words
    if mark.polarity is not Polarity.UP or verb is None or mark.steps:
        return False
    return "generic" in analysis.entry(verb) or analysis.words.lemma(verb) in listed("listing verbs")


@condition
def denial_inside(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    syntax = analysis.syntax
    roles = {syntax.roles[each] for each in (edit.head, *syntax.above(edit.head)) if syntax.is_verb(each)}
    return _denies(edit, mark) and not roles <= {Role.ROOT, Role.CONJUNCT}


@condition
def denial_of_nothing(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    is_universal = not listed("universals").isdisjoint(step.operator for step in mark.passes)
    is_bare = edit.kind.endswith("_determiner") and analysis.syntax.roles[edit.head] is Role.SUBJECT
    return _denies(edit, mark) and (mark.steps or is_universal or is_bare)


def _denies(edit: Edit, mark: Mark) -> bool:
    return mark.signature.project(edit.relation) in DENIALS
