import { expect } from "@playwright/test";
import { readFileSync } from "node:fs";
import { screenshots, test } from "./support/player.ts";
import { countFitting, madeUpHistory } from "./support/reference.ts";
import type { Answer, Files, Host } from "./support/server.ts";

const FIRST_ADVICE_LIMIT = 600_000;
/** Every puzzle up to the end of 2027. */
const DAYS_OF_HISTORY = 2387;
/** The browser may wait for the old service worker to idle out. */
const TAKEOVER = { timeout: 90_000 };
const HISTORY = "number\tdate\tword\n";
const OTHER_SITE = "<!doctype html><title>Next</title><h1>What came after Leptordle</h1>";

function buildOf(files: Files) {
  return /app-\w+/.exec(files.get("index.html")?.toString() ?? "")?.[0] ?? "";
}

function pageWith(status: number, html: string): Answer {
  return (response) => response.writeHead(status, { "content-type": "text/html" }).end(html);
}

/** Replaces all that the host serves with the same code under another build's name. */
function deploy(host: Host, build: string) {
  const old = buildOf(host.files);
  const renamed = [...host.files].map(([name, bytes]): [string, Buffer] => [
    name.replace(old, build),
    ["index.html", "sw.js"].includes(name) ? Buffer.from(bytes.toString().replaceAll(old, build)) : bytes,
  ]);
  host.files = new Map(renamed);
}

test("the first advice needs at most 600 KB, a full history included, and nothing that can load later", async ({ player, page, host }) => {
  host.files.set("history.tsv", madeUpHistory(DAYS_OF_HISTORY));
  // Without the offline copy, all that the page asks for is what it needs for its advice.
  await page.addInitScript(() => (navigator.serviceWorker.register = () => new Promise(() => {})));
  // These may be asked for once there is advice on the screen, and never arrive.
  await page.addInitScript(() => {
    const fetchNow = fetch;
    const mayWait = (address: unknown) => /split_later|chunk_|meanings/.test(String(address)) && document.querySelector("[data-testid=advice]");
    window.fetch = (address, options) => (mayWait(address) ? new Promise(() => {}) : fetchNow(address, options));
  });
  await player.open("#g=crane:-----");
  await player.provenBest();
  await expect(page.getByText(/past answers up to 202[6-9]/)).toBeAttached();
  const [bytes, names] = [host.sent.reduce((sum, file) => sum + file.bytes, 0), host.sent.map((file) => file.name).join(" ")];
  console.log(`before the first advice: ${bytes} bytes in ${host.sent.length} requests`);
  for (const needed of ["page_bg.wasm", "words.tsv", "worker_bg.wasm"]) expect(names).toContain(needed);
  expect(names).not.toMatch(/reader|assistant|split_|chunk_|meanings/);
  expect(bytes).toBeLessThanOrEqual(FIRST_ADVICE_LIMIT);
});

test("the page's wasm is asked for once, with no help from the browser's cache", async ({ player, page, host }) => {
  host.cacheControl = "no-store";
  await page.addInitScript(() => (navigator.serviceWorker.register = () => new Promise(() => {})));
  await player.open();
  expect(host.asked.filter((name) => name.endsWith("page_bg.wasm"))).toHaveLength(1);
});

test("the offline copy, with the reader, is fetched only after the first advice", async ({ player, page, host }) => {
  // The page's clock stands still, so that its five seconds of patience never run out.
  await page.clock.install();
  let release = () => {};
  const held = new Promise<void>((done) => (release = done));
  await page.route("**/openers.tsv", (route) => held.then(() => route.continue()));
  await player.open();
  await page.clock.pauseAt(Date.now() + 1000);
  await page.waitForTimeout(500);
  const hasFetched = (name: string) => host.sent.some((file) => file.name.endsWith(name));
  expect(hasFetched("sw.js")).toBe(false);
  release();
  await player.best.waitFor();
  await page.clock.runFor(1000);
  await player.waitUntilInstalled();
  expect(hasFetched("reader_bg.wasm")).toBe(true);
});

test("the outline paints before the wasm, where the board will be", async ({ player, page, host }) => {
  let release = () => {};
  const held = new Promise<void>((done) => (release = done));
  await page.route("**/page_bg.wasm", (route) => held.then(() => route.continue()));
  await page.goto(host.url, { waitUntil: "domcontentloaded" });
  const places = () => Promise.all([".row", ".tile", ".keyboard"].map((part) => page.locator(part).first().boundingBox()));
  const outline = await places();
  await expect(player.tile(1, 1)).toHaveCount(0);
  release();
  await expect(player.best).toBeVisible();
  expect(await places()).toEqual(outline);
  const shifts = () =>
    new Promise((done) => {
      new PerformanceObserver((list) => done(list.getEntries().length)).observe({ type: "layout-shift", buffered: true });
      setTimeout(done, 500, 0);
    });
  expect(await page.evaluate(shifts)).toBe(0);
});

