"""What must hold of a clause for a twin of it to read well. resources/rewrite/twins.yaml names these."""

from collections.abc import Callable

from monogen.lexicon.entries import entry
from monogen.lexicon.wordnet import lexnames
from monogen.natlog import Analysis
from monogen.natlog.analysis import listed as function_words
from monogen.natlog.conditions.clause_kinds import is_time
from monogen.natlog.edits.claims.keeping import needs_a_negative
from monogen.natlog.tags import tags
from monogen.rewrite.knowledge import listed, table
from monogen.rewrite.moves import Site, numeral_of
from monogen.syntax import NOWHERE, Role

FEATURES: dict[str, Callable[[Analysis, Site], object]] = {}
_RESISTING = frozenset({"positive", "comment", "frame", "frequency", "degree"})
_LONGEST_SHORT_SENTENCE = 12
_LONGEST_DENIAL = 14
_LONGEST_REPORT = 32


def feature(test: Callable[[Analysis, Site], object]) -> Callable[[Analysis, Site], object]:
    FEATURES[test.__name__] = test
    return test


def _subject(analysis: Analysis, site: Site) -> int:
    return analysis.syntax.subjects.get(site.verb, NOWHERE)


def _scope(analysis: Analysis, site: Site) -> range:
    """The words from the finite verb to the end of its phrase."""
    finite = analysis.syntax.finite(site.verb)
    return range(site.verb if finite is None else finite, analysis.syntax.span(site.verb)[1])


# The sentence


@feature
def everyday(analysis: Analysis, site: Site) -> object:
    return not analysis.words.is_formal and len(analysis.tokens) <= _LONGEST_SHORT_SENTENCE


@feature
def brief(analysis: Analysis, site: Site) -> object:
    """Nobody denies a long and detailed claim, or one that rests on a condition."""
    start, end = analysis.syntax.span(site.verb)
    is_conditional = any(
        analysis.syntax.words[each] == "if" for each in analysis.syntax.dependents(site.verb)
    )
    return (
        end - start <= _LONGEST_DENIAL
        and not is_conditional
        and (site.noun is not None or everyday(analysis, site))
    )


@feature
def main(analysis: Analysis, site: Site) -> object:
    return site.verb == analysis.syntax.root


@feature
def negative(analysis: Analysis, site: Site) -> object:
    """Another negative would be stacked on this one."""
    steps = (step for mark in analysis.marked.marks for step in mark.steps)
    is_denied = any(
        step.slot != "noun"
        and step.operator not in function_words("plain flips")
        and "down" in (step.effect, step.lean)
        for step in steps
    )
    words = analysis.syntax.words
    openers = (word.partition(" ")[0] for word in words)  # "no less than"
    return is_denied or not listed("negatives").isdisjoint(words) or "no" in openers


@feature
def licensing(analysis: Analysis, site: Site) -> object:
    """Its negative is needed, or is one of two."""
    words = analysis.syntax.words
    is_needed = not listed("needing a negative").isdisjoint((*words, analysis.words.lemma(site.verb)))
    return (
        is_needed
        or any(needs_a_negative(analysis, index) for index in range(len(words)))
        or sum(word in listed("negatives") for word in words) != 1
        or analysis.words.is_fixed(site.verb)
    )


@feature
def doubtable(analysis: Analysis, site: Site) -> object:
    return listed("resisting doubt").isdisjoint(analysis.syntax.words)


@feature
def plain(analysis: Analysis, site: Site) -> object:
    """No word of the clause itself resists a negative, or comments on the claim."""
    syntax, verb = analysis.syntax, site.verb
    adverbs = [index for index in syntax.dependents(verb, Role.ADVERB) if index > _subject(analysis, site)]
    own = [index for index in _scope(analysis, site) if _finite_verb_over(analysis, index) == verb]
    return not (
        any(analysis.entry(index).flags & _RESISTING for index in adverbs)
        or any("positive" in analysis.entry(index) for index in own if syntax.roles[index] is Role.ADVERB)
        or any(syntax.words[index] in listed("resisting a negative") for index in own)
        or analysis.words.is_fixed(verb)
    )


def _finite_verb_over(analysis: Analysis, index: int) -> int | None:
    syntax = analysis.syntax
    verbs = (head for head in (index, *syntax.above(index)) if syntax.is_verb(head))
    return next((verb for verb in verbs if syntax.finite(verb) is not None), None)


