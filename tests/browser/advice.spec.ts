// The first screen's advice in plain words, and what lies one tap behind it.
import { expect } from "@playwright/test";
import { readFileSync } from "node:fs";
import { screenshots, test } from "./support/player.ts";
import { words } from "./support/reference.ts";

const TRAP = "#g=slate:----Y,diner:---GG,cover:-G-GG&a=nyt&hard";

test.use({ serviceWorkers: "block" });
test.beforeEach(({ page }) => page.clock.setFixedTime("2026-12-25T12:00:00"));

test("the empty screen says what this is, how to tap and the three ways in, and lists no words", async ({ player, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await player.open();
  await expect(player.advice).toContainText("A good start: SLATE");
  const ways = ["Use a screenshot", "I know some letters"].map((name) => player.button(name));
  for (const part of [page.getByText("Wordle solver"), page.getByText("once for green, twice for yellow"), ...ways, player.advice, page.getByTestId("stale")]) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  await expect(page.locator(".chip")).toHaveCount(0);
  await expect(page.locator(".tool:visible")).toHaveText(["Import", "New", "Menu"]);
});

test("a familiar word stands in for an obscure best one, unless the very best is asked for", async ({ player, page }) => {
  await player.open();
  await expect(player.advice).toHaveAttribute("data-word", "slate");
  const best = (await player.best.getAttribute("data-word")) ?? "";
  expect(best).not.toBe("slate");
  await expect(player.best).toBeVisible();
  await expect(page.getByTestId("suggestion")).toHaveCount(5);
  await player.press("Menu", "Settings");
  await page.getByRole("switch", { name: "Always the very best word" }).tap();
  await page.reload();
  await expect(player.advice).toHaveAttribute("data-word", best);
  await expect(player.best).toHaveAttribute("data-word", best);
  await expect(page.getByTestId("meaning")).toHaveText(/\w.*\./);
});

test("real risk is said in amber, and the fastest and the safest word are both offered", async ({ player, page }) => {
  await player.open(`${TRAP}&streak`);
  await expect(page.getByTestId("risk")).toHaveText("No sure win: 94% at best.");
  await expect(page.getByTestId("rival")).toHaveText("Faster, but riskier:MOWER");
  const amber = await page.getByTestId("risk").evaluate((risk) => getComputedStyle(risk).color);
  await expect(page.getByTestId("rival").getByRole("button")).toHaveCSS("color", amber);
  await expect(page.locator(".others")).toContainText("BORER riskier");
  await player.press("Why?");
  await expect(page.getByTestId("outlook")).toContainText(/No sure win: 94% at best.*would lose to [A-Z]{5}/);

  await player.open(TRAP);
  await expect(player.advice).toHaveAttribute("data-word", "mower");
  await expect(page.getByTestId("rival")).toHaveText("Safer, but slower:ROPER");
  await page.getByTestId("rival").getByRole("button").tap();
  await expect(player.tile(4, 1)).toHaveText("R");
});

test("the plan opens branch by branch, and a branch leaves what the first screen then shows", async ({ player, page }) => {
  await player.open("#g=crane:-Y--G&a=original");
  await player.provenBest();
  const word = (await player.advice.getAttribute("data-word")) ?? "";
  await player.press("Why?");
  await expect(page.getByTestId("outlook")).toContainText(/Certain in \d more guesses/);
  await expect(page.getByTestId("proof")).toContainText("is proven best");
  const branch = page.locator(".branch[aria-expanded]").first();
  const [, next = "", count = ""] = /Play (\w+) · (.*)/.exec((await branch.locator(".detail").textContent()) ?? "") ?? [];
  const marks = await branch.locator(".tile").evaluateAll((tiles) => tiles.map((tile) => ({ green: "G", yellow: "Y" })[tile.dataset.state ?? ""] ?? "-"));
  await expect(page.locator(".tree .tree")).toHaveCount(0);
  await branch.tap();
  await expect(page.locator(".tree .tree .mini-row").first()).toHaveText(next);

  await player.open(`#g=crane:-Y--G,${word}:${marks.join("")}&a=original`);
  await expect(page.getByTestId("remaining")).toHaveText(count);
});

test("the start has one count and one figure on every screen", async ({ player, page }) => {
  await player.open();
  const count = (await page.getByTestId("remaining").textContent())?.split(" ")[0] ?? "";
  const best = ((await player.best.getAttribute("data-word")) ?? "").toUpperCase();
  await player.press("Why?");
  const guesses = (await page.getByRole("row", { name: best }).getByRole("cell").first().textContent()) ?? "";
  await player.press("Close", "Menu", "Openers");
  await expect(page.locator(".opener", { hasText: best })).toContainText(`${guesses} guesses`);
  await player.press("Close");
  await page.keyboard.type("crane22\nvigor12345\n");
  await player.press("Skill or luck?");
  await expect(player.sheet).toContainText(`expects about ${Number(guesses.slice(1)).toFixed(2)}`);
  await player.tap(page.getByTestId("turn").first());
  await expect(player.topSheet).toContainText(`${count} likely words before this guess`);
});

test("known letters filter, mix with rows, explain a contradiction, and are saved and linked", async ({ player, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const fitting = words.filter((word) => /^.r[^e]..$/.test(word) && /e/.test(word) && /o/.test(word) && !/[slatn]/.test(word));
  await player.open();
  await player.press("I know some letters");
  await page.getByLabel("1st letter").pressSequentially(" ");
  await page.keyboard.type("rx");
  await page.keyboard.press("Backspace");
  await page.getByLabel("Somewhere in the word").fill("e, o");
  await page.getByLabel("Not in the word").fill("S L A T N R");
  await expect(page.getByTestId("known-fault")).toHaveText("These can’t all be right: R is 2nd; R isn’t in the word.");
  await page.getByLabel("Not in the word").fill("S L A T N 4");
  await expect(page.getByTestId("known-fault")).toContainText("“4” is not a letter");
  await page.getByLabel("Not in the word").fill("S L A T N");
  await player.press("E is not 3rd", "3", /^Done/);
  await player.expectCount(fitting.length);
  await page.reload();
  await player.expectCount(fitting.length);
  await page.keyboard.type("drove35\n");
  await player.expectBoard("drove:-GG-G");
  const fewer = fitting.filter((word) => /^[^dv]ro[^dv]e$/.test(word)).length;
  await player.expectCount(fewer);
  await player.press("Menu", "Copy a link");
  await expect(player.toast).toContainText("copied");
  await player.press("Close", "New game");
  await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await player.expectCount(fewer);
  await expect(page.getByTestId("known")).toContainText("3 guesses used");
  await page.keyboard.type("probe14\n");
  await expect(page.getByTestId("ending")).toContainText("Solved in 5");
  await expect(player.button("Skill or luck?")).toHaveCount(0);
});

test("asking about a word never plays it, and any word can be looked up", async ({ player, page, host }) => {
  host.files.set("history.tsv", Buffer.from("number\tdate\tword\n1600\t2025-11-05\traven\n"));
  await player.open("#g=crane:-Y---,moist:-YY--");
  await player.press("About VIGOR");
  await expect(page.getByTestId("definition")).toHaveText(/^[A-Z].+\.$/);
  await expect(player.sheet).toContainText(/has been Wordle’s answer.*Its chance .* is [\d.]+%/);
  await player.press("Close", "Look up a word");
  await expect(page.getByRole("searchbox")).toBeFocused();
  for (const [word, answer] of Object.entries({ Raven: "answer on 2025-11-05", slave: "dropped as an answer", abcde: "doesn’t accept ABCDE" })) {
    await page.getByRole("searchbox").fill(word);
    await expect(player.sheet).toContainText(answer);
  }
  await player.expectBoard("crane:-Y--- moist:-YY--");
});

test("old past answers are pointed out until they are brought up to date", async ({ player, page }) => {
  await player.open();
  await expect(page.getByTestId("stale")).toContainText("15 months old");
  await player.press("Update it");
  const fresh = words.slice(0, 450).map((word, day) => `#${1564 + day} ${word}`);
  await page.getByLabel("Paste a list of past answers").fill(fresh.join("\n"));
  await player.press("Read the list", "Add them");
  await expect(player.toast).toContainText("Added 450");
  await expect(page.getByTestId("stale")).toHaveCount(0);
});

test("old past answers are not blamed when no word fits", async ({ player, page }) => {
  await player.open("#g=crane:-Y---,moist:GGGG-");
  await expect(page.getByText(/^The odds use past answers/)).toBeVisible();
  await expect(page.getByTestId("remaining")).toHaveAttribute("data-count", "0");
  await expect(page.getByTestId("stale")).toHaveCount(0);
});

test("a list of only the newest answers leaves a notice of the gap", async ({ player, page }) => {
  await player.open();
  await player.press("Update it");
  const newest = words.slice(0, 250).map((word, day) => `#${1764 + day} ${word}`);
  await page.getByLabel("Paste a list of past answers").fill(newest.join("\n"));
  await player.press("Read the list", "Add them");
  await expect(page.getByTestId("stale")).toContainText("missing 7 months");
});

test("after an order is chosen, typing goes to the board", async ({ player, page }) => {
  await player.open("#g=crane:-Y---");
  const order = page.getByLabel("Order of the words");
  await order.focus();
  await order.selectOption("Odds");
  await page.keyboard.type("odium11\n");
  await player.expectBoard("crane:-Y--- odium:Y----");
  await expect(order).toHaveValue("Odds");
});

test("a double tap does one thing, except on tiles and keys", async ({ player, page }) => {
  await player.open("#g=crane:-----,moist:-----,bulky:-----");
  await player.doubleTap(player.button("Remove row 1"));
  await player.expectBoard("moist:----- bulky:-----");
  await player.doubleTap(player.tile(1, 1));
  await player.doubleTap(player.button("E"));
  await player.expectBoard("moist:Y---- bulky:----- ee___:_____");
  await player.doubleTap(player.button("Menu"));
  await player.doubleTap(page.getByText("Hints only"));
  await expect(page.getByRole("switch", { name: "Hints only" })).toBeChecked();
});

test("an illegal row in hard mode offers its own removal", async ({ player }) => {
  await player.open("#g=crane:-Y--G,moist:-----&hard");
  await expect(player.note).toContainText("MOIST breaks hard mode");
  await player.press("Remove it");
  await player.expectBoard("crane:-Y--G");
});

test("the Paste button takes text or a picture from the clipboard, or says why it can't", async ({ player, page, context }) => {
  const [file, rows = ""] = readFileSync(`${screenshots}/expected.tsv`, "utf8").split("\n")[1]?.split("\t") ?? [];
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.open();
  // The tests share the browser's clipboard.
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await player.press("Use a screenshot", "Paste");
  await expect(player.toast).toContainText("no picture or text");
  await page.evaluate(() => navigator.clipboard.writeText("crane -Y--G"));
  await player.press("Paste");
  await player.expectBoard("crane:-Y--G");
  await page.evaluate(async (base64) => {
    const picture = new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], { type: "image/png" });
    await navigator.clipboard.write([new ClipboardItem({ "image/png": picture })]);
  }, readFileSync(`${screenshots}/${file}`, "base64"));
  await player.press("Import a game", "Paste");
  await player.expectBoard(rows);
  await page.evaluate(() => void (navigator.clipboard.read = () => Promise.reject(new Error("denied"))));
  await player.press("Import a game", "Paste");
  await expect(player.toast).toContainText("won’t let me read the clipboard");
});
