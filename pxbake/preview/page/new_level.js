// Starts a level that has no file yet: empty, or as the spec's [[land]] rules make it.

import { byId, say } from "./dom.js";
import { pick, state, updateView, watch, work } from "./state.js";
import { change, grid, level } from "./world.js";

const anySeed = () => 1 + Math.floor(Math.random() * 9999);

// Those that were started here, and that the server doesn't list until they are saved.
export function drafts() {
  const isNew = (id) => id.startsWith(state.newLevels) && !id.slice(state.newLevels.length).includes("/");
  const unlisted = (id) => work(id).edits.level !== undefined && !state.things.some((thing) => thing.id === id);
  return state.newLevels === null ? [] : Object.keys(state.work).filter((id) => unlisted(id) && isNew(id));
}

export function startNewLevel() {
  const [dialog, form] = [byId("new-level"), byId("new-level").firstElementChild];
  form.onsubmit = (event) => {
    const { name, columns, rows } = form.elements;
    const id = `${state.newLevels}${name.value.trim().replace(/\.txt$/i, "")}.txt`;
    const taken = [...state.things.map((thing) => thing.id), ...drafts()];
    if (event.submitter.value === "cancel") return;
    if (taken.some((other) => other.toLowerCase() === id.toLowerCase())) {
      event.preventDefault();
      return say(byId("new-level-problem"), `There is a ${id} already.`);
    }
    const seed = event.submitter.value === "land" ? anySeed() : undefined;
    pick(id);
    updateView({ isFromLand: Boolean(seed) });
    change({ kind: "start_over", size: [columns.valueAsNumber, rows.valueAsNumber], seed });
  };
  byId("other-land").onclick = () => change({ kind: "start_over", size: grid().cells, seed: anySeed() });
  dialog.onclose = () => say(byId("new-level-problem"), "");
  watch(
    () => [level()?.hasLand],
    (hasLand) => hasLand !== undefined && (byId("from-land").disabled = !hasLand),
  );
  watch(
    () => [Boolean(work().view.isFromLand && level()?.hasLand && work().seen.level === undefined)],
    (isFresh) => (byId("other-land").hidden = !isFresh),
  );
}

export const askForLevel = () => byId("new-level").showModal();
