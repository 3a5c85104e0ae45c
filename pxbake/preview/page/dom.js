// Small helpers for the document. Users' text only ever goes in as text.

export const byId = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// A name that may be broken after each underscore.
export const breakable = (name) => name.split(/(?<=_)/).flatMap((part) => [part, element("wbr")]);

// An element that shows only while it has something to say.
export function say(target, text) {
  target.hidden = !text;
  target.textContent = text ?? "";
}

// Radio buttons, which are one stop for Tab. `choices` maps each value to what its label holds.
export function chips(name, choices, chosen, choose) {
  return [...choices].map(([value, label]) => {
    const radio = element("input", { type: "radio", name, value, checked: value === chosen });
    radio.onchange = () => choose(value);
    return element("label", {}, radio, element("span", {}, label));
  });
}

export function check(group, chosen) {
  for (const radio of group.querySelectorAll("input")) radio.checked = radio.value === String(chosen);
}

// An image or a canvas at the largest whole zoom that fits a square, or else shrunk to it.
export function fitInto(picture, side) {
  const room = side / Math.max(picture.width, picture.height);
  picture.style.width = `${picture.width * (room >= 1 ? Math.floor(room) : room)}px`;
  picture.style.imageRendering = room < 0.5 ? "auto" : "";
}

// Calls `step` with the time at every refresh of the screen, for as long as `goesOn` holds. Gives what starts that.
export function whileRefreshing(goesOn, step) {
  let isRunning = false;
  const again = (last) => (now) => {
    if (!(isRunning = Boolean(goesOn()))) return;
    requestAnimationFrame(again(now));
    step(now, now - (last ?? now));
  };
  return () => {
    if (!isRunning) requestAnimationFrame(again());
    isRunning = true;
  };
}

export function saveAs(name, content) {
  element("a", { href: URL.createObjectURL(new Blob([content])), download: name }).click();
}

export function imageAt(src) {
  return new Promise((done, onerror) => {
    const image = element("img", { src, alt: "", onerror, onload: () => done(image) });
  });
}
