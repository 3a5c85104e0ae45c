// Calls to the server, which bakes every pixel.

export async function call(name, request = {}) {
  let response;
  try {
    response = await fetch(`api/${name}`, { method: "POST", body: JSON.stringify(request) });
  } catch {
    throw new Error("pxbake preview has stopped. Start it again, and this page carries on.");
  }
  if (!response.ok) throw new Error((await response.json()).error);
  return response.headers.get("Content-Type") === "application/json" ? response.json() : response.arrayBuffer();
}

export const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
