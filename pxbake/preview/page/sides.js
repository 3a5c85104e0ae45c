// A level's size: each of its sides moves out and in.

import { byId, element } from "./dom.js";
import { resized } from "./level.js";
import { watch } from "./state.js";
import { brushes, editLevel, grid, level, room } from "./world.js";

const SIDES = ["left", "right", "top", "bottom"];
const LONG_STEP = 8;

export function startSides() {
  byId("sides").append(...SIDES.map(sideButtons));
  watch(
    () => [grid()?.room.join(" × ")],
    (size) => (byId("level-size").textContent = size),
  );
}

function sideButtons(side) {
  const button = (sign, way, verb) => {
    const onclick = (event) => moveSide(side, way * (event.shiftKey ? LONG_STEP : 1));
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

// Ground runs on into the new cells, and props don't.
function moveSide(side, by) {
  const axis = Number(side === "top" || side === "bottom");
  const moved = Math.max(by, 1 - room()[axis]);
  const grounds = brushes()
    .filter((brush) => brush.isGround)
    .map((brush) => brush.symbol);
  const goesOn = (symbol) => grounds.includes(symbol);
  editLevel(resized(level(), room(), side, moved, goesOn), room().with(axis, room()[axis] + moved));
}
