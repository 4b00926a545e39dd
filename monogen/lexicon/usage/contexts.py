"""The company that a word keeps. The same code counts a corpus and looks a sentence up in the counts."""

from collections.abc import Iterator

from monogen.lexicon.entries import Entry, lemmas
from monogen.lexicon.forms import WordForms
from monogen.lexicon.tables import word_list
from monogen.syntax import NOWHERE, Role

SOMEONE = "someone"
Observation = tuple[str, str, str]  # a head as ``lemma.pos``, a slot, and what filled it


def noun_slots(forms: WordForms, noun: int) -> list[str]:
    """What a noun depends on: ``object eat``, ``subject bark``, ``with go to``, ``is red``..."""
    syntax, slots = forms.syntax, []
    for role, governor in syntax.uses(noun):
        if governor == NOWHERE:
            continue
        word, pos = forms.lemmas[governor], forms.classes[governor]
        if pos == "v" and role in (Role.SUBJECT, Role.OBJECT, Role.RECIPIENT):
            is_agent = role is Role.SUBJECT and not syntax.is_passive(governor)
            slots.append(f"{'subject' if is_agent else 'object'} {forms.phrasal_lemma(governor)}")
        elif role is Role.SUBJECT and pos == "a":
            slots.append(f"is {word}")
        elif role is Role.OBJECT and syntax.place(governor)[0] is Role.PREPOSITIONAL:
            slots.append(f"after {word}")
            if (head := syntax.place(governor)[1]) != NOWHERE and forms.classes[head]:
                slots.append(f"with {forms.lemmas[head]} {word}")
    return list(dict.fromkeys(slots))


def noun_contexts(forms: WordForms, noun: int) -> list[str]:
    """Its slots, and what depends on it: ``modifier red``, ``before of``."""
    phrases = forms.syntax.dependents(noun, Role.PREPOSITIONAL)
    return [
        *noun_slots(forms, noun),
        *(f"modifier {forms.words[index]}" for index in forms.describers(noun)),
        *(f"before {forms.words[index]}" for index in phrases[:1]),
    ]


def telling_slot(forms: WordForms, noun: int) -> str:
    """The word that governs a noun, if that is a content word."""
    return next((slot for slot in noun_slots(forms, noun) if not slot.startswith("after ")), "")


def filler(forms: WordForms, noun: int | None) -> str:
    """A noun phrase in a word: its noun, or *someone*. Nothing for *it* or a place's name."""
    if noun is None:
        return ""
    return SOMEONE if forms.is_person(noun) else forms.lemmas[noun] if forms.classes[noun] == "n" else ""


def verb_use(forms: WordForms, verb: int) -> str:
    """What tells one use of a verb from another: ``object dinner``, ``to school``, ``subject someone``."""
    syntax = forms.syntax
    if syntax.dependent(verb, Role.COMPLEMENT, Role.PREDICATE, Role.RECIPIENT) is not None:
        return ""
    if (patient := syntax.patient(verb)) is not None or syntax.is_passive(verb):
        slot, noun = "object", patient
    elif (preposition := complement_preposition(forms, verb)) is not None:
        slot, noun = forms.words[preposition], syntax.objects.get(preposition)
    else:
        slot, noun = "subject", syntax.subjects.get(verb)
    return f"{slot} {name}" if (name := filler(forms, noun)) else ""


def complement_preposition(forms: WordForms, verb: int) -> int | None:
    """The preposition straight after a verb that has no object."""
    syntax = forms.syntax
    following = [index for index in syntax.dependents(verb) if index > verb]
    first = next((index for index in following if syntax.roles[index] is not Role.PARTICLE), None)
    return first if first is not None and syntax.roles[first] is Role.PREPOSITIONAL else None


def is_restrictive(adjective: Entry) -> bool:
    return ("intersective" in adjective or "subsective" in adjective) and adjective.flags.isdisjoint(
        word_list("features that do not narrow")
    )


def observations(forms: WordForms) -> Iterator[Observation]:
    """All that a sentence attests. A slot such as ``adjective/object buy`` keeps the fuller context."""
    for index, pos in enumerate(forms.classes):
        if pos in _OBSERVERS and forms.syntax.place(index)[0] is not Role.ATTRIBUTE:
            lemma = forms.phrasal_lemma(index) if pos == "v" else head_lemma(forms, index)
            for slot, value in _OBSERVERS[pos](forms, index):
                yield f"{lemma}.{pos}", slot, value
            if pos == "n" and lemma.count(" ") == 1 and _is_lower_case(forms, index):
                # A parser makes one token of "malignant tumor".
                modifier, noun = lemma.split()
                found = [("adjective" if modifier in lemmas("adjectives") else "compound", modifier)]
                yield from ((f"{noun}.n", *each) for each in _within(found, telling_slot(forms, index)))


def head_lemma(forms: WordForms, index: int) -> str:
    return "person" if forms.words[index] == "people" else forms.lemmas[index]


