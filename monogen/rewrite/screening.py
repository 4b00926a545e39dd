"""Which sentences are worth editing at all, and the form in which they are edited."""

import re

from msgspec.structs import replace

from monogen.ccg import Sentence, atom
from monogen.lexicon.inflection import indefinite_article
from monogen.natlog import Analysis, Edit, EditKind, Objection
from monogen.natlog.edit import Joined, Word
from monogen.natlog.edits.pieces import is_plural
from monogen.polarity import Relation
from monogen.rewrite.knowledge import listed
from monogen.syntax import Role

MAX_TOKENS = 60
_LONGEST_NOTE = 10  # a short sentence is often typed without its capital or its stop

_CLITIC = r"(?:[.,;:!?%)](?!\w)|n['’]t\b|['’](?:s|m|d|re|ve|ll)\b)"
_UNTIDY = re.compile(rf"^\s|\s$|\s\s|[^\S ]| {_CLITIC}")
_SPACE_BEFORE_CLITIC = re.compile(rf" (?={_CLITIC})")
_JOINS_PREVIOUS = re.compile(_CLITIC)
_NOT_PROSE = re.compile(
    r"[{}~ø_*\\|`\x00-\x08\x0b-\x1f\x7f]|<[A-Za-z/]|{%|\.\.|[!?]{2}|[:;]-?[)(]|@-@|\w,[a-z]"
)
_RAGGED = re.compile(r"[a-z]+ .*[A-Z]|[A-Z].*[\w,;]$")


def prepared(source: Sentence) -> Sentence:
    """The same words, with ordinary spacing, and the final stop at the top of the derivation."""
    sentence = _spaced(source)
    root, last = sentence.derivation, len(sentence.tokens) - 1
    if root and root.children and sentence.tokens[last].text in (".", "!") and root.children[-1].start < last:
        stop = Word(sentence.tokens[last].text, atom("."), is_clitic=True)
        lifting = Edit(
            EditKind.OTHER,
            Relation.EQUIVALENT,
            last,
            (last, last + 1),
            words=((last, None),),
            phrases=((root, Joined(root, stop)),),
        )
        sentence = replace(sentence, derivation=Analysis(sentence).after(lifting).sentence.derivation)
    return sentence


def _spaced(sentence: Sentence) -> Sentence:
    """For text that was tokenised (``do n't .``) or wrapped."""
    if not _UNTIDY.search(sentence.text):
        return sentence
    text, previous_end, tokens = "", 0, []
    for token in sentence.tokens:
        is_joined = _JOINS_PREVIOUS.match(token.text) or text.endswith(("(", "$"))
        if text and token.start > previous_end and not is_joined:
            text += " "
        word = _SPACE_BEFORE_CLITIC.sub("", " ".join(token.text.split()))
        tokens.append(replace(token, text=word, start=len(text), end=len(text) + len(word)))
        text, previous_end = text + word, token.end
    return replace(sentence, text=text, tokens=tuple(tokens))


def objection_to_sentence(analysis: Analysis) -> Objection | None:
    sentence = analysis.sentence
    if sentence.derivation is None or sentence.error:
        return Objection("no derivation", sentence.error or "the sentence could not be analysed", "")
    if len(sentence.tokens) > MAX_TOKENS:
        return Objection("too long", f"it has more than {MAX_TOKENS} tokens", "")
    syntax = analysis.syntax
    is_request = syntax.words[0] in listed("openers") or "please" in syntax.words
    if is_request or not syntax.is_statement or syntax.words[-1] == ":":
        return Objection("not declarative", "a question, request or fragment entails nothing", "")
    if stray := _NOT_PROSE.search(sentence.text):
        return Objection("not prose", "it holds markup or stray punctuation", stray[0])
    if len(sentence.tokens) > _LONGEST_NOTE and _RAGGED.match(sentence.text):
        return Objection("not prose", "it starts or ends as part of something else does", "")
    for index, word in enumerate(syntax.words[:-1]):
        if _is_misread(analysis, index):
            return Objection("odd analysis", "its words do not fit together as they were read", word)
    return None


def _is_misread(analysis: Analysis, index: int) -> bool:
    """As in a sentence with a slip, two sentences run together, or the request *Someone help me*."""
    syntax, word = analysis.syntax, analysis.syntax.words[index]
    if syntax.roles[index] is Role.LOOSE:
        return analysis.words.classes[index] in ("n", "v") or (
            word in (".", "!", "?") and index < len(syntax.words) - 2
        )
    if word in ("a", "an") and syntax.roles[index] is Role.DETERMINER:
        following = analysis.tokens[index + 1].text
        return following.islower() and following.isalpha() and indefinite_article(following) != word
    if (
        word in ("are", "were")
        and (subject := syntax.subjects.get(syntax.verb_of(index) or index)) is not None
    ):
        is_one = analysis.words.classes[subject] == "n" and not is_plural(analysis, subject)
        return is_one and analysis.entry(subject).flags.isdisjoint(("quantity", "collective"))
    if syntax.roles[index] is Role.CONJUNCT and syntax.categories[index].feature == "b":
        # In "didn't go and slept", the second verb is read as if it were "sleep".
        return analysis.words.classes[index] == "v" and word != analysis.words.lemmas[index]
    if syntax.categories[index].feature != "dcl" or syntax.subjects.get(index) != index - 1:
        return False
    if syntax.word(index - 1) in listed("objects only"):
        return True
    is_singular = (
        syntax.word(index - 1) in listed("singular subjects") or analysis.tokens[index - 1].semtag == "PER"
    )
    is_alone = syntax.dependent(index - 1, Role.CONJUNCT) is None
    return (
        is_singular
        and is_alone
        and analysis.words.classes[index] == "v"
        and analysis.words.form(index) == "VBP"
    )
