// The library: search, kinds, and a list that the arrow keys move through.

import { call } from "./api.js";
import { breakable, byId, check, chips, element } from "./dom.js";
import { askForLevel, drafts } from "./new_level.js";
import { pick, prefer, state, update, watch, work } from "./state.js";
import { showThumbnail } from "./thumbnails.js";

const KINDS = {
  material: "Materials",
  edge: "Edges",
  sprite: "Sprites",
  figure: "Figures",
  gear: "Gear",
  scene: "Flames",
  font: "Fonts",
};
const shelf = byId("shelf");
const options = new Map();
let searching;

export function startShelf() {
  const choices = [["all", "All"], ...Object.entries(KINDS)];
  byId("kinds").append(...chips("kind", choices, state.kind, (kind) => update({ kind })));
  byId("search").oninput = (event) => update({ search: event.target.value, kind: "all" });
  byId("search").onkeydown = leaveSearch;
  shelf.onkeydown = move;
  byId("fold").onclick = () => prefer({ folded: !state.preferences.folded });
  watch(() => [Boolean(state.preferences.folded)], fold);
  watch(
    () => [state.things, state.search],
    () => (searching = search()),
  );
  const listing = () => [state.things, state.found, state.kind, drafts().join()];
  watch(listing, fill);
  watch(() => [...listing(), state.picked, editedIds().join()], mark);
  watch(() => [state.things.length > 0, state.found.search, state.kind, state.picked], reveal);
}

export function startSearch() {
  prefer({ folded: false });
  byId("search").select();
}

function fold(folded) {
  byId("library").hidden = byId("fold").ariaPressed = folded;
  reveal();
}

// The server searches, as `pxbake list` does.
async function search() {
  const query = state.search.trim();
  const { ids } = query ? await call("search", { query }).catch(() => state.found) : { ids: [] };
  if (query === state.search.trim() && (query || state.found.search)) update({ found: { search: query, ids } });
}

const NEW_LEVEL = {};
const newLevel = element(
  "button",
  { id: "add-level", onclick: askForLevel },
  element("div", { className: "swatch" }, "+"),
  element("span", {}, "new level"),
);

function sections() {
  const things = state.things.filter((thing) => ["all", thing.kind].includes(state.kind));
  if (state.found.search) {
    const byName = new Map(things.map((thing) => [thing.id, thing]));
    return [["Found", state.found.ids.flatMap((id) => byName.get(id) ?? [])]];
  }
  const draft = (id) => ({ id, name: id.split("/").at(-1).slice(0, -".txt".length) });
  const levels = [...things.filter((thing) => thing.kind === "level"), ...drafts().map(draft), NEW_LEVEL];
  const builtIn = (kind) => things.filter((thing) => !thing.own && thing.kind === kind);
  return [
    ["Levels", state.newLevels !== null && state.kind === "all" ? levels : []],
    ["Yours", things.filter((thing) => thing.own && thing.kind !== "level")],
    ...Object.keys(KINDS).map((kind) => [KINDS[kind], builtIn(kind)]),
  ];
}

function fill() {
  const parts = sections()
    .filter(([, things]) => things.length)
    .flatMap(([title, things]) => [
      element("h3", { role: "presentation" }, title),
      ...things.map((thing) => (thing === NEW_LEVEL ? newLevel : option(thing))),
    ]);
  if (!parts.length && state.things.length) parts.push(element("p", {}, "Nothing matches."));
  const focused = document.activeElement;
  shelf.replaceChildren(...parts);
  if (shelf.contains(focused)) focused.focus({ preventScroll: true });
  check(byId("kinds"), state.kind);
}

function option(thing) {
  if (!options.has(thing.id)) {
    const made = element(
      "div",
      { role: "option" },
      element("div", { className: "swatch" }),
      element("span", {}, ...breakable(thing.name)),
    );
    made.dataset.id = thing.id;
    made.onclick = () => pick(thing.id);
    made.onpointerenter = async () => {
      const { description = "", tags = [] } = await call("label", { id: thing.id }).catch(() => ({}));
      made.title = [thing.id, description, tags.join(", ")].filter(Boolean).join("\n");
    };
    options.set(thing.id, made);
  }
  const made = options.get(thing.id);
  if (thing.version) showThumbnail(made.firstChild, thing);
  return made;
}

const editedIds = () => Object.keys(state.work).filter((id) => Object.keys(work(id).edits).length);
const listed = () => [...shelf.querySelectorAll("[role=option]")];

function mark() {
  const all = listed();
  const edited = editedIds();
  const stop = all.find((each) => each.dataset.id === state.picked) ?? all[0];
  for (const each of all) {
    each.ariaSelected = each.dataset.id === state.picked;
    each.tabIndex = each === stop ? 0 : -1;
    each.classList.toggle("edited", edited.includes(each.dataset.id));
  }
}

function reveal() {
  if (state.search && !shelf.contains(document.activeElement)) return shelf.scrollTo(0, 0);
  shelf.querySelector("[aria-selected=true]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

function go(target) {
  target?.focus();
  if (target) pick(target.dataset.id);
}

async function leaveSearch(event) {
  if (event.key !== "Enter" && event.key !== "ArrowDown") return;
  event.preventDefault();
  await searching;
  go(listed()[0]);
}

function move(event) {
  const all = listed();
  const here = event.target;
  const at = all.indexOf(here);
  const inColumn = (each) => each.offsetLeft <= here.offsetLeft && each.offsetTop !== here.offsetTop;
  const below = all.slice(at + 1).filter(inColumn);
  const targets = {
    ArrowLeft: all[at - 1],
    ArrowRight: all[at + 1],
    ArrowUp: all.slice(0, at).findLast(inColumn) ?? all[at - 1],
    ArrowDown: below.findLast((each) => each.offsetTop === below[0].offsetTop) ?? all[at + 1],
    Home: all[0],
    End: all.at(-1),
  };
  if (!(event.key in targets) || event.altKey) return;
  event.preventDefault();
  go(targets[event.key]);
}
