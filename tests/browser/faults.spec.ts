import { expect } from "@playwright/test";
import { readFileSync } from "node:fs";
import { Player, test } from "./support/player.ts";
import { countFitting } from "./support/reference.ts";
import { root } from "./support/server.ts";

const WIN = "crane22\nvigor12345\n";

test.use({ serviceWorkers: "block" });

test.describe("with errors in the console", () => {
  test.use({ errorsExpected: true });

  for (const file of ["worker-host.js", "worker_bg.wasm"]) {
    test(`without ${file}, filtering goes on and the solver returns with it`, async ({ player, page, host }) => {
      const whole = new Map(host.files);
      host.files = new Map([...whole].filter(([name]) => !name.endsWith(file)));
      await player.open("#g=crane:-Y--G");
      await expect(page.getByText("The solver isn’t running")).toBeVisible();
      await player.tile(1, 1).tap();
      await player.expectCount(countFitting(["crane:GY--G"]));
      host.files = whole;
      await player.provenBest();
    });
  }

  test("a worker that dies is replaced, and its work is taken up", async ({ player, page }) => {
    await player.open("#g=crane:-Y--G");
    await player.provenBest();
    const doomed = page.workers();
    for (const worker of doomed) {
      await worker.evaluate(() => {
        Date.now = () => {
          throw new Error("out of order");
        };
      });
    }
    await player.tile(1, 2).tap();
    await player.provenBest();
    expect(page.workers()).not.toContain(doomed[0]);
  });

  for (const [fault, text] of [
    ["missing", undefined],
    ["corrupt", "number\tdate\tword\n7\tyesterday\t\0"],
  ]) {
    test(`with the history and openers ${fault}, the page says so and plays on`, async ({ player, page, host }) => {
      for (const name of ["history.tsv", "openers.tsv"]) {
        if (text) host.files.set(name, Buffer.from(text));
        else host.files.delete(name);
      }
      await player.open();
      await expect(page.getByText("up to 2025-09-29. The file of newer answers could not be read")).toBeAttached();
      await expect(player.best).toBeVisible();
      expect(await player.solve("snafu", "crane")).toContain("snafu");
    });
  }

  test("a panic shows a message and a way on, with the game kept", async ({ player, page }) => {
    const breakThePage = () =>
      page.evaluate(() => {
        // Leptos takes these for granted.
        Document.prototype.createElement = Node.prototype.cloneNode = () => {
          throw new Error("out of order");
        };
      });
    await player.open("#g=crane:-Y--G");
    await player.type("sp");
    for (const [button, rows] of [
      ["Reload", "crane:-Y--G sp___:_____"],
      ["Reload with an empty board", ""],
    ] as const) {
      await player.best.waitFor();
      await breakThePage();
      await page.locator("[aria-label=Menu]").dispatchEvent("click");
      await expect(page.getByText("Leptordle has stopped")).toBeVisible();
      await Promise.all([page.waitForEvent("load"), player.press(button)]);
      await player.tile(1, 1).waitFor();
      await player.expectBoard(rows);
    }
    await player.press("Undo");
    await player.expectBoard("crane:-Y--G sp___:_____");
  });

  test("the page's policy refuses a script written into it", async ({ player, page }) => {
    await player.open();
    await page.evaluate(() => document.body.append(Object.assign(document.createElement("script"), { text: "document.title = 'ran'" })));
    await expect(page).toHaveTitle(/Leptordle/);
  });
});

test("with storage blocked, the page says so and plays on", async ({ player, page }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  });
  await player.open();
  await expect(player.toast).toContainText("blocks storage");
  await page.keyboard.type(WIN);
  await player.press("Menu", /^Your games/);
  await expect(player.sheet).toContainText("VIGOR in 2");
});

test("with storage full, the page says so, and saves once there is room", async ({ player, page }) => {
  await player.open();
  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(`filler ${key}`, "x".repeat(size));
      } catch (_full) {
        size >>= 1;
      }
    }
  });
  await page.keyboard.type(WIN);
  await expect(player.toast).toContainText("storage is full");
  await page.evaluate(() => localStorage.clear());
  await player.press("New game");
  await page.keyboard.type("cigar12345\n");
  await expect.poll(() => player.stored("games")).toMatch(/vigor.*cigar/);
});

test("what version 1 stored opens whole", async ({ player, page }) => {
  const saved = ["session", "settings", "games"].map((kind) => [kind, readFileSync(`${root}/tests/fixtures/saved/${kind}-1.json`, "utf8")]);
  await page.addInitScript((saved) => saved.forEach(([kind, text]) => localStorage.setItem(`leptordle.${kind}`, text ?? "")), saved);
  await player.open();
  await player.expectBoard("crane:-Y--G spore:Y_-_G");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await player.press("Menu", /^Your games/);
  await expect(player.sheet).toContainText("CIGAR in 2");
});

test("damaged storage is set aside, and a newer version's is left alone", async ({ player, page }) => {
  const fill = (text: string) => page.evaluate((text) => ["session", "settings", "games"].forEach((kind) => localStorage.setItem(`leptordle.${kind}`, text)), text);
  await player.open();
  await fill('{"version":1,"da');
  await page.reload();
  await expect(player.toast).toContainText("damaged");
  await page.keyboard.type(WIN);
  await expect.poll(() => player.stored("games")).toContain("vigor");
  expect(await player.stored("games.damaged")).toBe('{"version":1,"da');

  const newer = '{"version":2,"data":"of tomorrow"}';
  await fill(newer);
  await page.reload();
  await expect(player.toast).toContainText("newer Leptordle");
  await page.keyboard.type(WIN);
  await player.toggle("Hard mode");
  for (const kind of ["session", "settings", "games"]) expect(await player.stored(kind)).toBe(newer);
});

test("two tabs keep each other's games, and each its own board", async ({ player, page, context, host }) => {
  await player.open();
  await player.type("a");
  await player.press("Backspace");
  const other = new Player(await context.newPage(), host);
  await other.open();
  await page.keyboard.type(WIN);
  await other.page.keyboard.type("cigar12345\n");
  await player.press("New game");
  await player.type("mo");
  await other.page.reload();
  await other.expectBoard("cigar:GGGGG");
  for (const tab of [player, other]) {
    await tab.press("Menu", /^Your games/);
    await expect(tab.sheet).toContainText("VIGOR in 2");
    await expect(tab.sheet).toContainText("CIGAR in 1");
  }
});

test("markup in a link, a paste or a word list stays text", async ({ player, page }) => {
  const markup = "<img src=x onerror=alert(1)>";
  await player.open(`#g=${encodeURIComponent(markup)}`);
  await expect(player.toast).toContainText("“<” is not a letter");
  await player.paste(`${markup} 🟩🟩`);
  await expect(player.toast).toContainText("Line 1");
  await player.press("Menu", /^Settings/);
  await page.getByLabel("Answers", { exact: true }).selectOption("My own list");
  await page.getByLabel("Your game’s answers").fill(`crane\n${markup}`);
  await player.press("Use this list");
  await expect(player.toast).toContainText(/line 2/i);
  await expect(page.locator("img")).toHaveCount(0);
});

test("a browser without WebAssembly SIMD is told why", async ({ page, host }) => {
  await page.addInitScript(() => (WebAssembly.validate = () => false));
  await page.goto(host.url);
  await expect(page.getByText("lacks WebAssembly SIMD")).toBeVisible();
});

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says that it needs them", async ({ page, host }) => {
    await page.goto(host.url);
    await expect(page.locator("noscript p")).toBeVisible();
    expect(await page.locator("noscript p").textContent()).toContain("needs JavaScript");
  });
});
