"use strict";

const ALL_TREES_UP_TO = 3; // sentences
const YIELDS_DELAY = 250; // milliseconds after the last key: drawing comes first
const EDITS_SHOWN = 3; // in each direction, until the rest are asked for
const CONTEXT = 6; // words on either side of an edit
const NARROW = 600; // pixels: with less room a tree is not cut into parts, but scrolls sideways
const LABEL_MARGIN = 8; // pixels
const UNCUT = 100_000; // pixels
const sentenceFields = formOf("sentence").elements;
const openTrees = new Map(); // by sentence, where the user has chosen
let drawn = {}, yieldsTimer = null, opener = null;

function entryLines(entries) {
  const text = entries.map(({ line }) => `${line}\n`).join(""), copy = element("button", { "aria-live": "polite" }, "Copy");
  copy.onclick = async () => {
    copy.textContent = await navigator.clipboard.writeText(text).then(() => "Copied", () => "Select it and copy it");
  };
  return [
    ...entries.map(({ meaning }) => note(`It says that ${meaning}.`)),
    element("div", { class: "paste" }, element("pre", {}, text), copy),
  ];
}

function obstacleLines({ heading, reason, advice, entries }) {
  const cause = heading ? [element("b", {}, heading), `: ${reason}.`] : [`${capitalised(reason)}.`];
  return element(
    "div", { class: "obstacle" },
    element("p", { class: "reason" }, ...cause), element("p", { class: "advice" }, advice), ...(entries.length ? entryLines(entries) : []),
  );
}

function pairList(pairs) {
  const items = pairs.map(({ premise, hypothesis, label }) => {
    const [removed, added] = difference(premise, hypothesis);
    const sentences = [element("div", {}, ...decorated(premise, { strong: removed })), element("div", {}, "→ ", ...decorated(hypothesis, { strong: added }))];
    return element("li", {}, proofLink({ premise, hypothesis }, ...sentences), labelBadge(label));
  });
  return element("details", { class: "edits offered" }, element("summary", {}, badge(`Offers ${plural(pairs.length, "pair")}`, "holds")), element("ul", {}, ...items));
}

function sentenceCard(record, sentence, isOpen) {
  const figure = element("div", { class: "figure" }), toggle = element("button", {}, "Tree");
  const setOpen = (open) => {
    figure.hidden = !open;
    toggle.setAttribute("aria-expanded", open);
  };
  setOpen(openTrees.get(record.text) ?? isOpen);
  toggle.onclick = () => {
    openTrees.set(record.text, figure.hidden);
    setOpen(figure.hidden);
    fitTrees();
  };
  const link = (name, file) => element("a", { class: "button", download: "", "data-file": file }, `Export ${name}`);
  const tools = element("div", { class: "tools" }, element("div", { class: "yield" }), toggle, link("SVG", "tree.svg"), link("LaTeX", "tree.tex"));
  return element("div", { class: "card", "data-sentence": sentence }, sentenceLine(record), tools, figure, element("div", { class: "edits claims" }));
}

// All of a card that the senses or the width change. What the user has opened stays open.
function putTree(card, record, values) {
  const figure = card.querySelector(".figure"), left = figure.querySelector(".tree")?.scrollLeft ?? 0;
  const tree = treePicture(record.tree);
  figure.replaceChildren(element("p", { class: "note sideways", hidden: "" }, "Scroll sideways, or choose a word above."), tree);
  tree.scrollLeft = left;
  tree.onscroll = () => keepLabelsInSight(tree);
  for (const link of card.querySelectorAll("[data-file]")) {
    link.href = `/${link.dataset.file}${query({ ...values, sentence: card.dataset.sentence })}`;
  }
}

function fitTrees() {
  for (const tree of byId("drawing").querySelectorAll(".tree")) {
    tree.previousSibling.hidden = tree.scrollWidth <= tree.clientWidth;
    if (!tree.previousSibling.hidden || tree.querySelector("text[transform]")) keepLabelsInSight(tree);
  }
}

// A phrase's category and mark stand in the middle of its line, which may be far out of sight. They slide along it.
function keepLabelsInSight(tree) {
  const frame = tree.getBoundingClientRect(), clamp = (value, low, high) => Math.max(low, Math.min(value, high));
  const phrases = [...tree.querySelectorAll("[data-span]")].filter((item) => spanOf(item)[1] - spanOf(item)[0] > 1);
  const shifts = phrases.map((phrase) => {
    const line = phrase.querySelector("rect").getBoundingClientRect(), half = phrase.lastChild.getBBox().width / 2 + LABEL_MARGIN;
    const middle = line.left + line.width / 2, slack = Math.max(0, line.width / 2 - half);
    return clamp(clamp(middle, frame.left + half, frame.right - half) - middle, -slack, slack);
  });
  phrases.forEach((phrase, index) => {
    for (const part of phrase.querySelectorAll("circle:nth-last-child(2), text:last-child")) part.setAttribute("transform", `translate(${shifts[index]})`);
  });
}