@feature
def deniable(analysis: Analysis, site: Site) -> object:
    """A negative would have one reading, and nothing else in the sentence takes the event for granted."""
    syntax, verb, scope = analysis.syntax, site.verb, _scope(analysis, site)
    adjuncts = [each for each in syntax.dependents(verb, Role.ADJUNCT) if not _is_neutral(analysis, each)]
    end = max(
        [
            verb,
            *(
                syntax.span(each)[1]
                for each in syntax.dependents(verb)
                if syntax.roles[each] is not Role.ADJUNCT
            ),
        ]
    )
    objects = syntax.dependents(verb, Role.OBJECT, Role.PREDICATE)
    coordination = syntax.coordination_of(verb)
    return (
        plain(analysis, site)
        and not adjuncts
        and (
            analysis.modal(verb) not in listed("hedging modals")
            or syntax.word(_subject(analysis, site)) == "you"
        )
        and not any(
            _subject(analysis, site) < each < verb and "manner" not in analysis.entry(each)
            for each in syntax.dependents(verb, Role.ADVERB, Role.PREPOSITIONAL)
        )
        and not (syntax.word(_subject(analysis, site)) == "it" and "that" in syntax.words[verb:])  # a cleft
        and listed("second claims").isdisjoint(syntax.words[verb:])
        and not _has_pause(analysis, range(scope.start, end))
        and (coordination is None or syntax.words[coordination.coordinator] == "or")
        and (coordination is not None or not syntax.dependents(verb, Role.CONJUNCT))
        and all(
            numeral_of(analysis, index) is None and not _is_conjoined(analysis, index) for index in objects
        )
        and listed("anaphors").isdisjoint(syntax.words[scope.stop :])
    )


def _is_conjoined(analysis: Analysis, head: int) -> bool:
    coordination = analysis.syntax.coordination_of(head)
    return coordination is not None and analysis.syntax.words[coordination.coordinator] != "or"


def _has_pause(analysis: Analysis, scope: range) -> bool:
    """Whether a comma, dash or bracket stands there, outside any list."""
    spans = [(each.parts[0][0], each.parts[-1][1]) for each in analysis.syntax.coordinations]
    pauses = (index for index in scope if analysis.syntax.words[index] in listed("pauses"))
    return not all(any(start < index < end for start, end in spans) for index in pauses)


def _is_neutral(analysis: Analysis, adjunct: int) -> bool:
    """A condition, a purpose or "he said" goes as well with the clause's negation."""
    syntax = analysis.syntax
    is_purpose = syntax.categories[adjunct].feature == "b" and syntax.word(syntax.span(adjunct)[0] - 1) != ","
    is_report = "reports" in analysis.entry(adjunct) and syntax.categories[adjunct].feature == "dcl"
    return syntax.words[adjunct] == "if" or is_report or (is_purpose and adjunct > syntax.governors[adjunct])


@feature
def report(analysis: Analysis, site: Site) -> object:
    """One clause about the world, subject first, with no figures: a claim that somebody could question."""
    syntax = analysis.syntax
    subject = syntax.dependent(syntax.root, Role.SUBJECT)
    if (
        subject is None
        or syntax.span(subject)[0]
        or syntax.words[subject] == "it"
        or len(syntax.words) > _LONGEST_REPORT
    ):
        return False
    later = syntax.dependents(syntax.root, Role.CONJUNCT)
    adjuncts = [
        each for each in syntax.dependents(syntax.root, Role.ADJUNCT) if not _is_neutral(analysis, each)
    ]
    if (
        site.verb != syntax.root
        or subject > syntax.root
        or adjuncts
        or any(syntax.dependents(each, Role.SUBJECT) for each in later)
    ):
        return False
    is_counted = any(token.pos == "CD" and len(token.text) != len("1999") for token in analysis.tokens)
    return (
        not (is_counted or "reports" in analysis.entry(syntax.root) or analysis.text[-1] != ".")
        and single(analysis, site)
        and plain(analysis, Site(syntax.root, None))
        and (given_subject(analysis, Site(syntax.root, None)) or syntax.determiner(subject) in ("a", "an"))
    )


@feature
def single(analysis: Analysis, site: Site) -> object:
    """The sentence has no aside and no second claim, which a new operator would clash with."""
    syntax = analysis.syntax
    return listed("second claims").isdisjoint(syntax.words) and not _has_pause(
        analysis, range(len(syntax.words))
    )


@feature
def asserted(analysis: Analysis, site: Site) -> object:
    """The clause is a claim or a condition, and not background that the rest of the sentence builds on."""
    syntax = analysis.syntax
    role, governor = syntax.roles[site.verb], syntax.governors[site.verb]
    return role is Role.ROOT or (role is Role.COMPLEMENT and syntax.words[governor] == "if")


