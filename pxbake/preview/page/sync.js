// Keeps the server's part of the state up to date: the library, and the bake of what is picked.

import { Stopped, call, pause } from "./api.js";
import { imageAt } from "./dom.js";
import { followFile } from "./edits.js";
import { answer, isBusy, state, update, watch, work } from "./state.js";

const WATCH_MS = 100;
const FLAME_REST_MS = 150;

export async function startSync(project) {
  watch(() => [state.picked, work().edits, state.version], oneAtATime(bake));
  watch(() => [state.version], oneAtATime(list));
  for (;;) {
    await pause(WATCH_MS);
    if (!document.hidden) await lookForChanges(project);
  }
}

export async function settled() {
  while (isBusy() && !state.stopped) await pause(10);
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

async function lookForChanges(project) {
  try {
    const now = await call("version");
    if (now.project !== project) location.replace(location.pathname);
    else if (now.version !== state.version) update({ version: now.version, stopped: undefined });
  } catch (error) {
    noteStop(error);
  }
}

async function list() {
  update(await call("library"));
}

async function bake() {
  const { picked: id, version } = state;
  const { edits } = work(id);
  const { picture: last } = answer(id);
  const told = await call("show", { id, edits, held: last?.sheetId }).catch((error) => {
    if (error instanceof Stopped) throw error;
    return { error: error.message };
  });
  if (told.picture?.sheet) told.picture.image = await imageAt(told.picture.sheet);
  else if (told.picture?.sheetId) told.picture = { ...last, ...told.picture };
  // An undo may have gone back to what is on show, and this late word would take its place for a moment.
  if (answer(id).edits === work(id).edits && answer(id).version === version && edits !== work(id).edits) return;
  // A mistake shows over the thing's own last good picture, but no command or file is offered for it.
  const { controls, facts, picture, ramps } = answer(id);
  const whole = { controls, facts, picture, ramps, ...told, edits, version };
  if (told.controls) followFile(id, told);
  update({ answers: { ...state.answers, [id]: whole } });
  // A flame's own frames show a stroke as it grows, and they need the server more than its text does.
  if (told.picture?.live && isBusy()) await pause(FLAME_REST_MS);
}
