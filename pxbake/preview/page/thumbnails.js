// Fetches the thumbnails that are in view, one at a time, so that they don't hold up the picture.

import { Stopped, pause, thumbnailUrl } from "./api.js";
import { fitInto, imageAt } from "./dom.js";
import { state } from "./state.js";

const SIDE = 64;
const wanted = new Map();
const shown = new Map();
const inView = new Set();
let fetching = false;

const observer = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) inView[isIntersecting ? "add" : "delete"](target);
  fetchAll();
});

export function showThumbnail(holder, thing) {
  wanted.set(holder, thing);
  observer.observe(holder);
  fetchAll();
}

async function fetchAll() {
  if (fetching) return;
  fetching = true;
  const next = () => [...inView].find((holder) => shown.get(holder) !== wanted.get(holder).version);
  for (let holder; (holder = next());) {
    if (state.stopped) await pause(300);
    else await fetchOne(holder, wanted.get(holder));
  }
  fetching = false;
}

async function fetchOne(holder, { id, version }) {
  try {
    const image = await imageAt(await thumbnailUrl(id));
    URL.revokeObjectURL(image.src);
    fitInto(image, SIDE);
    holder.replaceChildren(image);
    holder.classList.remove("broken");
  } catch (error) {
    if (error instanceof Stopped) return pause(300);
    // It keeps its old picture; picking it shows the error.
    holder.classList.add("broken");
  }
  shown.set(holder, version);
}
