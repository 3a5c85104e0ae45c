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

export const reset = (keys) => edit(without(keys));
export const undo = () => inTurn((id) => travel("past", "future", id));
export const redo = () => inTurn((id) => travel("future", "past", id));

export function resetAll() {
  inTurn((id) => {
    edit(without(Object.keys(work(id).edits)), {}, id);
    updateWork({ clash: undefined }, id);
  });
}

// After any stroke that the server has yet to lay.
function inTurn(act) {
  const id = state.picked;
  if (state.queue.length && !state.stopped) update({ queue: [...state.queue, { id, run: () => act(id) }] });
  else act(id);
}

function travel(from, to, id) {
  const { edits, [from]: source, [to]: target } = work(id);
  if (!source.length) return;
  lastGesture = undefined;
  update({ notice: undefined });
  updateWork({ edits: source.at(-1), [from]: source.slice(0, -1), [to]: [...target, edits] }, id);
}

const without = (keys) => Object.fromEntries(keys.map((key) => [key, undefined]));

// The later word wins: what has changed in the file since the page last read it takes the place of an edit.
export function followFile(id, { controls, facts }) {
  const { edits, seen } = work(id);
  const given = {
    ...seen,
    ...Object.fromEntries(controls.map(({ key, value }) => [key, value])),
    strokes: facts.strokes,
  };
  if (same(given, seen)) return;
  const overtaken = Object.keys(edits).filter((key) => key !== "strokes" && seen[key] !== given[key]);
  updateWork({ seen: given }, id);
  forgetSavedStrokes(
    id,
    (given.strokes ?? []).filter((points) => !seen.strokes?.some((old) => same(old, points))),
  );
  edit(without(overtaken), {}, id);
  const lost = overtaken.filter((key) => edits[key] !== given[key]).map((key) => key.replace(/^set\./, ""));
  if (lost.length) update({ notice: `The file changed ${lost.join(" and ")}. Undo brings yours back.` });
}

// Strokes that were pasted or saved into the scene are its own now, at whatever width, and even if a few of their points
// were moved. No undo may bring them back to burn twice.
function forgetSavedStrokes(id, added) {
  const saved = added.map((points) => new Set(points.map(String)));
  const isSaved = ({ points }) =>
    saved.some((own) => 2 * points.filter((at) => own.has(String(at))).length >= points.length);
  const { edits, past, future } = work(id);
  if (!edits.strokes?.some(isSaved)) return;
  const cleared = ({ strokes = [], own_sources, ...rest }) => {
    const left = strokes.filter((stroke) => !isSaved(stroke));
    return left.length ? { ...rest, strokes: left } : rest;
  };
  const distinct = (steps) => steps.filter((step, place) => !same(step, steps[place + 1] ?? cleared(edits)));
  updateWork({ edits: cleared(edits), past: distinct(past.map(cleared)), future: distinct(future.map(cleared)) }, id);
}
