"use strict";
// Each view is a form and a function that shows its answer. The address holds the form, so any state is a link.

const views = {};
const PAUSE = 1500; // milliseconds
let current = null, typing = null;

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
function refresh() {
  const view = views[current];
  view.isStale = true;
  return (view.work ??= showLatest(current));
}

async function showLatest(name) {
  const view = views[name], fault = byId(name).querySelector(".fault");
  byId(name).setAttribute("aria-busy", true);
  while (view.isStale) {
    view.isStale = false;
    try {
      await view.show(valuesOf(name));
      fault.textContent = "";
    } catch (error) {
      view.clear();
      fault.textContent = capitalised(error.message);
    }
  }
  view.work = null;
  byId(name).setAttribute("aria-busy", false);
}

function addressOf(name) {
  return query({ ...(name === "sentence" ? {} : { view: name }), ...valuesOf(name) });
}

// Makes the address follow the form: in a new history entry, or in the present one.
function changed({ replace = false } = {}) {
  const address = addressOf(current);
  if (replace || address === (location.search || "?")) history.replaceState(history.state, "", address);
  else enter(address);
  byId("copy-link").textContent = "Copy link";
  document.querySelector(`nav [data-view=${current}]`).href = address;
  return refresh();
}

function enter(address) {
  keepPlace();
  typing = null;
  history.pushState(null, "", address);
}

function keepPlace() {
  const link = document.activeElement.closest("main a")?.getAttribute("href");
  history.replaceState({ top: scrollY, link }, "");
}

async function followAddress() {
  const values = new URLSearchParams(location.search), place = history.state, before = current;
  current = Object.hasOwn(views, values.get("view")) ? values.get("view") : "sentence";
  for (const link of document.querySelectorAll("nav a")) {
    byId(link.dataset.view).hidden = link.dataset.view !== current;
    if (link.dataset.view === current) link.setAttribute("aria-current", "page");
    else link.removeAttribute("aria-current");
  }
  fillIn(formOf(current), values);
  pointAt(null);
  typing = null;
  if (current !== before) formOf(current).elements[0].focus({ preventScroll: true });
  if (!place) scrollTo(0, 0);
  await changed({ replace: true });
  if (!place) return current === before ? undefined : views[current].resume?.();
  const links = [...byId(current).querySelectorAll("a[href]")];
  const left = links.find((link) => link.getAttribute("href") === place.link);
  left?.closest("details")?.setAttribute("open", "");
  left?.focus({ preventScroll: true });
  scrollTo(0, place.top);
}

// Back steps over a whole sentence, and not over each key that made it.
function continuesTyping({ target: field, data }) {
  if (typing?.field !== field) return false;
  const isOneKey = Math.abs(field.value.length - typing.value.length) <= 1 && (data ?? "").length <= 1;
  const isFinished = /[.!?]\s*$/.test(typing.value) && performance.now() - typing.time > PAUSE;
  return !typing.value || (isOneKey && !isFinished);
}

document.addEventListener("input", (event) => {
  const field = event.target;
  if (!field.form) return;
  changed({ replace: continuesTyping(event) });
  if (field.matches("textarea, [type=search]")) typing = { field, value: field.value, time: performance.now() };
});
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='?']");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  link.focus({ preventScroll: true }); // Safari does not
  enter(link.href);
  followAddress();
});
document.addEventListener("submit", (event) => event.preventDefault());
document.addEventListener("DOMContentLoaded", followAddress);
addEventListener("popstate", followAddress);
addEventListener("scrollend", () => views[current]?.work || keepPlace());
history.scrollRestoration = "manual"; // the browser would scroll before the answer has come
