// Keeps both a painting and what an editor does to its file. The server merges them, cell by cell.

import { call } from "./api.js";
import { byId } from "./dom.js";
import { edit } from "./edits.js";
import { state, update, updateWork, watch, work } from "./state.js";

export function startMerging() {
  byId("keep-mine").onclick = () => updateWork({ clash: undefined });
  byId("take-theirs").onclick = () => {
    const id = state.picked;
    update({ queue: [...state.queue, { id, run: () => takeTheirs(id) }] });
  };
  watch(() => [work().clash], showClash);
}

// Where both changed a cell, `mine` has the one's and `theirs` the other's.
const merge = (id, base, mine, theirs) => call("merge", { id, version: state.version, base, mine, theirs });

// The level's file now holds `saved`. Every step of the history takes in what an editor changed, so that undo takes back
// a stroke and nothing else.
export async function followLevel(id, saved) {
  const before = work(id);
  const { edits, past, future, seen, clash } = before;
  if (saved === null || saved === seen.level) return;
  const base = seen.level ?? "";
  const textOf = (step) => step.level ?? base;
  const mine = textOf(edits);
  const painted = [...past, edits].map(textOf);
  const isDownload = painted.slice(painted.lastIndexOf(base) + 1).includes(saved);
  const isPlain = isDownload || (mine === base && !clash);
  const now = isPlain ? { mine: isDownload ? mine : saved } : await merge(id, base, mine, saved);
  const moved = async (text) => (now.mine === mine ? text : (await merge(id, mine, text, now.mine)).theirs);
  const stepOf = (text) => (text === saved ? {} : { level: text });
  const [earlier, later] = await Promise.all(
    [past, future].map(async (steps) => {
      const texts = [...(await Promise.all(steps.map(textOf).map(moved))), now.mine];
      return texts.filter((text, place) => place < steps.length && text !== texts[place + 1]).map(stepOf);
    }),
  );
  // Saving the painting over the file settles a clash.
  const theirs = clash && !isDownload ? (await merge(id, base, await withTheirs(id), saved)).theirs : now.theirs;
  const isClash = theirs !== undefined && theirs !== now.mine;
  const cells = [...((!isDownload && clash?.cells) || []), ...(now.cells ?? [])];
  if (work(id).edits !== edits) return followLevel(id, saved);
  const changes = { edits: stepOf(now.mine), past: earlier, future: later, seen: { level: saved } };
  const distinct = [...new Map(cells.map((cell) => [String(cell), cell])).values()];
  updateWork({ ...changes, clash: isClash ? { mine: now.mine, theirs, cells: distinct } : undefined }, id);
}

// The level as it is now, with the file's side of the clash.
async function withTheirs(id) {
  const { edits, seen, clash } = work(id);
  return (await merge(id, clash.mine, edits.level ?? seen.level, clash.theirs)).theirs;
}

async function takeTheirs(id) {
  if (!work(id).clash) return;
  edit({ level: await withTheirs(id) }, {}, id);
  updateWork({ clash: undefined }, id);
}

function showClash(clash) {
  byId("clash").hidden = !clash;
  const count = clash?.cells.length;
  const what = count ? `${count} of the cells that you painted, marked in blue` : "something that you changed here too";
  byId("clash-text").textContent = `The file changed ${what}. All else is merged.`;
}