function claimLines(claims) {
  const items = claims.map(({ source, text, proof }) => (proof.length
    ? element("li", {}, proofLink({ premise: source.text, hypothesis: text }, text), badge(spaced(proof[0].kind)))
    : element("li", {}, element("span", {}, text), badge("the whole sentence"))));
  return items.length ? [element("h3", {}, "Claims"), element("ul", {}, ...items)] : [];
}

const toolRows = () => [...byId("drawing").querySelectorAll(".tools")];

async function showYields(text) {
  const places = [...byId("drawing").querySelectorAll(".yield")];
  const yields = await ask("yields", { text }).catch((error) => error);
  if (!places[0]?.isConnected) return;
  for (const row of toolRows()) row.style.minHeight = "";
  if (yields instanceof Error) return void (byId("summary").textContent = capitalised(yields.message));
  yields.forEach(({ pairs, obstacle }, index) => places[index].replaceChildren(...(obstacle ? [badge("No pairs"), obstacleLines(obstacle)] : [pairList(pairs)])));
  byId("drawing").querySelectorAll(".claims").forEach((list, index) => list.replaceChildren(...claimLines(yields[index].claims)));
  const fruitful = yields.filter(({ pairs }) => pairs.length).length;
  byId("summary").textContent = yields.length > 1 ? `Pairs come from ${fruitful} of ${yields.length} sentences.` : "";
  chosenItem()?.scrollIntoView({ block: "nearest" }); // these lines may have pushed it under the card
}

async function drawTrees(text, senses) {
  const values = { text, ...(senses && { senses }) }, room = byId("drawing").clientWidth - 2;
  const asked = { ...values, width: room < NARROW ? UNCUT : room };
  if (query(drawn) === query(asked)) return fitTrees();
  const records = await ask("sentences", asked);
  if (drawn.text !== text) {
    const heights = toolRows().map((row) => row.offsetHeight);
    byId("drawing").replaceChildren(...records.map((record, index) => sentenceCard(record, index, records.length <= ALL_TREES_UP_TO)));
    // Until the pairs come, so that the tree does not jump at each key.
    toolRows().forEach((row, index) => (row.style.minHeight = `${heights[index] ?? 0}px`));
    byId("summary").textContent = "";
    clearTimeout(yieldsTimer);
    yieldsTimer = setTimeout(showYields, YIELDS_DELAY, text);
  }
  drawn = asked;
  records.forEach((record, index) => putTree(byId("drawing").children[index], record, values));
  for (const item of byId("drawing").querySelectorAll("[data-span]")) item.setAttribute("role", "button");
  fitTrees();
  pointAt(null);
}

// The words around a change: the new ones marked, and those that are only deleted struck out.
function editWords(sentence, result) {
  const [removed, added] = difference(sentence, result);
  const size = (ranges) => ranges.reduce((sum, [start, end]) => sum + end - start, 0);
  const isDeletion = removed.length && size(added) <= "an".length && size(removed) > size(added) + 1;
  const [text, tag, ranges] = isDeletion ? [sentence, "del", removed] : [result, "ins", added];
  if (!ranges.length) return [text];
  const [start, end] = [ranges[0][0], ranges.at(-1)[1]];
  const before = text.slice(0, start).replace(new RegExp(`^(?:\\S+ ){2,}(?=(?:\\S+ ){${CONTEXT}}$)`), "… ");
  const after = text.slice(end).replace(new RegExp(`^((?: \\S+){${CONTEXT}})(?: \\S+){2,}$`), "$1 …");
  return [before, ...decorated(text.slice(start, end), { [tag]: ranges.map((range) => range.map((at) => at - start)) }), after];
}

function editList(relation, { edits, sentence }) {
  // Each kind has its turn before any has a second.
  const own = edits.filter((edit) => edit.relation === relation);
  const turn = (edit) => own.filter(({ kind }) => kind === edit.kind).indexOf(edit);
  const items = own.toSorted((one, other) => turn(one) - turn(other)).map(({ kind, result, entailed }) => {
    const link = proofLink({ premise: sentence, hypothesis: result }, ...editWords(sentence, result));
    link.title = `${spaced(kind)}: ${result}`;
    return element("li", {}, link, entailed ? badge("✓ entailed", "holds") : badge("not entailed"));
  });
  const [first, rest] = [items.slice(0, EDITS_SHOWN), items.slice(EDITS_SHOWN)];
  return element(
    "div", { class: "edits" },
    element("h3", {}, capitalised(spaced(relation))),
    first.length ? element("ul", {}, ...first) : note("monogen knows no safe edit in this direction."),
    rest.length ? element("details", {}, element("summary", { class: "note" }, `${rest.length} more`), element("ul", {}, ...rest)) : "",
  );
}

