"""What the calculator knows about one word: its frame, its operator, and whether it tells of an episode."""

import msgspec

from monogen.ccg import Category
from monogen.polarity.context import GENERIC_BARE, GENERIC_INDEFINITE, NO_SITE, SUBJECT
from monogen.polarity.frames import Frame, Role, frame_of
from monogen.polarity.operators import Operator

PLAIN = Operator()
# The other words of "at most three" or "none of the" only hand on what the last one does.
ABSORBED = Operator(complement="up", predicate="up")


class Word(msgspec.Struct, frozen=True, gc=False):
    text: str  # lower case, in the table's spelling
    frame: Frame
    operator: Operator = PLAIN
    name: str | None = None  # of the operator
    classes: frozenset[str] = frozenset()
    is_name: bool = False
    subject_site: int = SUBJECT
    object_site: int = NO_SITE
    claims_complement: bool = False  # the "to" of "too tired to": it overrules whatever took it as argument


def silent_word(category: Category, operator: Operator, name: str | None) -> Word:
    """The unspoken word behind a change of type."""
    return Word("", frame_of(category), operator, name)


def sites(frame: Frame, operator: Operator, classes: frozenset[str]) -> tuple[int, int]:
    """Whether a verb's subject, and its objects, may be generic."""
    generic = GENERIC_BARE | GENERIC_INDEFINITE
    is_adjective = frame.category.feature == "adj"
    object_site = generic if operator.generic_object else GENERIC_BARE if is_adjective else NO_SITE
    if frame.category.feature != "dcl":  # without a tense, nothing says that it is an episode
        return SUBJECT | generic, object_site
    features = {slot.category.feature for slot in frame.complements}
    is_past = "<past>" in classes and "<modal>" not in classes
    if features & {"ng", "pt"} and operator.auxiliary:
        return SUBJECT, object_site
    is_copula = operator.copula or (operator.auxiliary and "adj" in features)
    is_located = is_copula and any(slot.role is Role.PP for slot in frame.nominals)
    if not (is_past or is_located):
        return SUBJECT | generic, object_site
    return SUBJECT | (GENERIC_BARE if is_copula or operator.generic_object else 0), object_site
