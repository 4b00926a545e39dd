"""The ways in which the two treebanks build a determiner and its noun into a noun phrase."""

from tests.model_checker.trees import ba, coordinated, fa, lx, slash, word

ADJECTIVE = "n/n"
DEGREE = "(n/n)/(n/n)"
_SEMTAGS = {
    "a": "DIS", "some": "DIS", "any": "DIS", "no": "NOT", "neither": "NOT", "the": "DEF", "at~least": "MOR",
    "more~than": "MOR", "at~most": "LES", "fewer~than": "LES",
}  # fmt: skip


def _determiner(text, category="np/n"):
    return word(category, text, "DT", _SEMTAGS.get(text, "AND"))


def _number(text):
    return word(ADJECTIVE, text, "CD", "QUC", {"two": "2", "three": "3"}[text])


def _numeral_modifier(first, second, *, pmb, style):
    if pmb:
        return word(DEGREE, f"{first}~{second}", "JJ", _SEMTAGS.get(f"{first}~{second}", "EXC"))
    if first == "all" or style.random() < 0.3:
        return fa(word(slash(DEGREE, "/", DEGREE), first, "IN", ""), word(DEGREE, second, "RB", ""))
    if second == "than":
        return ba(
            word("s:adj\\np", first, "JJR", ""), word(slash(DEGREE, "\\", "s:adj\\np"), second, "IN", "")
        )
    return fa(word(slash(DEGREE, "/", "s:asup\\np"), first, "IN", ""), word("s:asup\\np", second, "JJS", ""))


def noun_phrase(text, noun, *, pmb, style):
    def bare(quantity):
        return lx("np", fa(quantity, noun))

    match text.split():
        case []:
            return lx("np", noun)
        case ["two" | "three"]:
            return bare(_number(text))
        case ["several" | "most" | "many" | "few"]:
            category = style.choice([ADJECTIVE, ADJECTIVE, "np/n"])
            quantity = word(
                category, text, "JJS" if text == "most" else "JJ", "QUV", "-" if text == "few" else text
            )
            return bare(quantity) if category == ADJECTIVE else fa(quantity, noun)
        case ["a", "few"]:
            if pmb and style.random() < 0.5:
                return fa(word("np/n", "a~few", "DT", "QUV"), noun)
            return fa(_determiner("a"), fa(word(ADJECTIVE, "few", "JJ", "QUV", "-"), noun))
        case ["all", "the"]:
            return fa(_determiner("all", "np/np"), fa(_determiner("the"), noun))
        case [part, "of", "the"]:
            whole, semtag = fa(_determiner("the"), noun), "NOT" if part == "none" else "AND"
            if pmb:
                return fa(word("np/pp", part, "NN", semtag), fa(word("pp/np", "of", "IN", "REL"), whole))
            head = lx("np", word("n", part, "NN", "")) if part == "none" else _determiner(part, "np")
            return ba(head, fa(word("(np\\np)/np", "of", "IN", ""), whole))
        case ["not", universal]:
            if style.random() < 0.5:
                return fa(word("np/np", "not", "RB", "NOT"), fa(_determiner(universal), noun))
            return fa(fa(word("(np/n)/(np/n)", "not", "RB", "NOT"), _determiner(universal)), noun)
        case ["exactly", number]:
            return bare(fa(word(DEGREE, "exactly", "RB", "INT"), _number(number)))
        case ["between", low, "and", high]:
            return bare(
                fa(word(DEGREE, "between", "IN", "REL"), coordinated(_number(low), "and", _number(high)))
            )
        case [first, second, number]:
            return bare(fa(_numeral_modifier(first, second, pmb=pmb, style=style), _number(number)))
    return fa(_determiner(text), noun)
