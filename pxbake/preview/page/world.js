// The level that is being painted, as the state holds it, and where its cells lie on the picture.

import { edit } from "./edits.js";
import { cellsOf, parseLevel, sizeOf, textOf } from "./level.js";
import { answer, updateView, work } from "./state.js";

export const ERASER = " ";
export const [LEVEL_WITH, RAISED] = ["---", "--- up"];

export const grid = () => answer().picture?.grid;
export const brushes = () => answer().picture?.brushes ?? [];
export const levelText = () => work().edits.level ?? answer().facts?.level ?? "";
export const tool = () => work().view.tool ?? "brush";

let parsed = {};
export function level() {
  if (parsed.text !== levelText()) parsed = { text: levelText(), level: parseLevel(levelText()) };
  return parsed.level;
}

export function symbol() {
  const symbols = [...brushes().flatMap((brush) => brush.symbol ?? []), ERASER];
  return symbols.includes(work().view.symbol) ? work().view.symbol : symbols[0];
}

// Where a stroke goes: the layer of that `number`, or with a `parting` a new one there, which the stroke makes.
export function target() {
  const { number, parting } = work().view.target ?? homeOf(symbol()) ?? { number: 0 };
  const count = level().layers.length;
  return parting === RAISED
    ? { number: count, parting }
    : { number: Math.min(number, parting ? count : count - 1), parting };
}

function riseOf({ number, parting }) {
  const { rises, stepUp } = grid();
  const below = rises[Math.min(number, rises.length) - 1] ?? 0;
  return parting ? below + (parting === RAISED ? stepUp : 0) : (rises[number] ?? below);
}

// The text can't hold empty cells at its right or its bottom, so the room to paint in is kept beside it.
export function room() {
  const [size, kept] = [sizeOf(level()), work().edits.room];
  return kept ? size.map((side, axis) => Math.max(side, kept[axis])) : size[0] ? size : grid().room;
}

export function editLevel(changed, newRoom, gesture) {
  const isFull = String(sizeOf(changed)) === String(newRoom);
  edit({ level: textOf(changed), room: isFull ? undefined : newRoom }, gesture);
}

// A layer that was chosen for the next stroke stays chosen.
export function chooseSymbol(chosen) {
  const home = work().view.isTargetMeant ? undefined : homeOf(chosen);
  updateView({ target: home ?? target(), symbol: chosen });
}

// The layer where a symbol is most used, or else those like it: a tree laid in the grass's layer would leave a hole.
function homeOf(chosen) {
  const brush = brushes().find((each) => each.symbol === chosen);
  if (!brush) return undefined;
  const floating = brushes().filter((each) => each.floats && each.isGround === brush.isGround);
  const alike = brush.floats ? floating.map((each) => each.symbol) : brush.among;
  const layers = level().layers.map(({ lines }) => lines.flatMap((line) => cellsOf(line)));
  for (const symbols of [[chosen], alike]) {
    const counts = layers.map((cells) => cells.filter((cell) => symbols.includes(cell)).length);
    if (Math.max(...counts) > 0) return { number: counts.indexOf(Math.max(...counts)) };
  }
  const firstRaised = grid().rises.findIndex((rise) => rise > 0);
  const number = firstRaised > 0 ? firstRaised : layers.length;
  if (!brush.floats) return { number: 0 };
  return layers[number - 1]?.length ? { number, parting: LEVEL_WITH } : { number: number - 1 };
}

export function cellAt([x, y], layer = target()) {
  const { origin, across, down } = grid();
  const [dx, dy] = [x - origin[0], y - origin[1] + riseOf(layer)];
  const area = across[0] * down[1] - across[1] * down[0];
  return [Math.floor((dx * down[1] - dy * down[0]) / area), Math.floor((dy * across[0] - dx * across[1]) / area)];
}

// The corners of a cell, or of a block of cells that starts with it.
export function outlineOf([left, top], layer = target(), [columns, rows] = [1, 1]) {
  const { origin, across, down } = grid();
  const [right, bottom] = [left + columns, top + rows];
  const corner = (column, row) => [
    origin[0] + column * across[0] + row * down[0],
    origin[1] + column * across[1] + row * down[1] - riseOf(layer),
  ];
  return [corner(left, top), corner(right, top), corner(right, bottom), corner(left, bottom)];
}
