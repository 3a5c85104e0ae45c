// Copies baked cels onto one another, and blends them with the very sums that `pxbake map` uses.

export function decoded(base64) {
  const letters = atob(base64);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = letters.charCodeAt(at);
  return bytes.buffer;
}

// The bytes that the server packed.
export function unpacked(text) {
  return new Response(new Blob([decoded(text)]).stream().pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
}

// Each tile gets the sheet's `pixels`, in which each of its `frames` is where one starts.
export async function withPixels({ sheet, tiles, ...rest }) {
  const pixels = new Uint32Array(await unpacked(sheet));
  return { ...rest, tiles: tiles.map((tile) => ({ ...tile, pixels })) };
}

// As `Timing.moment`: when a frame begins, as a tick and the ticks in a second.
export const momentOf = ({ uneven, fps }, frame) =>
  uneven.length ? [sum(uneven.slice(0, frame)), 1000] : [frame, fps];

// As `Timing.frame_at`.
export function frameAt({ frames, fps, uneven }, [tick, rate]) {
  if (!uneven.length) return Math.floor((tick * Math.round(fps * 1000)) / Math.round(rate * 1000)) % frames;
  let left = Math.floor((tick * 1e6) / Math.round(rate * 1000)) % sum(uneven);
  return uneven.findIndex((duration) => (left -= duration) < 0);
}

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

// An empty picture to lay cels on.
export function surface(width, height) {
  const image = new ImageData(width, height);
  return { image, width, height, pixels: new Uint32Array(image.data.buffer) };
}

export function lay(onto, { pixels: source, size: [width, height], stride }, start, left, top) {
  const { pixels } = onto;
  const [first, last] = [Math.max(-left, 0), Math.min(width, onto.width - left)];
  for (let y = Math.max(-top, 0); y < height && y + top < onto.height; y++) {
    const from = start + y * stride;
    const to = (y + top) * onto.width + left;
    for (let x = first; x < last; x++) {
      const alpha = source[from + x] >>> 24;
      if (alpha === 255) pixels[to + x] = source[from + x];
      else if (alpha) pixels[to + x] = over(source[from + x], pixels[to + x]);
    }
  }
}

// As `color.blend.over`.
function over(above, below) {
  const upper = (above >>> 24) * 255;
  const lower = (below >>> 24) * (255 - (above >>> 24));
  const whole = upper + lower;
  let mixed = ((whole + 127) / 255) << 24;
  for (let shift = 0; shift < 24; shift += 8) {
    mixed |= ((((above >>> shift) & 255) * upper + ((below >>> shift) & 255) * lower + (whole >> 1)) / whole) << shift;
  }
  return mixed;
}

// One frame of a tile alone, on a canvas of its own.
export function drawTile(canvas, tile, frame) {
  const alone = surface(...tile.size);
  lay(alone, tile, tile.frames[frame], 0, 0);
  [canvas.width, canvas.height] = tile.size;
  canvas.getContext("2d").putImageData(alone.image, 0, 0);
}
