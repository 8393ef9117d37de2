// Keeps one whole build for offline use. scripts/stamp-build fills in the next two lines.
const BUILD = "app";
const FILES = ["./"];

/** Files that change without a new build, each with the text that a sound copy starts with. */
const DATA = new Map([
  ["history.tsv", "number\t"],
  ["openers.tsv", "answers\t"],
]);
/** How long a slow network may hold up a data file that is already here. */
const PATIENCE_MILLIS = 2000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
// Other sites under the same origin have caches too.
const prefix = `leptordle ${scope} `;
const [buildCache, dataCache, inbox] = [prefix + BUILD, `${prefix}data`, `${prefix}inbox`];

/**
 * Fetches a data file, and keeps it only if it is sound.
 * @param {string} name
 * @returns {Promise<Response>}
 */
async function refresh(name) {
  const response = await fetch(name, { cache: "no-cache" });
  const sound = response.ok && (await response.clone().text()).startsWith(DATA.get(name) ?? "");
  if (!sound) throw new Error(`${name} is missing or damaged`);
  await (await caches.open(dataCache)).put(name, response.clone());
  return response;
}

/**
 * All of a build or none of it.
 * @returns {Promise<void>}
 */
async function install() {
  // The build's own folder never changes, so what the page just loaded need not come twice.
  const load = (/** @type {string} */ file) => fetch(file, { cache: file.startsWith(BUILD) ? "force-cache" : "no-cache" });
  const responses = await Promise.all(FILES.map(load));
  const page = await responses[0]?.clone().text();
  if (!responses.every((response) => response.ok) || !page?.includes(`${BUILD}/`)) {
    throw new Error("the host is between two builds");
  }
  const cache = await caches.open(buildCache);
  await Promise.all(responses.map((response, index) => cache.put(FILES[index] ?? "", response)));
  await Promise.allSettled([...DATA.keys()].map(refresh));
}

/** @returns {Promise<void>} */
async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(prefix) && ![buildCache, dataCache, inbox].includes(name));
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The network's copy if it comes in good time, or else the last sound one.
 * @param {FetchEvent} event
 * @param {string} name
 * @returns {Promise<Response>}
 */
async function serveData(event, name) {
  const fresh = refresh(name).catch(() => undefined);
  event.waitUntil(fresh);
  const kept = await caches.match(name, { cacheName: dataCache });
  /** @type {Promise<undefined>} */
  const patience = new Promise((resolve) => kept && setTimeout(resolve, PATIENCE_MILLIS));
  return (await Promise.race([fresh, patience])) ?? kept ?? new Response(null, { status: 404 });
}

/**
 * Holds a shared picture or text until the page asks for it.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function takeShare(request) {
  const form = await request.formData();
  const picture = form.get("picture");
  const text = [form.get("text"), form.get("url")].filter((part) => typeof part === "string").join("\n");
  const item = picture instanceof Blob && picture.size > 0 ? picture : new Blob([text], { type: "text/plain" });
  await (await caches.open(inbox)).put("shared", new Response(item));
  return Response.redirect(`${scope}#shared`, 303);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.data === "take over" && void worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const name = request.url.startsWith(scope) ? request.url.slice(scope.length).split(/[?#]/)[0] : undefined;
  const file = name === "" || name === "index.html" ? "./" : name;
  if (request.method === "POST" && name === "share") {
    event.respondWith(takeShare(request));
  } else if (name && DATA.has(name)) {
    event.respondWith(serveData(event, name));
  } else if (file && FILES.includes(file)) {
    event.respondWith(caches.match(file, { cacheName: buildCache }).then((kept) => kept ?? fetch(request)));
  }
});