def _of_noun(forms: WordForms, noun: int) -> Iterator[tuple[str, str]]:
    syntax, determiner, slot = forms.syntax, forms.determiner(noun), telling_slot(forms, noun)
    if forms.is_plural(noun):
        yield "as", "plural"
    elif determiner in word_list("singular determiners"):
        yield "as", "count"
    else:
        yield "as", "mass" if not determiner or determiner in word_list("mass determiners") else "either"
    for context in noun_contexts(forms, noun):
        yield "context", context
    found = [("and", head_lemma(forms, other)) for other in _conjuncts(forms, noun)]
    describers = forms.describers(noun)
    if len(describers) == 1 and _is_plain(forms, word := describers[0]) and word == noun - 1:
        if forms.classes[word] == "n":
            found.append(("compound", forms.words[word]))
        elif forms.classes[word] == "a" and _is_positive(forms, word):
            found.append(("adjective", forms.words[word]))
    phrases = syntax.dependents(noun, Role.PREPOSITIONAL)
    found += [("phrase", text) for index in phrases[:1] if (text := _phrase(forms, index))]
    yield from _within(found, slot)


def _of_verb(forms: WordForms, verb: int) -> Iterator[tuple[str, str]]:
    syntax, use = forms.syntax, verb_use(forms, verb)
    yield "use", use
    for index in syntax.dependents(verb, Role.PREPOSITIONAL):
        if index > verb and (text := _phrase(forms, index)):
            is_first = index == complement_preposition(forms, verb) and not syntax.is_passive(verb)
            alone = f"subject {filler(forms, syntax.subjects.get(verb))}"
            yield from _within([("phrase", text)], alone if is_first else use)
    for index in syntax.dependents(verb, Role.ADVERB):
        if _is_plain(forms, index) and not forms.entry(index).flags.isdisjoint(("manner", "place")):
            yield from _within([("adverb", forms.words[index])], use)
    if (patient := syntax.patient(verb)) is not None:
        for other in _conjuncts(forms, verb):
            if syntax.patient(other) == patient and not syntax.is_passive(verb):
                yield from _within([("and", forms.phrasal_lemma(other))], use)


def _of_adjective(forms: WordForms, adjective: int) -> Iterator[tuple[str, str]]:
    for index in forms.syntax.dependents(adjective, Role.ADVERB):
        if index == adjective - 1 and forms.words[index] in word_list("intensifiers"):
            yield "degree", forms.words[index]
    subject = filler(forms, forms.syntax.subjects.get(adjective))
    found = [
        ("and", forms.words[other])
        for other in _conjuncts(forms, adjective)
        if _is_plain(forms, other) and _is_positive(forms, other)
    ]
    yield from _within(found, subject)


_OBSERVERS = {"n": _of_noun, "v": _of_verb, "a": _of_adjective}


def _within(found: list[tuple[str, str]], context: str) -> Iterator[tuple[str, str]]:
    for slot, value in found:
        yield slot, value
        if context:
            yield f"{slot}/{context}", value


def _conjuncts(forms: WordForms, head: int) -> list[int]:
    """The others of its class that *and* or *or* joins it to. A noun counts only if it stands alone."""
    joined = forms.syntax.coordination_of(head)
    if joined is None or forms.words[joined.coordinator] not in word_list("plain coordinators"):
        return []
    return [
        other
        for other in joined.heads
        if forms.classes[other] == forms.classes[head]
        and forms.lemmas[other] != forms.lemmas[head]
        and (other == joined.heads[0] or not forms.describers(other))
        and forms.syntax.dependent(other, Role.PREPOSITIONAL, Role.RELATIVE) is None
    ]


def _is_plain(forms: WordForms, index: int) -> bool:
    """A word in lower case that nothing modifies."""
    is_word = forms.words[index].replace("-", "").isalpha() and _is_lower_case(forms, index)
    return is_word and all(
        forms.syntax.roles[other] in (Role.COORDINATOR, Role.LOOSE) or forms.classes[other] is None
        for other in forms.syntax.dependents(index)
        if forms.syntax.roles[other] is not Role.CONJUNCT or forms.syntax.roles[index] is Role.ATTRIBUTE
    )


def _is_lower_case(forms: WordForms, index: int) -> bool:
    text = forms.tokens[index].text
    return text[index == 0 :].islower()


def _is_positive(forms: WordForms, adjective: int) -> bool:
    token = forms.tokens[adjective]
    return not (
        token.pos in word_list("penn tags of comparison") or token.semtag in word_list("tags of comparison")
    )


def _phrase(forms: WordForms, preposition: int) -> str:
    """A short prepositional phrase that leans on nothing else: no name, number, pronoun or possessive."""
    start, end = forms.syntax.span(preposition)
    noun = forms.syntax.objects.get(preposition)
    if start != preposition or noun != end - 1 or end - start > 4 or forms.classes[end - 1] != "n":
        return ""
    if not all(forms.classes[i] or forms.words[i] in word_list("articles") for i in range(start + 1, end)):
        return ""
    text = forms.syntax.text(start, end)
    return text if text.islower() and text.replace(" ", "").replace("-", "").isalpha() else ""
