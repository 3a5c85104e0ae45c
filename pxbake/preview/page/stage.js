// Where the picture stands: its size, the zoom, panning, and the messages over it.

import { byId, element, say } from "./dom.js";
import { answer, isBusy, state, update, updateView, watch, work } from "./state.js";

const ZOOMS = [0.25, 0.5, 1, 2, 3, 4, 6, 8, 12, 16, 24, 32];
const LARGEST_FIT = 12;
const MARGIN = 12;
const SLOW_MS = 200;
const NOTICE_MS = 10_000;

export const canvas = byId("picture");
const [board, scroller] = [byId("board"), byId("scroller")];
let zoom = 1;

export function startStage() {
  byId("zoom-in").onclick = () => zoomBy(1);
  byId("zoom-out").onclick = () => zoomBy(-1);
  byId("zoom-fit").onclick = zoomToFit;
  byId("notice").onclick = () => update({ notice: undefined });
  scroller.addEventListener("wheel", zoomByWheel, { passive: false });
  scroller.onpointerdown = startPan;
  board.onpointermove = (event) => point(pointOf(event));
  board.onpointerleave = () => point(undefined);
  watch(() => [state.queue], catchUpWithPointer);
  byId("stage").onpointerleave = () => board.style.translate && layOut();
  new ResizeObserver(layOut).observe(byId("stage"));
  watch(() => [...(answer().picture?.size ?? [0, 0]), work().view.zoom, state.picked], keepUnderPointer);
  watch(() => [state.stopped ?? answer().error ?? (answer().refusal || state.flameError)], showError);
  watch(() => [state.notice], showNotice);
  watch(() => [isBusy() && !state.stopped], showBusy);
}

// A quick bake shows no sign, which would only flicker. A delay in CSS would cost each step of a stroke a repaint.
let slowTimer;
function showBusy(busy) {
  document.body.ariaBusy = busy;
  document.body.classList.remove("slow");
  clearTimeout(slowTimer);
  if (busy) slowTimer = setTimeout(() => document.body.classList.add("slow"), SLOW_MS);
}

// While a stroke is on its way, the pointer's mark moves with its steps: a repaint of its own would hold them up.
let pointer;
function point(at) {
  pointer = at;
  if (!state.queue.length) catchUpWithPointer();
}

function catchUpWithPointer() {
  if (pointer !== state.pointer) update({ pointer });
}

// Where the pointer is, in the picture's pixels.
export function pointOf(event) {
  const box = canvas.getBoundingClientRect();
  return [
    ((event.clientX - box.left) * canvas.width) / box.width,
    ((event.clientY - box.top) * canvas.height) / box.height,
  ];
}

// Puts an element over a rectangle of the picture, at any zoom.
export function placeOver(mark, [x, y, width, height]) {
  const scaled = (pixels) => `calc(${pixels} * var(--pixel))`;
  Object.assign(mark.style, { left: scaled(x), top: scaled(y), width: scaled(width), height: scaled(height) });
  return mark;
}

// An isometric level's canvas grows upward as blocks are stacked. What is under the pointer stays there meanwhile.
let laidOut;
function keepUnderPointer(width, height, chosen, picked) {
  const same = String([width, chosen, picked]);
  if (same !== laidOut || !state.pointer || !answer().picture?.level) layOut();
  else {
    const before = board.getBoundingClientRect().bottom;
    Object.assign(board.style, { height: `${height * zoom}px`, translate: "" });
    board.style.translate = `0 ${before - board.getBoundingClientRect().bottom}px`;
  }
  laidOut = same;
}

// Scrolls, if a point of the picture is near the window's edge.
export function keepInView([x, y]) {
  const [view, box] = [scroller.getBoundingClientRect(), canvas.getBoundingClientRect()];
  const past = (at, start, length) => at - Math.min(Math.max(at, start + length / 3), start + (2 * length) / 3);
  scroller.scrollBy(past(box.left + x * zoom, view.left, view.width), past(box.top + y * zoom, view.top, view.height));
}

// Every pixel covers the same whole number of the screen's, wherever there is room for that.
function layOut() {
  const size = answer().picture?.size;
  board.hidden = !size;
  if (!size) return;
  const [stage, ratio, chosen] = [byId("stage"), devicePixelRatio, work().view.zoom];
  const room = Math.min(
    (stage.clientWidth - 2 * MARGIN) / size[0],
    (stage.clientHeight - 2 * MARGIN) / size[1],
    LARGEST_FIT,
  );
  const onScreen = (chosen ?? room) * ratio;
  // For painting, half as much room again is worth uneven pixels.
  const step = answer().picture.grid && onScreen < 2 ? 0.5 : 1;
  zoom = (onScreen < 1 ? onScreen : chosen ? Math.round(onScreen) : onScreen - (onScreen % step)) / ratio;
  board.style.setProperty("--pixel", `${zoom}px`);
  Object.assign(board.style, { width: `${size[0] * zoom}px`, height: `${size[1] * zoom}px`, translate: "" });
  byId("zoom-fit").textContent = `${chosen ? "" : "Fit "}${Number((chosen ?? zoom).toFixed(zoom < 1 ? 2 : 1))}×`;
}

export const zoomToFit = () => updateView({ zoom: undefined });

// The point under the pointer, or else the middle, stays where it is.
export function zoomBy(way, at) {
  const from = work().view.zoom ?? zoom;
  const to = way > 0 ? ZOOMS.find((each) => each > from) : ZOOMS.findLast((each) => each < from);
  if (!to || board.hidden) return;
  const view = scroller.getBoundingClientRect();
  const { clientX, clientY } = at ?? { clientX: view.left + view.width / 2, clientY: view.top + view.height / 2 };
  const [x, y] = pointOf({ clientX, clientY });
  updateView({ zoom: to });
  const box = canvas.getBoundingClientRect();
  scroller.scrollBy(box.left + x * zoom - clientX, box.top + y * zoom - clientY);
}

// A touchpad sends a stream of small turns.
let turned = 0;
function zoomByWheel(event) {
  if (!event.ctrlKey && !event.metaKey) return;
  event.preventDefault();
  turned += event.deltaY;
  if (Math.abs(turned) < 30) return;
  zoomBy(-turned, event);
  turned = 0;
}

function startPan(event) {
  if (event.button !== 1) return;
  event.preventDefault();
  scroller.setPointerCapture(event.pointerId);
  scroller.onpointermove = (move) => scroller.scrollBy(-move.movementX, -move.movementY);
  scroller.onlostpointercapture = () => (scroller.onpointermove = null);
}

function showError(message) {
  byId("error").hidden = !message;
  byId("error").replaceChildren(...(message ? withMark(`error: ${message}`) : []));
  board.classList.toggle("outdated", Boolean(message) && message !== answer().refusal);
}

// A row of carets would lose its place under a line that wraps, so what it points at is marked instead.
function withMark(message) {
  const [, before, line, indent, carets, after] = message.match(/^([^]*\n)(.*)\n( *)(\^+)(\n[^]*|)$/) ?? [];
  if (!carets) return [message];
  const [start, end] = [indent.length, indent.length + carets.length];
  return [before + line.slice(0, start), element("mark", {}, line.slice(start, end) || " "), line.slice(end) + after];
}

let noticeTimer;
function showNotice(text) {
  say(byId("notice"), text);
  clearTimeout(noticeTimer);
  if (text) noticeTimer = setTimeout(() => update({ notice: undefined }), NOTICE_MS);
}
