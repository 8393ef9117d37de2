// Keeps one whole build for offline use. scripts/stamp-build fills in the next two lines.
const BUILD = "app";
const FILES = ["./"];

/** Files that change without a new build, each with the form of a whole copy that has some rows. */
const DATA = new Map([
  ["history.tsv", /^number\t.*\s+(\d+\t[\d-]{10}\t[a-z]{5}\s*)+$/i],
  ["openers.tsv", /^answers\t.*\s+(.*\t(yes|no)\r?\n)+$/],
]);
/** Too long for a first visit, so it is kept only once it has been read. */
const NOTICES = "licenses.txt";
/** How long a slow network may hold up a data file that is already here. */
const PATIENCE_MILLIS = 2000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
// Other sites under the same origin have caches too.
const prefix = `leptordle ${scope} `;
const [buildCache, dataCache, inbox] = [prefix + BUILD, `${prefix}data`, `${prefix}inbox`];

/**
 * Some hosts answer for a missing file with their front page.
 * @param {string} name
 * @param {Response} response
 * @returns {boolean}
 */
function isFound(name, response) {
  return response.ok && (name === "./" || !response.headers.get("content-type")?.startsWith("text/html"));
}

/**
 * Fetches a data file and keeps it, unless it is damaged or empty and a copy is here already.
 * @param {string} name
 * @returns {Promise<Response>}
 */
async function refresh(name) {
  const [response, cache] = await Promise.all([fetch(name, { cache: "no-cache" }), caches.open(dataCache)]);
  const isWhole = DATA.get(name)?.test(await response.clone().text()) ?? true;
  if (!isFound(name, response) || (!isWhole && (await cache.match(name)))) throw new Error(`${name} is missing or damaged`);
  await cache.put(name, response.clone());
  return response;
}

/**
 * @param {string} file
 * @returns {Promise<Response>}
 */
async function load(file) {
  // The build's own folder never changes, so what the page just loaded need not come twice.
  const first = await fetch(file, { cache: file.startsWith(BUILD) ? "force-cache" : "no-cache" });
  // The browser's cache may hold a failure from when the host was between two builds.
  const response = isFound(file, first) ? first : await fetch(file, { cache: "reload" });
  if (!isFound(file, response)) throw new Error(`${file} is missing`);
  return response;
}

/**
 * All of a build or none of it.
 * @returns {Promise<void>}
 */
async function install() {
  const responses = await Promise.all(FILES.map(load));
  if (!(await responses[0]?.clone().text())?.includes(`${BUILD}/`)) throw new Error("the host is between two builds");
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
  return (await Promise.race([fresh, patience])) ?? kept ?? new Response(`${name} is not on this device yet, and could not be fetched.`, { status: 404 });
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
  } else if (name && (DATA.has(name) || name === NOTICES)) {
    event.respondWith(serveData(event, name));
  } else if (file && FILES.includes(file)) {
    event.respondWith(caches.match(file, { cacheName: buildCache }).then((kept) => kept ?? fetch(request)));
  }
});
