// A figure walks about a level, by the arrow keys. Its `place` is in pixels of the picture; on an isometric map, in cells.

import { frameAt } from "./cels.js";
import { byId, whileRefreshing } from "./dom.js";
import { canvas, keepInView, pointOf } from "./stage.js";
import { answer, look, state, update, watch, work } from "./state.js";
import { cellAt, grid, pointAt, topOf } from "./world.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const FACINGS = ["right", "down_right", "down", "down_left", "left", "up_left", "up", "up_right"];
const [ONE_WAY, SOLID] = [1, 2];
// In pixels and seconds, before the spec's scale.
const [SPEED, SIDE_SPEED, JUMP, GRAVITY, STEP_UP, HEIGHT] = [44, 64, 270, 640, 2, 14];
// On an isometric map, in cells.
const [CELLS_A_SECOND, REACH] = [2.2, 0.25];
const TIP = "The arrow keys walk, and up jumps in a side view. A click puts it there.";

const held = new Set();
const walk = () => answer().picture?.walk;
const walker = () => answer().picture.walker;
let body;

// The level that was last open, or else the first.
export function levelToWalk() {
  const levels = state.things.filter((thing) => thing.kind === "level").map((thing) => thing.id);
  const last = state.preferences.level;
  return levels.includes(last) || (levels.length && work(last ?? "").edits.level) ? last : levels[0];
}

export function startWalk() {
  const button = byId("walk");
  button.onclick = () => look({ isWalking: !work().view.looks?.isWalking });
  watch(
    () => [answer().facts?.isFigure, levelToWalk(), Boolean(work().view.looks?.isWalking)],
    (isFigure, level, isWalking) => {
      byId("walking").hidden = !isFigure;
      button.disabled = !level && !isWalking;
      button.textContent = isWalking ? "Back to its poses" : `Walk about ${level?.split("/").at(-1) ?? "a level"}`;
      byId("walk-tip").textContent = !level ? "To walk, start the preview with a spec." : isWalking ? TIP : "";
    },
  );
  addEventListener("keydown", press, true);
  addEventListener("keyup", (event) => held.delete(event.key));
  addEventListener("blur", () => held.clear());
  canvas.addEventListener("pointerdown", (event) => walk() && !event.button && arrive(cellAt(pointOf(event), {})));
  watch(
    () => [walk(), walk() && `${levelToWalk()} ${grid().cells}`],
    (stage, where) => {
      if (stage && (where !== body?.where || isBlocked(body.place))) arrive(stage.start);
    },
  );
  watch(() => [walk()], whileRefreshing(walk, tick));
}

function press(event) {
  if (!walk() || !(event.key in ARROWS) || event.target.matches("select, [type=text], [type=search]")) return;
  event.preventDefault();
  event.stopPropagation();
  held.add(event.key);
}

// In the nearest cell that has room.
function arrive([column, row]) {
  const [columns, rows] = grid().cells;
  const cells = Array.from({ length: columns * rows }, (_, number) => [number % columns, Math.floor(number / columns)]);
  const distance = ([x, y]) => Math.hypot(x - column, y - row);
  const placeOf = ([x, y]) => (grid().tops ? [x + 0.5, y + 0.5] : pointAt([x + 0.5, y + (walk().falls ? 1 : 0.6)]));
  const free = cells.sort((one, other) => distance(one) - distance(other)).find((cell) => !isBlocked(placeOf(cell)));
  const where = `${levelToWalk()} ${grid().cells}`;
  body = { where, place: placeOf(free ?? [column, row]), heading: [0, 1], fall: 0, sunk: 0, gait: "idle", since: 0 };
}

// Past the border is solid, except above a side view, and below it, where one falls out.
function wallIn(left, top, width, height) {
  const { walls, wallsSize, falls } = walk();
  const [first, last] = [Math.floor(left), Math.ceil(left + width)];
  if (first < 0 || last > wallsSize[0] || (!falls && (top < 0 || top + height > wallsSize[1]))) return SOLID;
  let worst = 0;
  for (let y = Math.max(Math.floor(top), 0); y < Math.min(top + height, wallsSize[1]); y++) {
    for (let x = first; x < last; x++) worst = Math.max(worst, walls[y * wallsSize[0] + x]);
  }
  return worst;
}

function isBlocked([x, y]) {
  const {
    footprint: [width, depth],
    scale,
  } = walker();
  if (grid().tops) return wallIn(x - REACH, y - REACH, 2 * REACH, 2 * REACH) === SOLID;
  const [top, height] = walk().falls ? [y - HEIGHT * scale, HEIGHT * scale] : [y - depth / 2, depth];
  return wallIn(x - width / 2, top, width, height) === SOLID;
}

