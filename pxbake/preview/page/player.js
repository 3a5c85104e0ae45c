// Playing, pausing and stepping. A flame that burns live keeps its own time.

import { byId } from "./dom.js";
import { answer, state, update, watch } from "./state.js";

// What plays once waits this long on its last frame, and then plays again.
const REST_SECONDS = 0.6;
const timing = () => answer().picture?.timing ?? { frames: 1 };
export const frameShown = () => Math.min(state.frame, timing().frames - 1);

export function startPlayer() {
  byId("pause").onclick = togglePause;
  byId("step-back").onclick = () => step(-1);
  byId("step-on").onclick = () => step(1);
  watch(() => [timing().frames, frameShown(), state.paused], show);
  requestAnimationFrame(tick);
}

export function togglePause() {
  if (timing().frames > 1) update({ paused: !state.paused });
}

export function step(by) {
  const { frames } = timing();
  if (frames > 1) update({ paused: true, frame: (frameShown() + by + frames) % frames });
}

function show(frames, frame, paused) {
  byId("transport").hidden = frames < 2;
  byId("pause").ariaPressed = paused;
  byId("frame").textContent = `${frame + 1} / ${frames}`;
}

let last = 0;
let behind = 0;
function tick(now) {
  const { frames, fps, loop } = timing();
  if (frames > 1 && !state.paused && !answer().picture.live) {
    const length = frames + (loop ? 0 : Math.round(REST_SECONDS * fps));
    behind += (Math.min(now - last, 250) / 1000) * fps;
    if (behind >= 1) update({ frame: (state.frame + Math.floor(behind)) % length });
    behind %= 1;
  }
  last = now;
  requestAnimationFrame(tick);
}