# The verb


@feature
def past(analysis: Analysis, site: Site) -> object:
    return analysis.syntax.finite(site.verb) == site.verb and analysis.words.form(site.verb) == "VBD"


@feature
def deliberate(analysis: Analysis, site: Site) -> object:
    known, subject = analysis.entry(site.verb), _subject(analysis, site)
    if (
        subject == NOWHERE
        or "agentive" not in known
        or "reports" in known
        or (
            known.effects.keys() & {"infinitive", "gerund"}
            and analysis.syntax.dependents(site.verb, Role.COMPLEMENT)
        )
    ):
        return False
    return analysis.words.is_person(subject) or "collective" in analysis.entry(subject)


@feature
def timeless(analysis: Analysis, site: Site) -> object:
    """It can take *never*: an event in a simple or perfect tense, with no time of its own."""
    syntax, verb = analysis.syntax, site.verb
    if (
        analysis.words.classes[verb] != "v"
        or analysis.entry(verb).flags & {"state", "once"}
        or syntax.categories[verb].feature == "ng"
    ):
        return False
    words = range(*syntax.span(verb))
    if analysis.modal(verb) not in ("", "will", "'ll") or any(token.pos == "CD" for token in analysis.tokens):
        return False
    return not any(
        is_time(analysis, index) or "time" in entry(syntax.words[index], "adverbs")
        for index in words
        if index not in syntax.objects
    )


@feature
def repeatable(analysis: Analysis, site: Site) -> object:
    """Many people could each do it: it is not done to one given thing, and names no one's standing."""
    syntax, scope = analysis.syntax, _scope(analysis, site)
    verbs = (site.verb, *syntax.dependents(site.verb, Role.CONJUNCT))
    if any(analysis.is_noun(index) for verb in verbs for index in syntax.dependents(verb, Role.PREDICATE)):
        return False
    patient = syntax.objects.get(site.verb)
    is_given = patient is not None and (
        syntax.determiner(patient) in listed("definites") or analysis.words.classes[patient] != "n"
    )
    return (not is_given or "state" in analysis.entry(site.verb)) and "'s" not in syntax.words[
        scope.start + 1 : scope.stop
    ]


@feature
def subordinate(analysis: Analysis, site: Site) -> object:
    """It stands after *when* or the like, and tells of no one past event."""
    syntax = analysis.syntax
    governor = syntax.governors[site.verb]
    is_open = analysis.is_habit(site.verb) or syntax.word(syntax.finite(site.verb) or NOWHERE) in (
        "is",
        "are",
    )
    return (
        syntax.word(governor) in ("when", "once", "whenever", "where")
        and syntax.roles[governor] is Role.ADJUNCT
        and is_open
    )


# The subject


@feature
def given_subject(analysis: Analysis, site: Site) -> object:
    """A name, pronoun, definite or bare noun: not *a dog* or *some dogs*, which would outscope *not*."""
    syntax, subject = analysis.syntax, _subject(analysis, site)
    if subject == NOWHERE or syntax.words[subject] == "there":
        return False
    if analysis.tokens[subject].pos in tags("fronted predicates"):
        return False
    words = syntax.words[syntax.span(subject)[0] : subject + 1]
    is_quantified = not (listed("resisting a negative") | {*table("under a negative"), "any"}).isdisjoint(
        words
    )
    is_counted = numeral_of(analysis, subject) is not None or analysis.tokens[subject].pos == "CD"
    return not (is_quantified or is_counted) and syntax.determiner(subject) in ("", *listed("definites"))


@feature
def replaceable(analysis: Analysis, site: Site) -> object:
    """The subject is a person's name or pronoun, to which nothing refers back."""
    syntax, subject = analysis.syntax, _subject(analysis, site)
    if (
        subject == NOWHERE
        or syntax.dependents(subject)
        or any(index < subject for index in syntax.dependents(site.verb))
        or subject == site.noun
        or syntax.roles[subject] is not Role.SUBJECT
        or _takes_several(analysis, site.verb)
    ):
        return False
    key = "name" if analysis.tokens[subject].semtag == "PER" else syntax.words[subject]
    referring = table("referring back").get(key, "").split()
    is_modal = analysis.modal(site.verb) not in ("", "can", "could", "will")
    return referring and not is_modal and not any(word in referring for word in syntax.words[subject + 1 :])


