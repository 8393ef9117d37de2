import { expect } from "@playwright/test";
import { test } from "./support/player.ts";
import { countFitting } from "./support/reference.ts";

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

  test("without the reader, a paste gets a message, and works once the reader is back", async ({ player, host }) => {
    const whole = new Map(host.files);
    host.files = new Map([...whole].filter(([name]) => !name.endsWith("reader_bg.wasm")));
    await player.open();
    await player.paste("crane -Y--G");
    await expect(player.toast).toContainText("didn’t load");
    host.files = whole;
    await player.paste("slate -Y--G");
    await player.expectBoard("slate:-Y--G");
  });

  test("without the later code or the meanings, the advice works, and the rest says so and comes back", async ({ player, page, host }) => {
    const whole = new Map(host.files);
    host.files = new Map([...whole].filter(([name]) => !/split_later|meanings/.test(name)));
    await player.open("#g=crane:-Y--G");
    await player.provenBest();
    await player.press("Menu");
    await expect(player.toast).toContainText("didn’t load");
    host.files = whole;
    await player.press("Why?");
    await expect(page.getByTestId("outlook")).toBeVisible();
    await expect(page.getByTestId("meaning")).not.toBeEmpty();
  });

  test("without the word table, the page says that it has stopped", async ({ page, host }) => {
    host.files = new Map([...host.files].filter(([name]) => !name.endsWith("words.tsv")));
    await page.goto(host.url);
    await expect(page.getByText("part of the page did not load")).toBeVisible();
  });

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

  test("a worker that is killed without a word is replaced too", async ({ player, page }) => {
    await player.open("#g=crane:-Y--G");
    await player.provenBest();
    for (const worker of page.workers()) await worker.evaluate(() => void setTimeout(close));
    await expect.poll(() => page.workers()).toEqual([]);
    await player.tile(1, 2).tap();
    await player.provenBest();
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
      await player.sheet.waitFor({ state: "attached" });
      await breakThePage();
      await page.locator("[aria-label=Menu]").dispatchEvent("click");
      await expect(page.getByText("Leptordle has stopped")).toBeVisible();
      await Promise.all([page.waitForEvent("load"), player.press(button)]);
      await player.tile(1, 1).waitFor();
      await player.expectBoard(rows);
    }
    await page.reload();
    await player.reopen("crane:-Y--G");
    await player.expectBoard("crane:-Y--G sp___:_____");
  });

  test("the page's policy refuses a script written into it", async ({ player, page }) => {
    await player.open();
    await page.evaluate(() => document.body.append(Object.assign(document.createElement("script"), { text: "document.title = 'ran'" })));
    await expect(page).toHaveTitle(/Leptordle/);
  });
});

test("markup in a link, a paste or a word list stays text", async ({ player, page }) => {
  const markup = "<img src=x onerror=alert(1)>";
  await player.open(`#g=${encodeURIComponent(markup)}`);
  await expect(player.toast).toContainText("“<” is not a letter");
  await player.paste(`${markup} 🟩🟩`);
  await expect(player.toast).toContainText("Line 1");
  await player.openWordSettings();
  await page.getByLabel("Answers", { exact: true }).selectOption("My own list");
  await page.getByLabel("Your game’s answers").fill(`crane\n${markup}`);
  await player.press("Read the list");
  await expect(page.getByTestId("list-preview")).toContainText(`line 2, “${markup}”`);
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