// Each axis by itself, so that it slides along a wall. On an isometric map it climbs one block at a time.
function stroll(way, seconds) {
  const speed = (grid().tops ? CELLS_A_SECOND : SPEED * walker().scale) / (Math.hypot(...way) || 1);
  const heightAt = (place) => topOf(place.map(Math.floor));
  for (const axis of [0, 1]) {
    const to = body.place.with(axis, body.place[axis] + way[axis] * speed * seconds);
    if (!isBlocked(to) && heightAt(to) - heightAt(body.place) <= walk().step) body.place = to;
  }
  return way[0] || way[1] ? "walk" : "idle";
}

// Its feet are on a whole pixel, and `body.sunk` is how far it has fallen since the last.
function leap([across, down], seconds) {
  const {
    footprint: [width],
    scale,
  } = walker();
  const under = ([x, y]) => wallIn(x - width / 2, y, width, 1);
  const stands = (place) =>
    under(place) === SOLID || (under(place) === ONE_WAY && down <= 0 && !under([place[0], place[1] - 1]));
  const wasStanding = body.fall >= 0 && stands(body.place);
  const x = body.place[0] + across * SIDE_SPEED * scale * seconds;
  const reach = STEP_UP * scale + Math.ceil(Math.abs(x - body.place[0]));
  const steps = Array.from({ length: reach + 1 }, (_, step) => step);
  const ahead = steps.map((step) => [x, body.place[1] - step]).find((place) => !isBlocked(place));
  const below = ahead && wasStanding && steps.map((step) => [x, ahead[1] + step]).find(stands);
  body.place = below || ahead || body.place;

  body.fall = wasStanding && down < 0 ? -JUMP * scale : body.fall + GRAVITY * scale * seconds;
  for (body.sunk += body.fall * seconds; Math.abs(body.sunk) >= 1; body.sunk -= Math.sign(body.sunk)) {
    const next = [body.place[0], body.place[1] + Math.sign(body.sunk)];
    if (body.sunk > 0 ? stands(body.place) : isBlocked(next)) [body.fall, body.sunk] = [0, 0];
    else body.place = next;
  }
  if (body.place[1] > walk().wallsSize[1] + 2 * HEIGHT * scale) arrive(walk().start);
  return body.fall < 0 || !stands(body.place) ? "jump" : across ? "walk" : "idle";
}

function tick(now, elapsed) {
  const seconds = Math.min(elapsed, 50) / 1000;
  const way = [0, 1].map((axis) => [...held].reduce((total, key) => total + ARROWS[key][axis], 0));
  const gait = (walk().falls ? leap : stroll)(way, seconds);
  const [from, to] = [pointAt([0, 0]), pointAt(walk().falls ? [way[0], 0] : way)];
  if (String(from) !== String(to)) body.heading = [to[0] - from[0], to[1] - from[1]];
  if (gait !== body.gait) Object.assign(body, { gait, since: now });
  pose(now - body.since);
}

function pose(milliseconds) {
  const { gaits, tiles, anchor } = walker();
  const nearness = (facing) => {
    const angle = (FACINGS.indexOf(facing) * Math.PI) / 4;
    // Between two, the side view wins.
    return 1.01 * Math.cos(angle) * body.heading[0] + Math.sin(angle) * body.heading[1];
  };
  const [facing] = Object.keys(gaits[body.gait]).sort((one, other) => nearness(other) - nearness(one));
  const tile = tiles[gaits[body.gait][facing]];
  const { frames, fps, loop } = tile.timing;
  const isOver = !loop && (milliseconds * fps) / 1000 >= frames;
  const frame = isOver ? frames - 1 : frameAt(tile.timing, [Math.floor(milliseconds), 1000]);
  const cell = body.place.map(Math.floor);
  const foot = (grid().tops ? pointAt(body.place, topOf(cell)) : body.place).map(Math.round);
  const depth = grid().tops ? depthAmongBlocks(cell) : foot[1];
  const now = { tile, frame, x: foot[0] - anchor[0], y: foot[1] - anchor[1], depth };
  if (Object.keys(now).every((key) => now[key] === state.walker?.[key])) return;
  if (held.size) keepInView(foot);
  update({ walker: now });
}

// Its feet reach into the next cells, whose tops must not cover them.
function depthAmongBlocks(cell) {
  const ahead = body.place.map((at) => Math.floor(at + REACH));
  const isLevel = (axis) => topOf(cell.with(axis, ahead[axis])) <= topOf(cell);
  return (isLevel(0) ? ahead[0] : cell[0]) + (isLevel(1) ? ahead[1] : cell[1]);
}
