
// The search of both pages: whole words, "quoted phrases", prefixes as in dog*, and ids. Every term must be found.

const LETTER = String.raw`[\p{L}\p{N}\p{M}]`;
const APOSTROPHES = "['’‘ʼ´`]";
const TERM = /["“”„]([^"“”„]*)["“”„]?|[^\s"“”„]+/gu;
// "didn't" is "did" and "n't", which a tokenised file writes apart.
const PIECE = new RegExp(String.raw`n't|(?:(?!n't)${LETTER})+\*?|\S`, "giu");
const WORD = new RegExp(`^(?!n't)${LETTER}`, "iu");

function termPattern(term) {
  const pieces = [...term.normalize().replace(new RegExp(APOSTROPHES, "g"), "'").matchAll(PIECE)];
  const source = pieces.map(([piece], index) => {
    const gap = !index ? "" : WORD.test(piece) && WORD.test(pieces[index - 1][0]) ? String.raw`\s+` : String.raw`\s*`;
    if (WORD.test(piece)) return gap + piece.replace("*", `${LETTER}*`);
    return gap + piece.replace(/[\\^$.*+?()[\]{}|/]/, "\\$&").replace("'", APOSTROPHES);
  });
  // A word may be followed by "'s" or "n't", but "can" is not found in "can't", nor "s" in "Tom's".
  const before = WORD.test(pieces[0][0]) ? `(?<!${LETTER})(?!(?<=${LETTER}${APOSTROPHES})(?:[stdm]|ll|re|ve)(?!${LETTER}))` : "";
  const after = new RegExp(`(?:${LETTER}|${LETTER}\\*)$`, "u").test(term) ? `(?:(?=n${APOSTROPHES}t)|(?!${LETTER}|${APOSTROPHES}t(?!${LETTER})))` : "";
  return before + source.join("") + after;
}

function searchFor(query) {
  const terms = [...query.matchAll(TERM)].map(([bare, quoted]) => (quoted ?? bare).trim()).filter(Boolean).map((text) => {
    const pattern = termPattern(text);
    // Ids often hold a file's name, so a plain word finds only the id that it spells in full.
    const idPattern = /\d/.test(text) ? pattern : `^(?:${pattern})$`;
    return { text: new RegExp(pattern, "iu"), id: new RegExp(idPattern, "ium") };
  });
  const ranges = (place) => (text) => terms.flatMap((term) =>
    [...text.matchAll(new RegExp(term[place], `${term[place].flags}g`))].map((hit) => [hit.index, hit.index + hit[0].length]));
  return {
    finds: (texts, id) => terms.every((term) => texts.some((text) => term.text.test(text)) || term.id.test(id)),
    rangesIn: ranges("text"),
    rangesInId: ranges("id"),
  };
}
