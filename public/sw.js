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
/** A page that is still open goes on asking for files after this worker has given up, and those must not be kept. */
let hasGivenUp = false;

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
  const response = await fetch(name, { cache: "no-cache" });
  const isWhole = DATA.get(name)?.test(await response.clone().text()) ?? true;
  const isWorse = !isWhole && (await caches.match(name, { cacheName: dataCache }));
  if (!isFound(name, response) || isWorse) throw new Error(`${name} is missing or damaged`);
  if (!hasGivenUp) await (await caches.open(dataCache)).put(name, response.clone());
  return response;
}

/**
 * Fetches a file to its end. An unread response holds its connection, and a browser opens only six to a host.
 * @param {string} file
 * @param {RequestCache} cache
 * @returns {Promise<Response>}
 */
async function download(file, cache) {
  const response = await fetch(file, { cache });
  await response.clone().arrayBuffer();
  return response;
}

/**
 * @param {string} file
 * @returns {Promise<Response>}
 */
async function load(file) {
  // The build's own folder never changes, so what the page just loaded need not come twice.
  const first = await download(file, file.startsWith(BUILD) ? "force-cache" : "no-cache");
  // The browser's cache may hold a failure from when the host was between two builds.
  const response = isFound(file, first) ? first : await download(file, "reload");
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

/**
 * @param {string[]} spared
 * @returns {Promise<void>}
 */
async function deleteOwnCaches(spared) {
  const own = (await caches.keys()).filter((name) => name.startsWith(prefix) && !spared.includes(name));
  await Promise.all(own.map((name) => caches.delete(name)));
}

/** @returns {Promise<void>} */
async function activate() {
  await deleteOwnCaches([buildCache, dataCache, inbox]);
  await worker.clients.claim();
}

/**
 * Whether the host itself says that this script is gone. An error of its own or a redirect says no such thing.
 * @returns {Promise<boolean>}
 */
async function isGone() {
  const response = await fetch("sw.js", { cache: "no-store", redirect: "manual" });
  const text = await response.text();
  if (!response.ok) return [404, 410].includes(response.status);
  // Our own front page in its place, or an empty file, means only that a deployment is half done.
  return text !== "" && !text.includes(isFound("sw.js", response) ? "leptordle" : "<title>Leptordle");
}

/**
 * A browser keeps a worker whose script is gone, which would hide the next site at this address for good.
 * No visit waits for this check, so a slow network never delays the start.
 * @param {ExtendableMessageEvent["source"]} [page] The page that got the offline copy in place of the host's front page.
 * @returns {Promise<void>}
 */
async function giveUpIfGone(page) {
  if (!(await isGone().catch(() => false))) return;
  hasGivenUp = true;
  await worker.registration.unregister();
  await deleteOwnCaches([]);
  page?.postMessage("reload");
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
worker.addEventListener("message", (event) => {
  if (event.data === "take over") void worker.skipWaiting();
  if (event.data === "check the host") event.waitUntil(giveUpIfGone(event.source));
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const name = request.url.startsWith(scope) ? request.url.slice(scope.length).split(/[?#]/)[0] : undefined;
  const file = name === "" || name === "index.html" ? "./" : name;
  // Our own page asks for the check once it can hear the answer. Any other page here may be the next site's.
  if (request.mode === "navigate" && file !== "./") event.waitUntil(giveUpIfGone());
  if (request.method === "POST" && name === "share") {
    event.respondWith(takeShare(request));
  } else if (name && (DATA.has(name) || name === NOTICES)) {
    event.respondWith(serveData(event, name));
  } else if (file && FILES.includes(file)) {
    event.respondWith(caches.match(file, { cacheName: buildCache }).then((kept) => kept ?? fetch(request)));
  }
});
