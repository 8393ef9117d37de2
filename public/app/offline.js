// The page's side of the service worker: installing, updating, and shared items.

/** A request that arrives during a takeover can hold it up, so the page's first ones are let through. */
const SETTLING_MILLIS = 1000;

/**
 * Hands the page what sw.js took in from another app's share sheet.
 * @returns {Promise<void>}
 */
async function deliverShare() {
  history.replaceState(null, "", location.pathname + location.search);
  const inbox = await caches.open(`leptordle ${new URL(".", location.href).href} inbox`);
  const shared = await inbox.match("shared");
  if (!shared) return;
  const detail = await shared.blob();
  await inbox.delete("shared");
  dispatchEvent(new CustomEvent("leptordle-share", { detail }));
}

/**
 * @param {ServiceWorker} waiting
 * @returns {void}
 */
function offerUpdate(waiting) {
  const [banner, now, later] = ["update", "update-now", "update-later"].map((id) => document.getElementById(id));
  if (!banner || !now || !later) return;
  now.onclick = () => waiting.postMessage("take over");
  later.onclick = () => (banner.hidden = true);
  banner.hidden = false;
}

/** @returns {Promise<void>} */
async function install() {
  const workers = navigator.serviceWorker;
  // A new build deletes the old one's files, so every tab must follow it. The game is saved.
  let controlled = workers.controller !== null;
  workers.addEventListener("controllerchange", () => {
    if (controlled) location.reload();
    controlled = true;
  });
  // If our worker has just given up, registering again would install the sw.js of the site that took its place.
  const isRegistered = workers.controller?.scriptURL === new URL("sw.js", location.href).href;
  const registration = await (isRegistered ? workers.ready : workers.register("sw.js", { updateViaCache: "none" }));
  const shared = location.hash === "#shared";
  if (shared) await deliverShare();
  // An update that was put off is taken at the next visit.
  const { waiting } = registration;
  if (waiting && !shared) setTimeout(() => waiting.postMessage("take over"), SETTLING_MILLIS);

  const watch = () => {
    const installing = registration.installing;
    installing?.addEventListener("statechange", () => {
      if (installing.state === "installed" && workers.controller) offerUpdate(installing);
    });
  };
  watch();
  registration.addEventListener("updatefound", watch);
  // An installed app may stay open for weeks.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => undefined);
  });
}

/** @returns {Promise<void>} */
export async function start() {
  try {
    await install();
  } catch (error) {
    // Private windows and plain HTTP have no service workers; the page works on without one.
    console.info("Leptordle will not work offline here:", error);
  }
}
