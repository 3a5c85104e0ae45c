// Under the picture: the command and the TOML to copy, and the files to download.

import { call } from "./api.js";
import { byId, check, chips, saveAs } from "./dom.js";
import { answer, state, update, updateView, watch, work } from "./state.js";
import { requestAbout, settled } from "./sync.js";

const CONFIRM_MS = 1500;

// A painting is the page's own, so it can be taken whatever has become of the spec or the server.
function texts() {
  const { texts: told = [], error, edits, facts } = answer();
  if (!error && (!state.stopped || edits === work().edits)) return told;
  const painting = work().edits.level ?? facts?.level?.saved;
  return painting ? [{ title: "Level", text: painting, file: state.picked.split("/").at(-1) }] : [];
}

const chosen = () => texts().find((text) => text.title === work().view.tab) ?? texts()[0];
const savable = () => texts().find((text) => text.file);

export function startTakeaway() {
  action("copy", "Copied", () => navigator.clipboard.writeText(chosen().text));
  action("download-text", "Downloaded", () => saveAs(savable().file, savable().text));
  action("download-picture", "Downloaded", async () => {
    saveAs(answer().file, await call("picture", requestAbout(state.picked)));
  });
  watch(
    () => [
      texts()
        .map((text) => text.title)
        .join(),
    ],
    showTabs,
  );
  watch(() => [chosen()?.title, chosen()?.text], showText);
  watch(
    () => [savable()?.file],
    (file) => offer("download-text", file),
  );
  watch(
    () => [!state.stopped && answer().file],
    (file) => offer("download-picture", file),
  );
}

// It waits for a bake under way, so that what is taken is what was last asked for.
function action(id, done, act) {
  const button = byId(id);
  button.onclick = async () => {
    button.dataset.says = "…";
    try {
      await settled();
      if (!texts().length) throw new Error("There is nothing to take until the error is mended.");
      await act();
      button.dataset.says = done;
      setTimeout(() => button.dataset.says === done && delete button.dataset.says, CONFIRM_MS);
    } catch (error) {
      delete button.dataset.says;
      update({ notice: error.message });
    }
  };
}

function showTabs() {
  const titles = texts().map(({ title }) => [title, title]);
  byId("tabs").replaceChildren(...chips("tab", titles, chosen()?.title, (tab) => updateView({ tab })));
}

function showText(title, text) {
  check(byId("tabs"), title);
  byId("text").textContent = text ?? "";
  byId("text").dataset.title = title ?? "";
  byId("copy").hidden = text === undefined;
}

function offer(id, file) {
  Object.assign(byId(id), {
    hidden: !file,
    textContent: `↓ ${file}`,
    title: `Download ${file}`,
    ariaLabel: `Download ${file}`,
  });
}
