// The page's one model. Every other module changes it through `update`, and draws from it through `watch`.
// Nothing in it is ever changed in place, so `===` tells whether a part is new.

const NO_WORK = {
  // What the user has changed, by key. Only this is sent, so that the rest follows the file.
  edits: {},
  // The edits as they were before each step, and as they were before each undo.
  past: [],
  future: [],
  // What the file gave for each key, when it was last read.
  seen: {},
  // Ways of looking and drawing, which are no steps to undo: the zoom, the tool, the layer and so on.
  // Of these, the server is told the `looks`.
  view: {},
  // Of a level, where the painting and the file both changed something: the text each way, and those cells.
  clash: undefined,
};
const NO_ANSWER = {};

export let state = {
  // Kept across reloads: the work on each thing by its id, and the preferences.
  work: {},
  preferences: { backdrop: "grey checks" },
  picked: undefined,
  // From the server: the state of the files, the library, and the last word on each thing.
  version: undefined,
  stopped: undefined,
  things: [],
  answers: {},
  // What goes before a new level's name in its id, or null with no spec.
  newLevels: null,
  // What the server has yet to do to a level, in order.
  queue: [],
  search: "",
  // The ids that fit a search, with that search.
  found: { search: "", ids: [] },
  kind: "all",
  paused: false,
  frame: 0,
  // In milliseconds, for what plays at a pace of its own.
  time: 0,
  // The cel of a figure that walks about a level, and where it is.
  walker: undefined,
  // In the picture's pixels, while it is over the picture.
  pointer: undefined,
  notice: undefined,
  flameError: undefined,
};

export const work = (id = state.picked) => state.work[id] ?? NO_WORK;
export const answer = (id = state.picked) => state.answers[id] ?? NO_ANSWER;
export const isBusy = () => !isCurrent() || state.queue.length > 0;

export function isCurrent(id = state.picked) {
  const { edits, looks, version } = answer(id);
  return edits === work(id).edits && looks === work(id).view.looks && version === state.version;
}

const watchers = [];

// Runs `effect` with the values that `select` lists: now, and whenever one of them changes.
export function watch(select, effect) {
  let last;
  const watcher = () => {
    const values = select();
    if (last?.every((value, index) => value === values[index])) return;
    last = values;
    effect(...values);
  };
  watchers.push(watcher);
  watcher();
}

export function update(changes) {
  state = { ...state, ...changes };
  for (const watcher of watchers) watcher();
}

export function updateWork(changes, id = state.picked) {
  update({ work: { ...state.work, [id]: { ...work(id), ...changes } } });
}

export const updateView = (changes, id) => updateWork({ view: { ...work(id).view, ...changes } }, id);
export const look = (changes, id) => updateView({ looks: { ...work(id).view.looks, ...changes } }, id);
export const prefer = (changes) => update({ preferences: { ...state.preferences, ...changes } });

export function pick(id) {
  if (id === state.picked) return;
  const preferences = { ...state.preferences, picked: id };
  // A walk's level may have been painted since.
  const answers = answer(id).picture?.walk
    ? { ...state.answers, [id]: { ...answer(id), version: undefined } }
    : state.answers;
  update({ picked: id, preferences, answers, frame: 0, paused: false, notice: undefined, flameError: undefined });
}
