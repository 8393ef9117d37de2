// The page's side of the service worker: installing, updating, starting afresh, and shared items.

/** A request that arrives during a takeover can hold it up, so the page's first ones are let through. */
const SETTLING_MILLIS = 1000;

const scope = new URL(".", location.href).href;
const cachePrefix = `leptordle ${scope} `;

/**
 * The way out of a stuck or damaged offline copy. Saved games are not in it.
 * @returns {Promise<void>}
 */
async function reinstall() {
  // With no network, the copy is all there is.
  const reachable = await fetch("sw.js", { cache: "no-store" }).then(
    (response) => response.ok,
    () => false,
  );
  if (reachable && "serviceWorker" in navigator) {
    const registration = await navigator.serviceWorker.getRegistration();
    if (registration?.scope === scope) await registration.unregister();
    const own = (await caches.keys()).filter((name) => name.startsWith(cachePrefix));
    await Promise.all(own.map((name) => caches.delete(name)));
  }
  location.reload();
}

/**
 * Hands the page what sw.js took in from another app's share sheet.
 * @returns {Promise<void>}
 */
async function deliverShare() {
  history.replaceState(null, "", location.pathname + location.search);
  const inbox = await caches.open(`${cachePrefix}inbox`);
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
  const registration = await workers.register("sw.js", { updateViaCache: "none" });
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
  addEventListener("leptordle-reinstall", () => void reinstall());
  try {
    await install();
  } catch (error) {
    // Private windows and plain HTTP have no service workers; the page works on without one.
    console.info("Leptordle will not work offline here:", error);
  }
}
