"use strict";
// Each view is a form and a function that shows its answer. The address holds the form, so any state is a link.

const views = {};
let current = null;

const formOf = (name) => byId(name).querySelector("form");
const valuesOf = (name) => Object.fromEntries([...new FormData(formOf(name))].filter(([, value]) => value));
const query = (values) => `?${new URLSearchParams(values)}`;

async function ask(path, values) {
  const response = await fetch(`/api/${path}${query(values)}`).catch(() => {
    throw new Error("monogen serve has stopped: start it again");
  });
  const answer = await response.json().catch(() => ({ error: response.statusText }));
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

// One request at a time, and then the latest state: fast typing neither queues up nor shows a stale answer.
async function refresh() {
  const name = current, view = views[name], fault = byId(name).querySelector(".fault");
  view.isStale = true;
  if (view.isBusy) return;
  view.isBusy = true;
  byId(name).setAttribute("aria-busy", true);
  while (view.isStale) {
    view.isStale = false;
    try {
      await view.show(valuesOf(name));
      fault.textContent = "";
    } catch (error) {
      view.clear();
      fault.textContent = error.message.charAt(0).toUpperCase() + error.message.slice(1);
    }
  }
  view.isBusy = false;
  byId(name).setAttribute("aria-busy", false);
}

function addressOf(name) {
  return query({ ...(name === "sentence" ? {} : { view: name }), ...valuesOf(name) });
}

function changed() {
  refresh();
  byId("copy-link").textContent = "Copy link";
  document.querySelector(`nav [data-view=${current}]`).href = addressOf(current);
  history.replaceState(null, "", addressOf(current));
}

function followAddress() {
  const values = new URLSearchParams(location.search);
  current = Object.hasOwn(views, values.get("view")) ? values.get("view") : "sentence";
  for (const link of document.querySelectorAll("nav a")) {
    byId(link.dataset.view).hidden = link.dataset.view !== current;
    if (link.dataset.view === current) link.setAttribute("aria-current", "page");
    else link.removeAttribute("aria-current");
  }
  for (const field of formOf(current).querySelectorAll("[name]")) {
    if (field.type === "checkbox") field.checked = values.has(field.name);
    else field.value = values.get(field.name) ?? "";
  }
  pointAt(null);
  formOf(current).elements[0].focus();
  changed();
}

// The two sentences, each with the words in which it differs from the other marked.
function difference(first, second) {
  const [one, other] = [first, second].map((text) => text.split(/([\s.,;:!?]+)/));
  const shorter = Math.min(one.length, other.length);
  let before = 0, after = 0;
  while (before < shorter && one[before] === other[before]) before++;
  while (before + after < shorter && one.at(-1 - after) === other.at(-1 - after)) after++;
  return [one, other].map((pieces) => {
    const middle = pieces.slice(before, pieces.length - after).join("");
    const [, lead, changedWords, trail] = middle.match(/^(\s*)(.*?)(\s*)$/s);
    return [
      pieces.slice(0, before).join("") + lead,
      changedWords && element("mark", {}, changedWords),
      trail + pieces.slice(pieces.length - after).join(""),
    ];
  });
}

const note = (text) => element("p", { class: "note" }, text);
const badge = (text, holds) => element("span", { class: holds ? "badge holds" : "badge" }, text);
const arrow = (polarity) => element("span", { class: `arrow ${polarity}` }, ARROWS[polarity] ?? "");
const proofLink = (premise, hypothesis, ...content) =>
  element("a", { href: query({ view: "proof", premise, hypothesis }) }, ...content);

function table(headings, rows) {
  const line = (tag, cells) => element("tr", {}, ...cells.map((cell) => element(tag, {}, cell)));
  const body = element("tbody", {}, ...rows.map((cells) => line("td", cells)));
  return element("div", { class: "card scrolls" }, element("table", {}, element("thead", {}, line("th", headings)), body));
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='?']");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  history.pushState(null, "", link.href);
  followAddress();
});
document.addEventListener("input", changed);
document.addEventListener("submit", (event) => event.preventDefault());
document.addEventListener("DOMContentLoaded", followAddress);
addEventListener("popstate", followAddress);