def _takes_several(analysis: Analysis, verb: int) -> bool:
    """*Gathered*, *arrived together*."""
    is_mutual = "collective" in analysis.entry(verb) and verb not in analysis.syntax.objects
    return is_mutual or not function_words("collectives").isdisjoint(analysis.syntax.words[verb:])


@feature
def personal(analysis: Analysis, site: Site) -> object:
    """The subject is that, or a noun such as *the clerk* with no pronoun after it."""
    syntax, subject = analysis.syntax, _subject(analysis, site)
    return replaceable(analysis, site) or (
        subject == 1
        and syntax.words[0] == "the"
        and syntax.span(subject) == (0, 2)
        and analysis.words.lexname(subject) == "noun.person"
        and not analysis.modal(site.verb)
        and not _takes_several(analysis, site.verb)
        and {*" ".join(table("referring back").values()).split()}.isdisjoint(syntax.words)
    )


@feature
def indefinite_subject(analysis: Analysis, site: Site) -> object:
    subject = analysis.syntax.dependent(site.verb, Role.SUBJECT)
    return (
        subject is not None
        and indefinite(analysis, Site(site.verb, subject))
        and analysis.syntax.determiner(subject)
    )


@feature
def missable(analysis: Analysis, site: Site) -> object:
    """One might have expected some: *no patients*, *no analysis was made*. Not *no tsunami poured down*."""
    subject = _subject(analysis, site)
    if subject == NOWHERE or everyday(analysis, site):
        return subject != NOWHERE
    is_one = analysis.syntax.determiner(subject) in ("a", "an")
    return (is_one and analysis.syntax.is_passive(site.verb)) or (
        analysis.words.is_plural(subject) and analysis.words.is_person(subject)
    )


@feature
def some_subject(analysis: Analysis, site: Site) -> object:
    """*Some dogs*, *many dogs*, *most dogs*."""
    subject = _subject(analysis, site)
    words = ("some", "many", "most", "several", "all", "few", "no")
    return (
        subject != NOWHERE
        and analysis.syntax.determiner(subject) in words
        and analysis.words.is_plural(subject)
    )


# The noun phrase that holds the edit


@feature
def in_noun(analysis: Analysis, site: Site) -> object:
    return site.noun is not None


@feature
def in_subject(analysis: Analysis, site: Site) -> object:
    return site.noun is not None and site.noun == _subject(analysis, site)


@feature
def plural(analysis: Analysis, site: Site) -> object:
    return site.noun is not None and analysis.words.is_plural(site.noun)


@feature
def indefinite(analysis: Analysis, site: Site) -> object:
    """*A dog*, *some dogs*, *dogs*, as subject, object, or after *there is*."""
    syntax, noun = analysis.syntax, site.noun
    if (
        noun is None
        or analysis.words.classes[noun] != "n"
        or syntax.dependents(noun, Role.CONJUNCT, Role.APPOSITION)
    ):
        return False
    is_existential = syntax.word(_subject(analysis, site)) == "there"
    is_counted = any(not analysis.words.classes[index] for index in syntax.dependents(noun, Role.ATTRIBUTE))
    is_argument = syntax.roles[noun] in (Role.SUBJECT, Role.OBJECT) or is_existential
    is_plain = "quantity" not in analysis.entry(noun) and not analysis.words.is_fixed(noun) and not is_counted
    return is_argument and is_plain and syntax.determiner(noun) in ("", *listed("indefinite determiners"))


@feature
def possessed(analysis: Analysis, site: Site) -> object:
    """*There is a*, *has a*, *found a*: where *no* is as usual as *not … any*."""
    is_existential = analysis.syntax.word(_subject(analysis, site)) == "there"
    is_listed = analysis.words.lemma(site.verb) in listed("verbs that take no") and given_subject(
        analysis, site
    )
    return is_existential or (is_listed and not in_subject(analysis, site) and not analysis.modal(site.verb))


@feature
def single_thing(analysis: Analysis, site: Site) -> object:
    """*A book*, which is one of several that there could be."""
    noun = site.noun
    is_thing = (
        noun is not None
        and analysis.words.lexname(noun) in lexnames("concrete things")
        and analysis.syntax.roles[noun] is Role.OBJECT
    )
    is_counted = analysis.words.lemma(site.verb) in listed("verbs that count")
    return noun is not None and is_thing and is_counted and analysis.syntax.determiner(noun) in ("a", "an")


@feature
def universal(analysis: Analysis, site: Site) -> object:
    return site.noun is not None and analysis.syntax.determiner(site.noun) in ("all", "every", "each")
