// Runs the solver's wasm in a worker: passes messages, decodes pictures, and yields between steps.
import load, { checkImage, fail, handle, isBusy, readImage, step } from "./worker.js";

/** Safari makes no larger canvas. */
const MOST_PIXELS = 16_000_000;

const loaded = load();
// A message to itself lets newer requests in first, without setTimeout's 4 ms wait.
const { port1: ticks, port2: ticker } = new MessageChannel();
let ticking = false;

/**
 * An empty message tells the page to replace this worker.
 * @param {unknown} error
 * @returns {void}
 */
function die(error) {
  console.error(error);
  postMessage(null);
}

/**
 * @param {Uint8Array | undefined} reply
 * @returns {void}
 */
function proceed(reply) {
  if (reply) postMessage(reply);
  if (!ticking && isBusy()) {
    ticking = true;
    ticker.postMessage(null);
  }
}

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
 * @param {number} ticket
 * @param {Blob} file
 * @returns {Promise<Uint8Array>}
 */
async function readScreenshot(ticket, file) {
  const bytes = await file.arrayBuffer().catch(() => undefined);
  const refusal = bytes ? checkImage(ticket, new Uint8Array(bytes)) : fail(ticket, "That file could not be opened.");
  if (refusal) return refusal;
  const pixels = await decode(file).catch(() => undefined);
  if (!pixels) return fail(ticket, "This browser can’t open that picture. It may be damaged; a PNG or JPEG works best.");
  return readImage(ticket, pixels.width, pixels.height, new Uint8Array(pixels.data.buffer));
}

ticks.onmessage = () => {
  ticking = false;
  try {
    proceed(step());
  } catch (error) {
    die(error);
  }
};

/** @param {MessageEvent<Uint8Array | [number, Blob] | true>} event */
onmessage = ({ data }) => {
  // The page asks whether this worker lives. The wasm may still be on its way.
  if (data === true) return postMessage(true);
  loaded.then(async () => proceed(Array.isArray(data) ? await readScreenshot(...data) : handle(data))).catch(die);
};
