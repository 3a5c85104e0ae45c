// Keeps the work and the preferences in the browser, and shares them between its tabs.

import { state, update, watch } from "./state.js";

const SAVE_MS = 200;
const STEPS_KEPT = 20;
const FILE = "pxbake file ";

// The work on a file is kept under its whole path, so that it is found from whatever folder the preview is started in.
export function startStorage({ project, home }) {
  const prefix = `pxbake ${project} `;
  const workPrefix = `${prefix}work `;
  const keyOf = (id) => (/\.(toml|txt)$/i.test(id) ? FILE + joined(home, id) : workPrefix + id);
  const kept = () => [
    [`${prefix}preferences`, state.preferences],
    ...Object.entries(state.work).map(([id, work]) => [keyOf(id), work]),
  ];
  const saved = new Map();
  let timer;

  function load(key) {
    const value = [prefix, FILE].some((start) => key?.startsWith(start)) && JSON.parse(localStorage.getItem(key));
    if (!value) return;
    saved.set(key, value);
    if (key === `${prefix}preferences`) return update({ preferences: value });
    const id = key.startsWith(FILE) ? relative(home, key.slice(FILE.length)) : key.slice(workPrefix.length);
    if (key === keyOf(id) || !localStorage.getItem(keyOf(id))) update({ work: { ...state.work, [id]: value } });
  }

  function save() {
    timer = undefined;
    for (const [key, value] of kept().filter(([key, value]) => saved.get(key) !== value)) {
      saved.set(key, value);
      if (!store(key, value, STEPS_KEPT) && !store(key, value, 0)) {
        update({ notice: "The browser has no room to keep this. Download it before you leave the page." });
      }
    }
  }

  Object.keys(localStorage).forEach(load);
  addEventListener("storage", (event) => load(event.key));
  addEventListener("pagehide", save);
  watch(
    () => [state.work, state.preferences],
    () => (timer ??= setTimeout(save, SAVE_MS)),
  );
}

const partsOf = (path) => path.split("/").filter((part) => part && part !== ".");

function joined(home, path) {
  const climb = (parts, part) => (part === ".." ? parts.slice(0, -1) : [...parts, part]);
  return partsOf(`${home}/${path}`).reduce(climb, []).join("/");
}

function relative(home, path) {
  const [from, to] = [partsOf(home), partsOf(path)];
  const shared = [...from, undefined].findIndex((part, place) => part !== to[place]);
  return [...from.slice(shared).fill(".."), ...to.slice(shared)].join("/");
}

function store(key, value, steps) {
  const latest = (list) => list.slice(Math.max(0, list.length - steps));
  const short = value.past ? { ...value, past: latest(value.past), future: latest(value.future) } : value;
  try {
    localStorage.setItem(key, JSON.stringify(short));
    return true;
  } catch {
    return false;
  }
}
