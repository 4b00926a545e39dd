"""The lexical entries that would give a sentence more marks, each as a line that is known to work."""

from collections.abc import Container, Iterable, Iterator
from functools import cache
from typing import Any

import msgspec

from monogen.ccg import Sentence, Token
from monogen.lexicon.entries import lemmas
from monogen.lexicon.entries.analogy import likeliest_lemma
from monogen.lexicon.entries.lookup import possible_lemmas
from monogen.lexicon.entries.notation import fault_in, slot_spelling
from monogen.polarity.calculator import polarize
from monogen.polarity.examples import failed_entries, unknown_steps
from monogen.polarity.marked import MarkedSentence
from monogen.polarity.marks import Lack, Polarity
from monogen.polarity.operators import Operators, load_operators, with_entries
from monogen.polarity.own_entries import OwnEntry
from monogen.readers import stream
from monogen.system.yaml_files import shipped_yaml

_ARROWED = (Polarity.UP, Polarity.DOWN)


class Suggestion(msgspec.Struct, frozen=True):
    lack: Lack  # with a true lemma
    entry: OwnEntry
    token: int  # the word that has no such entry

    @property
    def meaning(self) -> str:
        """What the entry asserts."""
        word_class, lemma, slot = self.lack
        wording = _wording()["slots"] | _wording().get(word_class, {})
        told = wording.get(slot, wording["pp"])
        frame = told["frame"].format(word=lemma, slot=slot)
        return str(_wording()["sentence"].format(frame=frame, model=told["model"]))


def lacks_over(marked: MarkedSentence, index: int) -> dict[Lack, int]:
    """The entries that a word waits for, each with its own word. None if anything else blocks it too."""
    found = {}
    for step in unknown_steps(marked.marks[index]):
        if not (lack := step.lack and _writable(step.lack, marked.tokens[step.token])):
            return {}
        found[lack] = step.token
    return found


def suggest(
    marked: MarkedSentence, operators: Operators | None = None, places: Container[int] | None = None
) -> list[Suggestion]:
    """One for each entry that some word waits for, or some word at `places`, in the sentence's order."""
    table = operators or load_operators()
    waiting = {index: lacks for index in range(len(marked.tokens)) if (lacks := lacks_over(marked, index))}
    wanted = {
        lack: token
        for index, lacks in waiting.items()
        for lack, token in lacks.items()
        if places is None or index in places
    }
    if not wanted:
        return []
    tried = polarize(marked.sentence, with_lacks_filled(table, wanted))
    found = []
    for lack, token in sorted(wanted.items(), key=lambda item: item[1]):
        gained = [index for index in waiting if lack in waiting[index] and _takes_an_arrow(tried, index)]
        if gained:
            # One that waits for no other entry, and then the last word that a reader might replace.
            shown = min(gained, key=lambda index: (len(waiting[index]), _rank(marked.tokens[index]), -index))
            end, arrow = marked.tokens[shown].end, tried.marks[shown].polarity.arrow
            example = " ".join(f"{marked.text[:end]}{arrow}{marked.text[end:]}".split())
            found.append(Suggestion(lack, _entry(lack, example), token))
    return list(_working(found, table))


def with_lacks_filled(operators: Operators | None, lacks: Iterable[Lack]) -> Operators:
    """The table as it would be with their lines pasted."""
    return with_entries(operators or load_operators(), [_entry(lack, "") for lack in lacks])


def _working(suggestions: list[Suggestion], table: Operators) -> Iterator[Suggestion]:
    """Those that pass the check that they will meet in a file, alone and beside the others."""
    parsed: dict[str, Sentence] = {}

    def parse(texts: list[str]) -> Iterator[Sentence]:
        for text in texts:
            yield parsed.get(text) or parsed.setdefault(text, next(stream.parse([text])))

    def pass_together(entries: list[OwnEntry]) -> bool:
        return not any(failed_entries(entries, with_entries(table, entries), parse, allow_idle=False))

    kept: list[OwnEntry] = []
    for suggestion in suggestions:
        if pass_together([suggestion.entry]) and (not kept or pass_together([*kept, suggestion.entry])):
            kept.append(suggestion.entry)
            yield suggestion


def _entry(lack: Lack, example: str) -> OwnEntry:
    return OwnEntry(lack.word_class, lack.lemma, (_feature(lack),), example)


def _feature(lack: Lack) -> str:
    return f"{slot_spelling(lack.slot)}=up"


def _takes_an_arrow(marked: MarkedSentence, index: int) -> bool:
    return marked.marks[index].polarity in _ARROWED and marked.tokens[index].text[-1].isalnum()


def _rank(token: Token) -> int:
    """Nouns, then verbs and adjectives, then the rest."""
    if token.category is None or token.category.is_modifier:
        return 2
    return {"n": 0, "s": 1}.get(token.category.name, 2)


def _writable(lack: Lack, token: Token) -> Lack | None:
    """Under the word's lemma. None where a misread sentence asks for nonsense: a noun's slot "which"."""
    word_class, written, _ = lack
    if fault_in(_feature(lack), ()):
        return None
    word, space, particle = written.partition(" ") if word_class == "verbs" else (written, "", "")
    if word in lemmas(word_class):
        return lack
    is_misread = token.pos and not token.pos.startswith(tuple(_wording()["tags"][word_class]))
    if is_misread or token.pos in ("NNP", "NNPS") or not word[:1].isalpha():
        return None
    return lack._replace(lemma=_lemma(word, lack, token) + space + particle)


def _lemma(word: str, lack: Lack, token: Token) -> str:
    if word != token.text.lower():  # a user's entry has given it already
        return word
    given = (token.lemma or "").lower()
    if given != word and given in possible_lemmas(word, lack.word_class):
        return given
    # A parser may leave the -ed on a verb that it does not know.
    is_bare = token.category is not None and token.category.feature == "b"
    is_plain = is_bare or token.pos in ("VB", "VBP") if lack.word_class == "verbs" else given == word
    return word if is_plain else likeliest_lemma(word, lack.word_class)


@cache
def _wording() -> dict[str, Any]:
    return dict(shipped_yaml("polarity/entry_meanings.yaml"))
