// A level's size: each of its sides moves out and in.

import { byId, element } from "./dom.js";
import { watch } from "./state.js";
import { change, grid } from "./world.js";

const SIDES = ["left", "right", "top", "bottom"];
const LONG_STEP = 8;

export function startSides() {
  byId("sides").append(...SIDES.map(sideButtons));
  watch(
    () => [grid()?.cells.join(" × ")],
    (size) => (byId("level-size").textContent = size),
  );
}

function sideButtons(side) {
  const button = (sign, way, verb) => {
    const onclick = (event) => change({ kind: "resize", side, by: way * (event.shiftKey ? LONG_STEP : 1) });
    const ariaLabel = `${verb} at the ${side}`;
    return element("button", { onclick, ariaLabel, title: `${ariaLabel}: a cell, or ${LONG_STEP} with Shift` }, sign);
  };
  return element(
    "div",
    { className: "cluster" },
    element("span", {}, side),
    button("−", -1, "Cut"),
    button("+", 1, "Add"),
  );
}
