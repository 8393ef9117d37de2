// Starts the page, or says why it can't. Old browsers must be able to read this file.
(function () {
  "use strict";

  /** The smallest module with the features that we need: a function from an externref to i8x16.splat(0). */
  const PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 6, 1, 96, 1, 111, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11];
  const folder = new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src).href;

  /**
   * @param {string} id
   * @returns {HTMLElement}
   */
  function element(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
  }

  /**
   * This runs before the first paint, so that a chosen theme never flashes.
   * @returns {void}
   */
  function applySavedTheme() {
    try {
      /** @type {{ theme?: string, high_contrast?: boolean }} */
      const settings = JSON.parse(localStorage.getItem("leptordle.settings") || "").data;
      document.documentElement.dataset.theme = settings.theme;
      document.documentElement.toggleAttribute("data-high-contrast", settings.high_contrast === true);
    } catch (_unreadable) {
      // The page itself reports storage that is blocked or damaged.
    }
  }

  /** @returns {void} */
  function showCrash() {
    // An update may be the cure, so the service worker must not wait for advice that will never come.
    dispatchEvent(new Event("leptordle-ready"));
    const dialog = /** @type {HTMLDialogElement} */ (element("crash"));
    // A sheet that opened later would cover the message.
    document.querySelectorAll("dialog.sheet").forEach((sheet) => sheet.remove());
    if (!dialog.open) dialog.showModal();
  }

  /**
   * Extensions raise errors in the page too, so only those from our own files count.
   * @param {unknown} error
   * @param {string} [file]
   * @returns {void}
   */
  function onError(error, file) {
    const trace = (file || "") + (error instanceof Error ? error.stack : "");
    if (error instanceof WebAssembly.RuntimeError || trace.includes(folder + "page")) showCrash();
  }

  /**
   * This is the way out of a stuck or damaged offline copy, so it relies on no other file. Saved games are not in that copy.
   * @returns {Promise<void>}
   */
  async function reinstall() {
    const scope = new URL(".", location.href).href;
    // With no network, the copy is all there is.
    const reachable = await fetch("sw.js", { cache: "no-store" }).then(
      (response) => response.ok,
      () => false,
    );
    if (reachable && "serviceWorker" in navigator) {
      const registration = await navigator.serviceWorker.getRegistration();
      if (registration && registration.scope === scope) await registration.unregister();
      const own = (await caches.keys()).filter((name) => name.startsWith("leptordle " + scope + " "));
      await Promise.all(own.map((name) => caches.delete(name)));
    }
    location.reload();
  }

  /**
   * A page from the offline copy may be hiding another site that has taken this address. If so, sw.js gives up and says so.
   * @returns {void}
   */
  function checkHost() {
    const workers = navigator.serviceWorker;
    if (!workers || !workers.controller) return;
    workers.onmessage = (event) => event.data === "reload" && location.reload();
    workers.controller.postMessage("check the host");
  }

  /** @returns {Promise<void>} */
  async function start() {
    if (typeof WebAssembly !== "object" || !WebAssembly.validate(new Uint8Array(PROBE))) {
      element("unsupported").hidden = false;
      return;
    }
    addEventListener("error", (event) => onError(event.error, event.filename));
    addEventListener("unhandledrejection", (event) => onError(event.reason));
    element("crash").addEventListener("cancel", (event) => event.preventDefault());
    element("crash-reload").onclick = () => location.reload();
    element("crash-new").onclick = () => {
      history.replaceState(null, "", "#new");
      location.reload();
    };
    element("crash-reinstall").onclick = reinstall;
    addEventListener("leptordle-reinstall", () => void reinstall());

    // The page sends this event with its first advice. The offline copy waits for it, so as not to slow it down.
    const ready = new Promise((done) => addEventListener("leptordle-ready", done));
    /** @type {Promise<typeof import("./offline.js")>} */
    const offline = import(folder + "offline.js");
    try {
      /** @type {{ default: (options: { module_or_path: Promise<Response> }) => Promise<unknown> }} */
      const page = await import(folder + "page.js");
      // Safari reuses the preload in index.html only if that has no `crossorigin`, and these options match such a preload.
      await page.default({ module_or_path: fetch(folder + "page_bg.wasm", { mode: "no-cors", credentials: "include" }) });
    } catch (error) {
      console.error(error);
      showCrash();
    }
    await ready;
    await (await offline).start();
  }

  applySavedTheme();
  document.addEventListener("DOMContentLoaded", () => void start());
  // This has a listener of its own, since some sandboxes throw at any mention of service workers.
  document.addEventListener("DOMContentLoaded", checkHost);
})();
