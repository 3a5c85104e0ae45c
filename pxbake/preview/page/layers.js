// A level's layers, for those who want them: choosing one, starting one and removing one.

import { byId, check, chips } from "./dom.js";
import { watch } from "./state.js";
import { AUTO, NEW, RAISED, change, chooseTarget, grid, level, target } from "./world.js";

const chosen = () => target().mode ?? target().layer;

export function startLayers() {
  byId("remove-layer").onclick = () => change({ kind: "remove_layer", layer: target().layer });
  watch(() => [JSON.stringify(level()?.layers ?? []), Boolean(grid()?.tops)], list);
  watch(() => [chosen(), level()?.layers.length], show);
  watch(
    () => [level()?.layers.length > 1],
    (isLayered) => (byId("layering").open ||= isLayered),
  );
}

function list(titles, canRise) {
  const own = JSON.parse(titles).map((title, number) => [number, `${number + 1} ${title}`.trim()]);
  const choices = [[AUTO, "what is clicked"], ...own, [NEW, "+ new"], ...(canRise ? [[RAISED, "+ raised"]] : [])];
  byId("layers").replaceChildren(...chips("layer", choices, chosen(), choose));
}

// A new layer lies just over the one that was chosen, or else over them all.
function choose(choice) {
  if (choice === NEW) chooseTarget({ mode: NEW, layer: target().layer ?? level().layers.length - 1 });
  else chooseTarget(typeof choice === "number" ? { layer: choice } : { mode: choice });
}

function show(choice, count) {
  check(byId("layers"), choice);
  byId("remove-layer").disabled = count < 2 || Boolean(target().mode);
}
