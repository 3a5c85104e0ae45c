// Calls to the server, which bakes every pixel.

export class Stopped extends Error {
  message = "pxbake preview has stopped. Start it again, and this page carries on.";
}

export async function call(name, request = {}) {
  const stopped = () => Promise.reject(new Stopped());
  const response = await fetch(`api/${name}`, { method: "POST", body: JSON.stringify(request) }).catch(stopped);
  const isJson = response.headers.get("Content-Type") === "application/json";
  const answer = await (isJson ? response.json() : response.arrayBuffer()).catch(stopped);
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

export async function thumbnailUrl(id) {
  return URL.createObjectURL(new Blob([await call("thumbnail", { id })], { type: "image/png" }));
}

export const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
