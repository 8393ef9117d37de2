// Runs the reader's wasm in a worker. It opens files for it, and has the browser decode pictures.
import load, { Reader } from "./reader.js";

/** Safari makes no larger canvas than this, so a larger picture is scaled down. */
const MOST_PIXELS = 16_000_000;

const loaded = load().then(() => new Reader());

/**
 * @param {Blob} file
 * @returns {Promise<ImageData | undefined>}
 */
async function decode(file) {
  const picture = await createImageBitmap(file);
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (picture.width * picture.height)));
  const [width, height] = [Math.ceil(picture.width * scale), Math.ceil(picture.height * scale)];
  const canvas = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  canvas?.drawImage(picture, 0, 0, width, height);
  picture.close();
  return canvas?.getImageData(0, 0, width, height);
}

/**
 * @param {Reader} reader
 * @param {Uint8Array} request
 * @param {Blob} file
 * @returns {Promise<Uint8Array | undefined>}
 */
async function read(reader, request, file) {
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return reader.fail(request, "That file could not be opened.");
  const reply = reader.readFile(request, new Uint8Array(bytes));
  if (reply) return reply;
  const pixels = await decode(file).catch(() => undefined);
  if (!pixels) return reader.fail(request, "This browser can’t open that picture. It may be damaged; a PNG or JPEG works best.");
  return reader.readPixels(request, pixels.width, pixels.height, new Uint8Array(pixels.data.buffer));
}

/** @param {MessageEvent<Uint8Array | [Uint8Array, Blob] | true>} event */
onmessage = async ({ data }) => {
  // The page pings with `true`. That is answered at once, since the wasm may still be on its way.
  if (data === true) return postMessage(true);
  try {
    const reader = await loaded;
    if (Array.isArray(data)) postMessage(await read(reader, ...data));
    else reader.handle(data);
  } catch (error) {
    console.error(error);
    // An empty message tells the page to replace this worker.
    postMessage(null);
  }
};
