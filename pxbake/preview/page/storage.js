// Keeps the work and the preferences in the browser, and shares them between its tabs.

import { state, update, watch } from "./state.js";

const SAVE_MS = 200;
const STEPS_KEPT = 20;

export function startStorage(project) {
  const prefix = `pxbake ${project} `;
  const workPrefix = `${prefix}work `;
  const kept = () => [
    [`${prefix}preferences`, state.preferences],
    ...Object.entries(state.work).map(([id, work]) => [workPrefix + id, work]),
  ];
  const saved = new Map();
  let timer;

  function load(key) {
    const value = key?.startsWith(prefix) && JSON.parse(localStorage.getItem(key));
    if (!value) return;
    saved.set(key, value);
    if (key.startsWith(workPrefix)) update({ work: { ...state.work, [key.slice(workPrefix.length)]: value } });
    else update({ preferences: value });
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