test("the board works before the words arrive, and what was done meanwhile counts", async ({ player, page }) => {
  let release = () => {};
  const held = new Promise<void>((done) => (release = done));
  await page.route("**/words.tsv", (route) => held.then(() => route.continue()));
  await player.open("#g=crane:-Y--G");
  await player.type("spore");
  await player.colour(2, "--YYG");
  await player.press("Enter");
  await player.expectBoard("crane:-Y--G spore:--YYG");
  await expect(page.getByTestId("remaining")).toHaveCount(0);
  await player.paste("horde");
  release();
  await expect(player.tile(3, 1)).toHaveText("H");
  await player.expectCount(countFitting(["crane:-Y--G", "spore:--YYG"]));
  await player.provenBest();
});

test("it can be installed, and after one visit all of it works offline", async ({ player, page, host, context }) => {
  await player.open();
  await player.waitUntilInstalled();
  const { errors } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  for (const icon of JSON.parse(host.files.get("manifest.webmanifest")?.toString() ?? "").icons) expect(host.files.has(icon.src)).toBe(true);

  host.online = false;
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  await page.reload();
  await expect(page.getByText("A good start")).toBeVisible();
  await expect(page.getByTestId("meaning")).toContainText("rock");
  expect(await player.solve("gizmo", "slate")).toContain("gizmo");
  await player.press("New game");
  await player.pickScreenshot(`${screenshots}/phone-dark.png`);
  await expect(player.tile(1, 1)).not.toHaveText("");
});

test("it installs on a host that forbids caching", async ({ player, page, host }) => {
  host.cacheControl = "no-store";
  await player.open("#g=crane:-Y--G");
  await player.waitUntilInstalled();
  host.online = false;
  await page.reload();
  await player.provenBest();
});

test.describe("when the host does not give sw.js", () => {
  // The browser reports each file that it is refused.
  test.use({ errorsExpected: true });

  const successors: Record<string, (host: Host) => unknown> = {
    "a 404": () => {},
    "a 410": (host) => (host.answer = pageWith(410, OTHER_SITE)),
    "another site's front page": (host) => (host.frontPageForMissing = true),
    "another site's service worker": (host) => host.files.set("sw.js", Buffer.from("// This one does nothing.")),
  };
  for (const [answer, arrange] of Object.entries(successors)) {
    test(`${answer} makes way for the new site on that visit, and saved games stay`, async ({ player, page, host }) => {
      await player.open("#g=crane:-Y--G");
      await player.waitUntilInstalled();
      await page.evaluate(() => caches.open("another site's"));
      const ours = host.files;
      await page.goto("about:blank");
      host.files = new Map([["index.html", Buffer.from(OTHER_SITE)]]);
      arrange(host);
      await page.goto(`${host.url}#a-place`, { waitUntil: "commit" });
      await expect(page.getByRole("heading")).toHaveText("What came after Leptordle");
      expect(await page.evaluate(() => navigator.serviceWorker.controller)).toBeNull();
      expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
      expect(await page.evaluate(() => caches.keys())).toEqual(["another site's"]);

      Object.assign(host, { files: ours, answer: undefined });
      await page.reload();
      await player.expectBoard("crane:-Y--G");
    });
  }

  test("a visit to another page of the new site ends the hold too", async ({ player, page, host }) => {
    await player.open();
    await player.waitUntilInstalled();
    await page.goto("about:blank");
    host.files = new Map([["about.html", Buffer.from(OTHER_SITE)]]);
    await page.goto(`${host.url}about.html`);
    await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([]);
    expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  });

  test("a host that is down, slow, behind a portal or half deployed does not cost the offline copy", async ({ player, page, host }) => {
    await player.open("#g=crane:-Y--G");
    await player.waitUntilInstalled();
    const troubles: Record<string, Answer> = {
      down: (response) => response.destroy(),
      failing: pageWith(503, OTHER_SITE),
      refusing: pageWith(403, OTHER_SITE),
      redirecting: (response) => (response.req.url === "/portal" ? pageWith(200, OTHER_SITE)(response) : response.writeHead(302, { location: "/portal" }).end()),
      "writing sw.js": (response) => response.writeHead(200, { "content-type": "text/javascript" }).end(),
      "giving our own front page": pageWith(200, String(host.files.get("index.html"))),
      // This one never answers, so the page starts only if it does not wait for the host.
      silent: () => {},
    };
    for (const [trouble, answer] of Object.entries(troubles)) {
      await test.step(trouble, async () => {
        Object.assign(host, { answer, asked: [] });
        await page.reload();
        await expect.poll(() => host.asked).toContain("sw.js");
        await player.provenBest();
        expect(await page.evaluate(async () => (await navigator.serviceWorker.getRegistration())?.active?.state)).toBe("activated");
        expect((await page.evaluate(() => caches.keys())).join()).toContain(buildOf(host.files));
      });
    }
  });
});

