"use strict";

const PAGE = 50;
const COLUMNS = { phenomenon: "Phenomenon", operator: "Operators", steps: "Steps", edit: "Edit", split: "Split" };
const pageField = formOf("dataset").elements.page;
const pagers = [...document.querySelectorAll(".pager")];
// A row is [premise, hypothesis, ids, kind], and a kind is the [facet, value] tags that many rows share.
// `opened` is the position of the row whose proof was last shown.
const shelf = { rows: [], kinds: [], total: Infinity, opened: null };
let selection = {}, shownPage = 1;

async function loadShelf() {
  while (shelf.rows.length < shelf.total) {
    const { total, kinds, rows } = await ask("pairs", { start: shelf.rows.length });
    Object.assign(shelf, { total }, kinds.length && { kinds });
    shelf.rows.push(...rows);
    byId("count").textContent = `Loading: ${plural(shelf.rows.length, "pair")}…`;
  }
}

const tagged = (tags, facet) => tags.filter(([name]) => name === facet).map(([, value]) => value);

// The positions of the rows that pass, and how many have each label.
function select({ search: terms = "", ...filters }) {
  const search = searchFor(terms), wanted = Object.entries(filters);
  const passes = shelf.kinds.map((tags) => wanted.every(([facet, value]) => tagged(tags, facet).includes(value)));
  const labelOf = shelf.kinds.map((tags) => tagged(tags, "label")[0]);
  const positions = [], labels = new Map();
  shelf.rows.forEach(([premise, hypothesis, ids, kind], position) => {
    if (!passes[kind] || !search.finds([premise, hypothesis], ids)) return;
    positions.push(position);
    labels.set(labelOf[kind], (labels.get(labelOf[kind]) ?? 0) + 1);
  });
  return { search, positions, labels };
}

function pairRow(position, facets, search) {
  const [premise, hypothesis, ids, kind] = shelf.rows[position], tags = shelf.kinds[kind];
  const changes = difference(premise, hypothesis), idHits = search.rangesInId(ids);
  const lines = [premise, hypothesis].map((text, side) =>
    element("div", {}, ...decorated(text, { mark: search.rangesIn(text), strong: changes[side] })));
  const id = idHits.length ? element("span", { class: "note" }, ...decorated(ids, { mark: idHits })) : "";
  return element(
    "tr", position === shelf.opened ? { "aria-current": "true" } : {},
    element("td", {}, proofLink({ premise, hypothesis, row: position + 1 }, ...lines), id),
    element("td", {}, labelBadge(tagged(tags, "label")[0])),
    ...facets.map((facet) => {
      const text = spaced(tagged(tags, facet).join(", "));
      return element("td", { "data-heading": COLUMNS[facet], title: text }, element("span", {}, text));
    }),
  );
}

function pairTable(positions, search) {
  const isUsed = (facet) => positions.some((position) => tagged(shelf.kinds[shelf.rows[position][3]], facet).length);
  const facets = Object.keys(COLUMNS).filter(isUsed);
  const headings = ["Premise and hypothesis", "Label", ...facets.map((facet) => COLUMNS[facet])];
  return element("div", { class: "card" }, element(
    "table", {},
    element("thead", {}, element("tr", {}, ...headings.map((heading) => element("th", {}, heading)))),
    element("tbody", {}, ...positions.map((position) => pairRow(position, facets, search))),
  ));
}

function showPagers(pages) {
  for (const pager of pagers) {
    pager.hidden = pages === 1;
    Object.assign(pager.querySelector("input"), { value: shownPage, max: pages });
    pager.querySelector(".pages").textContent = `of ${pages.toLocaleString("en")}`;
    pager.querySelector(".previous").disabled = shownPage === 1;
    pager.querySelector(".next").disabled = shownPage === pages;
  }
}

async function turnTo(page, control) {
  pageField.value = page > 1 ? page : "";
  await changed();
  if (!control.disabled && pagers[0].contains(control)) return;
  byId("pairs").querySelector("a")?.focus({ preventScroll: true });
  scrollTo(0, 0);
}

views.dataset = {
  async show({ page, ...filters }) {
    const lists = [...formOf("dataset").querySelectorAll("select")];
    for (const list of lists) list.parentNode.hidden = list.parentNode.dataset.values < 2 && !list.value;
    await loadShelf();
    if (selection.key !== query(filters)) selection = { key: query(filters), ...select(filters) };
    const { search, positions, labels } = selection, pages = Math.ceil(positions.length / PAGE) || 1;
    const shares = [...labels].sort().map(([label, count]) => `${count.toLocaleString("en")} ${label}`);
    const lacking = lists.filter((list) => list.selectedOptions[0].matches(".absent"));
    const details = [...shares, ...lacking.map((list) => `none has the ${list.name} “${list.value}”`)].join(", ");
    byId("count").textContent = plural(positions.length, "pair") + (details && `: ${details}`);
    shownPage = Math.min(Math.max(parseInt(page) || 1, 1), pages);
    const shown = positions.slice((shownPage - 1) * PAGE, shownPage * PAGE);
    byId("pairs").replaceChildren(shown.length ? pairTable(shown, search) : "");
    showPagers(pages);
  },
  // On coming from another view, as opposed to going back.
  async resume() {
    const place = selection.positions?.indexOf(shelf.opened) ?? -1;
    if (place < 0) return;
    pageField.value = place < PAGE ? "" : Math.floor(place / PAGE) + 1;
    await changed({ replace: true });
    const link = byId("pairs").querySelector("[aria-current] a");
    link?.focus({ preventScroll: true });
    link?.scrollIntoView({ block: "center" });
  },
  clear: () => byId("pairs").replaceChildren(),
};

formOf("dataset").oninput = () => void (pageField.value = "");
for (const pager of pagers) {
  pager.querySelector(".previous").onclick = ({ target }) => turnTo(shownPage - 1, target);
  pager.querySelector(".next").onclick = ({ target }) => turnTo(shownPage + 1, target);
  pager.querySelector("input").onchange = ({ target }) => turnTo(Math.min(parseInt(target.value), target.max), target);
}
