// Keeps the server's part of the state up to date: the library, the bake of what is picked, and a level's changes.

import { Stopped, call, pause } from "./api.js";
import { decoded, unpacked, withPixels } from "./cels.js";
import { edit, followFile } from "./edits.js";
import { followLevel } from "./merging.js";
import { drafts } from "./new_level.js";
import { answer, isBusy, isCurrent, look, pick, prefer, state, update, watch, work } from "./state.js";
import { levelToWalk } from "./walk.js";

const WATCH_MS = 100;
const STROKE_REST_MS = 250;
const FLAME_REST_MS = 150;
// What the server last said of itself, and which run of it the picked thing is known to.
let server, knownTo;
// A look at the files would hold up the next step of a stroke.
let paintsUntil = 0;

export async function startSync(first) {
  server = first;
  watch(() => [state.picked, work().edits, work().view.looks, state.version, state.queue], oneAtATime(catchUp));
  watch(() => [state.version], oneAtATime(list));
  for (;;) {
    await pause(WATCH_MS);
    if (!document.hidden && performance.now() > paintsUntil) await lookForChanges();
  }
}

export async function settled() {
  while (isBusy() && !state.stopped) await pause(10);
}

export function requestAbout(id) {
  const { edits, view } = work(id);
  const [level, { version }] = [view.looks?.isWalking && levelToWalk(), state];
  const walk = level ? { id: level, edits: work(level).edits, version } : undefined;
  return { id, edits, looks: { ...view.looks, walk }, version, held: answer(id).picture?.sheetId };
}

// A slider that moves faster than the bakes skips to its newest value.
function oneAtATime(job) {
  let running = false;
  let wanted = false;
  return async () => {
    wanted = true;
    if (running) return;
    running = true;
    while (wanted) {
      wanted = false;
      if (state.version) await job().catch(noteStop);
    }
    running = false;
  };
}

// With no version, the server's next answer is a change, and everything is asked for again.
function noteStop(error) {
  update({ version: undefined, stopped: error.message });
}

async function lookForChanges() {
  try {
    const now = await call("version");
    if (now.project !== server.project) return location.replace(location.pathname);
    server = now;
    if (now.version !== state.version) update({ version: now.version, stopped: undefined });
  } catch (error) {
    noteStop(error);
  }
}

// A server that was started with another file may not have what is picked.
async function list() {
  const { run, start } = server;
  update(await call("library"));
  const id = state.picked;
  if (run !== knownTo && !state.things.some((thing) => thing.id === id) && !drafts().includes(id)) {
    pick(start ?? "stone");
    const hasWork = Object.keys(work(id).edits).length > 0;
    if (hasWork) update({ notice: `Your work on ${id} is kept. To go on with it, start the preview with that file.` });
  }
  knownTo = run;
}

// A level's changes go first, in their order; but none is laid over a file that the page hasn't taken in.
async function catchUp() {
  const [step] = state.queue;
  if (!step) return isCurrent() ? undefined : bake(state.picked);
  if (answer(step.id).version !== state.version) await bake(step.id);
  try {
    await (step.run ? step.run() : applyChange(step));
  } catch (error) {
    if (error instanceof Stopped) throw error;
    update({ notice: error.message });
  }
  update({ queue: state.queue.filter((each) => each !== step) });
}

// With no `what`, the gesture is taken back.
async function applyChange({ id, what, gesture }) {
  const { edits, seen, view } = work(id);
  if (!gesture.before || gesture.file !== seen.level) Object.assign(gesture, { before: edits, file: seen.level });
  if (!what) return edit({ level: gesture.before.level }, gesture, id);
  const request = { ...requestAbout(id), edits: gesture.before, change: what };
  if (what.path?.length > 1) paintsUntil = performance.now() + STROKE_REST_MS;
  const { level, picked, shown } = await call("change", request);
  const told = await withCels(shown, id);
  const isAsAsked = work(id).view.looks === view.looks;
  edit({ level }, gesture, id);
  if (picked) look({ picked }, id);
  if (isAsAsked) keep(id, told, { edits: work(id).edits, looks: work(id).view.looks, version: request.version });
}

async function bake(id) {
  const asked = { edits: work(id).edits, looks: work(id).view.looks, version: state.version };
  const unlessStopped = (error) => (error instanceof Stopped ? Promise.reject(error) : { error: error.message });
  const told = await withCels(await call("show", requestAbout(id)).catch(unlessStopped), id);
  // An undo may have gone back to what is on show, and this late word would take its place for a moment.
  if (isCurrent(id)) return;
  // While the spec or the file is broken, the painting waits to be merged.
  if (told.facts?.level) Object.assign(told, await followLevel(id, told.facts.level.saved).catch(unlessStopped));
  else if (told.controls) followFile(id, told);
  if (told.facts?.level && state.preferences.level !== id) prefer({ level: id });
  keep(id, told, asked);
  // A flame's own frames show a stroke as it grows, and they need the server more than its text does.
  if (told.picture?.live && isBusy()) await pause(FLAME_REST_MS);
}

async function withCels(told, id) {
  let { picture } = told;
  if (!picture) return told;
  const { tiles, brushes } = answer(id).picture ?? {};
  picture = picture.sheet ? await withPixels(picture) : picture.sheetId ? { tiles, brushes, ...picture } : picture;
  if (picture.places) picture.places = new Int32Array(decoded(picture.places));
  if (picture.walk) {
    picture.walker = await withPixels(picture.walker);
    picture.walk.walls = new Uint8Array(await unpacked(picture.walk.walls));
  }
  return { ...told, picture };
}

// A mistake shows over the thing's own last good picture, but no command is offered for it.
function keep(id, told, asked) {
  const { controls, facts, picture, ramps } = answer(id);
  update({ answers: { ...state.answers, [id]: { controls, facts, picture, ramps, ...told, ...asked } } });
}