function senseLines({ name, gloss, above, below }) {
  const kinds = [["Above it", above], ["Below it", below]].filter(([, words]) => words.length);
  return [
    element("p", {}, element("b", {}, name), ` ${gloss}`),
    ...kinds.map(([heading, words]) => note(`${heading} in WordNet: ${words.join(", ")}`)),
  ];
}

function phraseCard(phrase) {
  const close = element("button", { class: "close" }, "Close");
  close.onclick = closePhrase;
  return element(
    "div", { class: "card padded" }, close,
    element("h2", {}, phrase.text, " ", arrow(phrase.polarity), element("span", { class: "note" }, phrase.category)),
    phrase.polarity === "unknown" ? "" : element("p", {}, phrase.why), // the obstacle says it
    ...(phrase.edits.length ? ["more_general", "more_specific"].map((relation) => editList(relation, phrase)) : []),
    phrase.obstacle ? element("div", { class: "edits" }, element("h3", {}, "No edits"), obstacleLines(phrase.obstacle)) : "",
    phrase.sense ? element("div", { class: "edits" }, element("h3", {}, "Sense"), ...senseLines(phrase.sense)) : "",
  );
}

const sentenceOf = (item) => item.closest("[data-sentence]").dataset.sentence;

async function showPhrase(text, sentence, span) {
  for (const item of byId("drawing").querySelectorAll("[data-span]")) {
    item.classList.toggle("chosen", item.dataset.span === span && sentenceOf(item) === sentence);
  }
  if (!span) {
    return byId("phrase").replaceChildren(note("Point at a word or phrase to see why it has its mark. "
      + "Click it, or reach it with Tab and the arrow keys and press Enter, to see what follows."));
  }
  const [start, end] = span.split(" ");
  if (!byId("phrase").querySelector(".card")) byId("phrase").replaceChildren(note("Looking it up…"));
  byId("phrase").replaceChildren(await ask("phrase", { text, sentence, start, end }).then(phraseCard, (error) => note(error.message)));
  chosenItem()?.scrollIntoView({ block: "nearest" });
}

// A word stands both in the line and in the tree: this is the one that the user chose.
const chosenItem = () => (opener?.isConnected && opener.matches(".chosen") ? opener : byId("drawing").querySelector(".chosen"));

// Brings a word of the line to the middle of its tree, and leaves the page where it is.
function turnTreeTo(item) {
  const tree = item.closest(".card").querySelector(".tree"), twin = tree.querySelector(`[data-span="${item.dataset.span}"]`);
  const middle = (box) => box.left + box.width / 2;
  if (twin) tree.scrollLeft += middle(twin.getBoundingClientRect()) - middle(tree.getBoundingClientRect());
}

function choose(item) {
  if (item?.matches(".word")) turnTreeTo(item);
  opener = item;
  sentenceFields.span.value = item?.dataset.span ?? "";
  sentenceFields.sentence.value = (item && +sentenceOf(item)) || "";
  changed();
}

function closePhrase() {
  if (!sentenceFields.span.value) return;
  if (byId("phrase").contains(document.activeElement)) chosenItem()?.focus({ preventScroll: true });
  choose(null);
}

views.sentence = {
  async show({ text = "", senses, sentence = "0", span }) {
    byId("examples").hidden = Boolean(text.trim());
    if (!text.trim()) return this.clear();
    byId("tools").hidden = false;
    await drawTrees(text, senses);
    await showPhrase(text, sentence, span);
  },
  clear() {
    drawn = {};
    clearTimeout(yieldsTimer);
    byId("tools").hidden = true;
    for (const id of ["drawing", "phrase"]) byId(id).replaceChildren();
  },
};

sentenceFields.text.oninput = () => void (sentenceFields.span.value = sentenceFields.sentence.value = "");
byId("drawing").onclick = ({ target }) => target.closest(".tools, .claims") || choose(target.closest("[data-span]"));
byId("drawing").onkeydown = (event) => {
  if (!["Enter", " "].includes(event.key) || !event.target.dataset.span) return;
  event.preventDefault();
  choose(event.target);
};
document.addEventListener("keydown", (event) => event.key === "Escape" && current === "sentence" && closePhrase());
byId("copy-link").onclick = async () => {
  const copied = navigator.clipboard.writeText(location.href);
  byId("copy-link").textContent = await copied.then(() => "Copied", () => "Copy it from the address bar");
};
addEventListener("resize", () => current === "sentence" && refresh());
