"use strict";
// What the three views are built from.

const MOST_COMPARISONS = 250_000; // of words, in one difference

const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
const spaced = (name) => name.replaceAll("_", " ");
const note = (...content) => element("p", { class: "note" }, ...content);
const badge = (text, kind = "") => element("span", { class: `badge ${kind}` }, text);
const labelBadge = (label) => badge(label, { entailment: "holds", contradiction: "contradicts" }[label]);
const arrow = (polarity) => (Object.hasOwn(ARROWS, polarity) ? element("b", { class: polarity }, ARROWS[polarity]) : "");
const proofLink = (values, ...content) => element("a", { href: query({ view: "proof", ...values }) }, ...content);

// For each of two texts, the ranges of characters outside their longest common sequence of words.
function difference(first, second) {
  const [one, other] = [first, second].map((text) => [...text.matchAll(/[^\s.,;:!?]+/g)]);
  if (one.length * other.length > MOST_COMPARISONS) return [[], []];
  const same = (row, column) => one[row][0].toLowerCase() === other[column][0].toLowerCase();
  const common = Array.from({ length: one.length + 1 }, () => new Uint16Array(other.length + 1));
  for (let row = one.length - 1; row >= 0; row--) {
    for (let column = other.length - 1; column >= 0; column--) {
      common[row][column] = same(row, column) ? common[row + 1][column + 1] + 1 : Math.max(common[row + 1][column], common[row][column + 1]);
    }
  }
  const kept = new Set();
  for (let row = 0, column = 0; row < one.length && column < other.length;) {
    if (same(row, column)) kept.add(one[row++]).add(other[column++]);
    else if (common[row + 1][column] >= common[row][column + 1]) row++;
    else column++;
  }
  return [one, other].map((words) => words.reduce((ranges, word, index) => {
    if (kept.has(word)) return ranges;
    const start = index && !kept.has(words[index - 1]) ? ranges.pop()[0] : word.index;
    return [...ranges, [start, word.index + word[0].length]];
  }, []));
}
