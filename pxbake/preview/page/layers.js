// A level's layers: choosing one, starting one and removing one.

import { byId, check, chips } from "./dom.js";
import { titleOf, withoutLayer } from "./level.js";
import { updateView, watch } from "./state.js";
import { LEVEL_WITH, RAISED, editLevel, grid, level, room, target } from "./world.js";

const chosen = () => target().parting ?? target().number;

export function startLayers() {
  byId("remove-layer").onclick = remove;
  watch(() => [level().layers.map(titleOf).join("\n"), Boolean(grid()?.stepUp)], list);
  watch(() => [chosen(), level().layers.length], show);
}

function list(titles, canRise) {
  const own = level().layers.map((layer, number) => [number, `${number + 1} ${titleOf(layer)}`.trim()]);
  const choices = [...own, [LEVEL_WITH, "+ new"], ...(canRise ? [[RAISED, "+ raised"]] : [])];
  byId("layers").replaceChildren(...chips("layer", choices, chosen(), choose));
}

// A new layer lies just over the one that was chosen.
function choose(choice) {
  const { number, parting } = target();
  const isNew = choice === LEVEL_WITH || choice === RAISED;
  const picked = isNew ? { number: parting ? number : number + 1, parting: choice } : { number: choice };
  updateView({ target: picked, isTargetMeant: true });
}

function show(choice, count) {
  check(byId("layers"), choice);
  byId("remove-layer").disabled = count < 2 || Boolean(target().parting);
}

function remove() {
  const { number } = target();
  editLevel(withoutLayer(level(), number), room());
  updateView({ target: { number: Math.max(number - 1, 0) } });
}
