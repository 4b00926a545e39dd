"""Chen, Bolton and Manning's (2016) items: a name of a claim is blanked, and all names become markers."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from monogen.ccg import RawText, Token
from monogen.export.premises import Hypothesis
from monogen.export.wording import wording
from monogen.pairs import ENTAILMENT, LabelledPair
from monogen.pairs.items import BLANK
from monogen.pairs.keys import digest
from monogen.pairs.questions import MARKER

_WORD = re.compile(r"@?\w+")
_LINKS = ((), ("of",), ("of", "the"))  # what may stand between the parts of one name


def is_asserted_claim(pair: LabelledPair) -> bool:
    """Not one that was edited further: "____ was born" would be true of everybody."""
    if pair.label != ENTAILMENT or "claim" not in pair.phenomena:
        return False
    proof, kinds = pair.fields.get("proof"), wording()["asserting steps"]
    is_drawn = isinstance(proof, list) and bool(proof)
    return is_drawn and all(isinstance(step, dict) and step.get("kind") in kinds for step in proof or ())


class Passage:
    """A text with a marker for each thing that it names. `seed` draws the numbers, which tell nothing."""

    def __init__(self, text: str, seed: int) -> None:
        from monogen.readers.stream import parse

        is_unfit = MARKER.search(text) or BLANK in text or re.search(_any_of("echoes"), text.lower())
        sentences = () if is_unfit else parse([RawText("", text, is_paragraph=True)])
        names = dict(name for each in sentences for name in _names(each.text, each.tokens))
        full_names = {name: _full_name(name, names) for name in names}
        drawn = sorted(set(full_names.values()), key=lambda name: digest(f"{seed} {text} {name}".encode()))
        self._markers = {name: f"@entity{drawn.index(full)}" for name, full in full_names.items()}
        longest_first = "|".join(map(re.escape, sorted(names, key=len, reverse=True))) or "(?!)"
        self._name = re.compile(rf"(?<![\w@])(?:{longest_first})(?!\w)")
        # A name that shares a word with another may be the same thing: "Ames" beside two people of that name.
        words = Counter(word for name in drawn for word in set(name.split()) if word[0].isupper())
        self._unsure = {
            self._markers[name] for name in drawn if any(words[word] > 1 for word in name.split())
        }
        self.text = "" if is_unfit else self._masked(text)

    def items(self, claim: Hypothesis) -> Iterator[dict[str, Any]]:
        """One for each name of the claim that no other name could stand in for."""
        said, choices = self._masked(claim.text), sorted(set(MARKER.findall(self.text)))
        own = MARKER.findall(said)
        rivals = set(choices).difference(own)
        if not rivals or not set(own) <= set(choices) or not self._says_once(said):
            return
        for place, answer in enumerate(own, 1):
            if own.count(answer) == 1 and answer not in self._unsure and not self._renames(answer, rivals):
                yield {
                    "id": f"{claim.id}-{place}",
                    "passage": self.text,
                    "question": re.sub(rf"{answer}\b", BLANK, said),
                    "choices": choices,
                    "answer": answer,
                }

    def _masked(self, text: str) -> str:
        return self._name.sub(lambda found: self._markers[found[0]], text)

    def _says_once(self, claim: str) -> bool:
        """Whether some word ties the claim to one place, so that the passage says it of nobody else."""
        counts = Counter(_WORD.findall(self.text.lower()))
        words = set(_WORD.findall(claim.lower())) - wording()["function words"]
        return any(counts[word] == 1 for word in words if not MARKER.match(word))

    def _renames(self, answer: str, rivals: set[str]) -> bool:
        """As "Acme (AC)", "Acme, now Orla," and "Twain was the pen name of Clemens" do."""
        gaps = (
            r" ?[,(] ?(?:\w+ ){0,3}",
            " (?:is|was|became) (?:now )?(?:the )?",
            rf"\b[^.@]*{_any_of('naming words')}[^.@]*",
        )
        gap, rival = f"(?:{'|'.join(gaps)})", "|".join(rivals)
        return bool(re.search(rf"{answer}{gap}(?:{rival})\b|(?:{rival}){gap}{answer}\b", self.text))


def _any_of(words: str) -> str:
    return rf"\b(?:{'|'.join(wording()[words])})\b"


def _names(text: str, tokens: Sequence[Token]) -> Iterator[tuple[str, bool]]:
    """Each name, and whether it is a person's."""
    runs: list[list[int]] = []
    for index, token in enumerate(tokens):
        is_named = token.semtag in wording()["tags of names"]
        if not token.text[0].isupper() or not (is_named or token.pos in ("NNP", "NNPS")):
            continue
        if runs and _goes_on(tokens[runs[-1][-1]], tokens[runs[-1][-1] + 1 : index]):
            runs[-1].append(index)
        elif is_named:
            runs.append([index])
    for run in runs:
        yield text[tokens[run[0]].start : tokens[run[-1]].end], tokens[run[-1]].semtag == "PER"


def _goes_on(last: Token, between: Sequence[Token]) -> bool:
    """*Bank of England* is one name, and *Ames of Acme* two."""
    return tuple(token.text for token in between) in (_LINKS[:1] if last.semtag == "PER" else _LINKS)


def _full_name(name: str, names: dict[str, bool]) -> str:
    """*Ames* and *Mary* are *Mary Ames*, if the passage has no other person of that name."""
    fuller = [
        other
        for other, is_person in names.items()
        if is_person and (other.endswith(f" {name}") or other.startswith(f"{name} "))
    ]
    return _full_name(fuller[0], names) if len(fuller) == 1 else name