test("an update waits to be asked for, mixes nothing and keeps the game", async ({ player, page, host, context }) => {
  test.slow();
  const running = () => page.locator("meta[name=worker]").getAttribute("content");
  const first = buildOf(host.files);
  await player.open("#g=crane:-Y--G");
  await player.waitUntilInstalled();
  await page.evaluate(() => caches.open("another site's"));
  deploy(host, "app-second");
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  await page.reload();
  await expect(page.getByText("A new version is ready")).toBeVisible();
  expect(await running()).toContain(first);
  await player.provenBest();
  await player.type("sp");

  await Promise.all([page.waitForEvent("load", TAKEOVER), player.press("Update")]);
  expect(await running()).toContain("app-second");
  await player.expectBoard("crane:-Y--G sp___:_____");
  await player.provenBest();
  const kept = await page.evaluate(() => caches.keys());
  expect(kept).toContain("another site's");
  expect(kept.join()).not.toContain(first);

  // Put off, it is taken at the next visit.
  deploy(host, "app-third");
  await page.reload();
  await player.press("Later");
  await page.reload();
  await expect(page.locator("meta[name=worker]")).toHaveAttribute("content", /app-third/, TAKEOVER);
  await player.expectBoard("crane:-Y--G sp___:_____");
});

for (const [standIn, frontPageForMissing] of [
  ["a 404", false],
  ["the front page", true],
] as const) {
  test(`half a deployment, with ${standIn} for the rest, is not installed until it is whole`, async ({ player, page, host }) => {
    const checkForUpdate = () =>
      page.evaluate(async () => {
        const registration = await navigator.serviceWorker.ready;
        await registration.update();
        while (registration.installing) await new Promise((later) => setTimeout(later, 50));
        return registration.waiting !== null;
      });
    await player.open("#g=crane:-Y--G");
    await player.waitUntilInstalled();
    const first = buildOf(host.files);
    deploy(host, "app-second");
    const whole = new Map(host.files);
    host.frontPageForMissing = frontPageForMissing;
    host.files.delete("app-second/worker_bg.wasm");
    expect(await checkForUpdate()).toBe(false);
    await page.reload();
    await expect(page.locator("meta[name=worker]")).toHaveAttribute("content", new RegExp(first));
    await player.provenBest();
    // The page looks out for updates from the time that it loads the rest of itself.
    await expect(page.getByTestId("meaning")).not.toBeEmpty();
    await page.waitForTimeout(500);
    host.files = whole;
    expect(await checkForUpdate()).toBe(true);
    await expect(page.getByText("A new version is ready")).toBeVisible();
  });
}

test("the app can be downloaded afresh, with its game kept", async ({ player, page, host }) => {
  await player.open("#g=crane:-Y--G");
  await player.waitUntilInstalled();
  deploy(host, "app-second");
  await player.press("Menu", /^Help/, /^Download the app afresh/);
  await expect(page.locator("meta[name=worker]")).toHaveAttribute("content", /app-second/);
  await player.expectBoard("crane:-Y--G");
});

test("the licence notices cover the data and the code, and stay for offline use once read", async ({ player, page, host }) => {
  await player.open();
  await player.waitUntilInstalled();
  for (const online of [true, false]) {
    host.online = online;
    expect(await page.evaluate(async () => (await fetch("licenses.txt")).text())).toMatch(/==== scowl[^]*==== leptos v/);
  }
});

test("a refreshed history arrives without a new build, and outlives a damaged one", async ({ player, page, host }) => {
  await player.open();
  await player.waitUntilInstalled();
  await expect(page.getByText("past answers up to 2025-09-29")).toBeAttached();
  for (const text of [`${HISTORY}1564\t2025-09-30\tcrane\n`, "<html>Sign in to this network</html>", `${HISTORY}1564\t2025-09-30\tcr`, HISTORY]) {
    host.files.set("history.tsv", Buffer.from(text));
    await page.reload();
    await expect(page.getByText("past answers up to 2025-09-30")).toBeAttached();
  }
});

test("the installed app takes a shared screenshot or text", async ({ player, page, host }) => {
  await player.open();
  await player.waitUntilInstalled();
  // The share sheet posts a form, as this page does.
  host.files.set("sheet.html", Buffer.from('<link rel=icon href=icons/icon.svg><form method=post action=share enctype=multipart/form-data><input name=text><input type=file name=picture><button>Share</button></form>'));
  await page.goto(`${host.url}sheet.html`);
  await page.getByRole("textbox").fill("crane -Y--G");
  await Promise.all([page.waitForURL(host.url), player.press("Share")]);
  await player.expectBoard("crane:-Y--G");

  const [file, rows = ""] = readFileSync(`${screenshots}/expected.tsv`, "utf8").split("\n")[1]?.split("\t") ?? [];
  await page.goto(`${host.url}sheet.html`);
  await page.locator("[type=file]").setInputFiles(`${screenshots}/${file}`);
  await Promise.all([page.waitForURL(host.url), player.press("Share")]);
  await player.expectBoard(rows);
});
