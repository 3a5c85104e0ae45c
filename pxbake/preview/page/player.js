// Playing, pausing and stepping. A flame that burns live keeps its own time.

import { frameAt, momentOf } from "./cels.js";
import { byId, whileRefreshing } from "./dom.js";
import { answer, state, update, watch } from "./state.js";

// What plays once waits this long on its last frame, and then plays again.
const REST_MS = 600;
// Tiles that keep their own time are looked at this often.
const FREE_MS = 30;
const STILL = { frames: 1, fps: 8, loop: true, uneven: [] };
const timing = () => answer().picture?.timing ?? STILL;
const isPlaying = () =>
  !state.paused && !answer().picture?.live && (timing().frames > 1 || answer().picture?.hasCaptions);
export const frameShown = () => Math.min(state.frame, timing().frames - 1);
export const moment = () => momentOf(timing(), frameShown());

export function startPlayer() {
  byId("pause").onclick = togglePause;
  byId("step-back").onclick = () => step(-1);
  byId("step-on").onclick = () => step(1);
  watch(() => [timing().frames, frameShown(), state.paused], show);
  watch(() => [isPlaying()], whileRefreshing(isPlaying, tick));
}

export function togglePause() {
  if (timing().frames > 1) update({ paused: !state.paused });
}

export function step(by) {
  const { frames } = timing();
  if (frames > 1) update({ paused: true, frame: (frameShown() + by + frames) % frames });
}

// The frame that an animation has come to, so many milliseconds after it began.
export function frameAfter(own, milliseconds) {
  const [ticks, rate] = momentOf(own, own.frames);
  const length = (ticks * 1000) / rate;
  const into = own.loop ? milliseconds : milliseconds % (length + REST_MS);
  return !own.loop && into >= length ? own.frames - 1 : frameAt(own, [Math.floor(into), 1000]);
}

function show(frames, frame, paused) {
  byId("transport").hidden = frames < 2;
  byId("pause").ariaPressed = paused;
  byId("frame").textContent = `${frame + 1} / ${frames}`;
}

function durationOf({ frames, fps, loop, uneven }, frame) {
  return (uneven[frame] ?? 1000 / fps) + (!loop && frame === frames - 1 ? REST_MS : 0);
}

// How long the frame has been on show.
let waited = 0;
function tick(now, elapsed) {
  let frame = frameShown();
  waited += Math.min(elapsed, 250);
  for (; waited >= durationOf(timing(), frame); frame = (frame + 1) % timing().frames) {
    waited -= durationOf(timing(), frame);
  }
  const isDue = answer().picture.hasCaptions && now - state.time >= FREE_MS;
  if (frame !== frameShown() || isDue) update({ frame, time: isDue ? now : state.time });
}
