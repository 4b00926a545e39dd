"use strict";
// Shared by the corpus file and the served page. A sentence's text only ever enters the page as a text node.

const ARROWS = { up: "↑", down: "↓", nonmonotone: "=", unknown: "?" };
const byId = (id) => document.getElementById(id);
const plural = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
const spanOf = (item) => item.dataset.span.split(" ").map(Number);

function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

// A value that a list lacks is added to it, so that the filter finds nothing and is not taken for "any".
function fillIn(form, values) {
  for (const field of form.querySelectorAll("[name]")) {
    const value = values.get(field.name) ?? "";
    if (field.options) {
      field.querySelector(".absent")?.remove();
      const isListed = [...field.options].some((option) => option.value === value);
      if (!isListed) field.append(element("option", { value, class: "absent" }, value));
    }
    if (field.type === "checkbox") field.checked = values.has(field.name);
    else field.value = value;
  }
}

// The text in pieces, with each tag around its own ranges: decorated("a dog", { mark: [[2, 5]] }).
function decorated(text, rangesByTag) {
  const cuts = [...new Set([0, text.length, ...Object.values(rangesByTag).flat(2)])].sort((one, other) => one - other);
  return cuts.slice(1).map((end, index) => Object.entries(rangesByTag).reduce(
    (piece, [tag, ranges]) => (ranges.some(([low, high]) => low < end && end <= high) ? element(tag, {}, piece) : piece),
    text.slice(cuts[index], end),
  ));
}

// The positions of the words that meet any of these ranges of the sentence's text.
function wordsIn(record, ranges) {
  let start = 0;
  return record.words.flatMap(([word], index) => {
    const from = record.text.indexOf(word, start), to = from + word.length;
    if (from < 0) return [];
    start = to;
    return ranges.some(([low, high]) => low < to && from < high) ? [index] : [];
  });
}

function sentenceLine(record, found = record.found) {
  const line = element("p", { class: "sentence" });
  record.words.forEach(([text, markIndex], index) => {
    const mark = record.marks[markIndex];
    if (!mark) return line.append(text, " ");
    const attributes = {
      class: `word ${mark.polarity}${found.includes(index) ? " found" : ""}`,
      "data-span": `${index} ${index + 1}`,
      "data-by": mark.by.join(" "),
      "data-why": `${text}: ${mark.why}`,
    };
    line.append(element("span", attributes, text, element("b", {}, ARROWS[mark.polarity])), " ");
  });
  if (!record.words.length) line.append(record.text);
  return withArrowKeys(line);
}

function treePicture(markup) {
  const picture = new DOMParser().parseFromString(markup, "image/svg+xml").documentElement;
  // Our tip shows at once, and on focus too; the browser's own would cover it.
  for (const title of picture.querySelectorAll("title")) {
    title.parentNode.setAttribute("data-why", title.textContent);
    title.parentNode.setAttribute("aria-label", title.textContent);
    title.remove();
  }
  return withArrowKeys(element("div", { class: "tree" }, picture));
}

// The whole container is one Tab stop. Left and right go along the words, down and up through the phrases.
function withArrowKeys(container) {
  const items = [...container.querySelectorAll("[data-span]")];
  const size = (item) => spanOf(item)[1] - spanOf(item)[0];
  const holds = (outer, inner) => spanOf(outer)[0] <= spanOf(inner)[0] && spanOf(inner)[1] <= spanOf(outer)[1];
  items.sort((one, other) => size(one) - size(other) || spanOf(one)[0] - spanOf(other)[0]);
  const setStop = (stop) => items.forEach((item) => item.setAttribute("tabindex", item === stop ? 0 : -1));
  setStop(items[0]);
  container.addEventListener("keydown", (event) => {
    const current = event.target, place = items.indexOf(current);
    if (place < 0 || event.altKey || event.metaKey) return;
    const [start, end] = spanOf(current), words = items.filter((item) => size(item) === 1);
    const before = words.findLast((item) => spanOf(item)[0] < start);
    const moves = {
      ArrowRight: words.find((item) => spanOf(item)[0] >= end),
      ArrowLeft: before && words.find((item) => holds(item, before)),
      ArrowDown: items.slice(place + 1).find((item) => holds(item, current)),
      ArrowUp: items.slice(0, place).findLast((item) => holds(current, item)),
      Home: words[0],
      End: words.at(-1),
    };
    if (!moves[event.key]) return;
    event.preventDefault();
    setStop(moves[event.key]);
    moves[event.key].focus();
  });
  return container;
}

const tip = element("div", { id: "why", role: "tooltip", hidden: "" });
let pointed = null;

function pointAt(item) {
  pointed?.removeAttribute("aria-describedby");
  for (const old of document.querySelectorAll(".pointed, .cause")) old.classList.remove("pointed", "cause");
  pointed = item?.isConnected ? item : null;
  tip.hidden = !pointed;
  if (!pointed) return;
  item.classList.add("pointed");
  item.setAttribute("aria-describedby", tip.id);
  for (const index of item.dataset.by?.split(" ").filter(Boolean) ?? []) {
    item.closest(".tree, .sentence").querySelector(`[data-span="${index} ${+index + 1}"]`)?.classList.add("cause");
  }
  tip.textContent = item.dataset.why;
  tip.style.left = 0; // so that it is measured at its full width
  const box = item.getBoundingClientRect(), room = document.documentElement.clientWidth - tip.offsetWidth - 8;
  const above = box.top - tip.offsetHeight - 6, below = box.bottom + 6;
  const fitsBelow = below + tip.offsetHeight < innerHeight;
  tip.style.left = `${Math.max(8, Math.min(box.left + (box.width - tip.offsetWidth) / 2, room))}px`;
  tip.style.top = `${fitsBelow ? below : above}px`;
}

document.body.append(tip);
for (const type of ["pointerover", "focusin"]) {
  document.addEventListener(type, (event) => pointAt(event.target.closest("[data-why]")));
}
document.addEventListener("focusout", () => pointAt(null));
document.addEventListener("scroll", () => pointAt(pointed), { capture: true, passive: true });
document.addEventListener("keydown", (event) => event.key === "Escape" && pointAt(null));
