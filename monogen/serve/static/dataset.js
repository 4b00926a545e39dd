"use strict";

const COLUMNS = { phenomenon: "Phenomenon", operator: "Operators", edit: "Edit", split: "Split" };
const pageField = formOf("dataset").elements.page;

function pairTable(pairs) {
  const values = (pair, facet) => pair.tags.filter(([name]) => name === facet).map(([, value]) => value).join(", ");
  const facets = Object.keys(COLUMNS).filter((facet) => pairs.some((pair) => values(pair, facet)));
  const rows = pairs.map((pair) => {
    const lines = difference(pair.premise, pair.hypothesis).map((pieces) => element("div", {}, ...pieces));
    const label = values(pair, "label") || "unlabelled";
    return [
      proofLink(pair.premise, pair.hypothesis, ...lines),
      badge(label, label === "entailment"),
      ...facets.map((facet) => values(pair, facet).replaceAll("_", " ")),
    ];
  });
  return table(["Premise and hypothesis", "Label", ...facets.map((facet) => COLUMNS[facet])], rows);
}

function pageButton(id, page, pages) {
  const button = byId(id), hadFocus = button === document.activeElement;
  button.disabled = page < 1 || page > pages;
  if (hadFocus && button.disabled) byId("pairs").querySelector("a")?.focus();
  button.onclick = () => {
    pageField.value = page;
    changed();
  };
}

views.dataset = {
  async show(filters) {
    const { total, labels, page, pages, pairs } = await ask("pairs", filters);
    const shares = Object.entries(labels).map(([label, count]) => `${count.toLocaleString("en")} ${label}`);
    byId("count").textContent = plural(total, "pair") + (total ? `: ${shares.join(", ")}` : "");
    byId("page").textContent = `Page ${page.toLocaleString("en")} of ${pages.toLocaleString("en")}`;
    byId("pairs").replaceChildren(total ? pairTable(pairs) : "");
    pageButton("previous", page - 1, pages);
    pageButton("next", page + 1, pages);
  },
  clear: () => byId("pairs").replaceChildren(),
};

formOf("dataset").oninput = () => void (pageField.value = "");
