// Changing a thing, undoing that, and giving way to its file.

import { state, update, updateWork, work } from "./state.js";

const MOST_STEPS = 200;
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

let lastGesture;

// An edit that is undefined, or that the file gives anyway, is no edit.
// Changes that come with the same `gesture`, such as those of one drag, are one step to undo.
export function edit(changes, gesture = {}, id = state.picked) {
  const { edits, past, seen } = work(id);
  const entries = Object.entries({ ...edits, ...changes });
  const edited = Object.fromEntries(entries.filter(([key, value]) => value !== undefined && value !== seen[key]));
  if (same(edited, edits)) return;
  const before = gesture === lastGesture && past.length ? past : [...past, edits].slice(-MOST_STEPS);
  const cameBack = same(before.at(-1), edited);
  lastGesture = cameBack ? undefined : gesture;
  updateWork({ edits: edited, past: cameBack ? before.slice(0, -1) : before, future: [] }, id);
}

export const reset = (keys = Object.keys(work().edits)) => edit(without(keys));
export const undo = () => travel("past", "future");
export const redo = () => travel("future", "past");

function travel(from, to) {
  const { edits, [from]: source, [to]: target } = work();
  if (!source.length) return;
  lastGesture = undefined;
  update({ notice: undefined });
  updateWork({ edits: source.at(-1), [from]: source.slice(0, -1), [to]: [...target, edits] });
}

const without = (keys) => Object.fromEntries(keys.map((key) => [key, undefined]));

// The later word wins: what has changed in the file since the page last read it takes the place of an edit.
export function followFile(id, { controls, facts }) {
  const { edits, seen } = work(id);
  const given = { ...seen, ...Object.fromEntries(controls.map(({ key, value }) => [key, value])), ...facts.given };
  if (same(given, seen)) return;
  const overtaken = Object.keys(edits).filter((key) => key !== "strokes" && seen[key] !== given[key]);
  updateWork({ seen: given }, id);
  edit({ ...without(overtaken), ...withoutSavedStrokes(edits.strokes, given.strokes) }, {}, id);
  const lost = overtaken.filter((key) => edits[key] !== given[key]).map((key) => key.replace(/^set\./, ""));
  if (lost.length) update({ notice: `The file changed ${lost.join(" and ")}. Undo brings yours back.` });
}

// Strokes that were downloaded and saved over the scene are its own now.
function withoutSavedStrokes(drawn = [], saved = []) {
  const left = drawn.filter((stroke) => !saved.some((other) => same(stroke, other)));
  return left.length === drawn.length ? {} : { strokes: left.length ? left : undefined, own_sources: undefined };
}
