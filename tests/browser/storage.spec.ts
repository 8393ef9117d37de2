import { expect } from "@playwright/test";
import { readFileSync } from "node:fs";
import { Player, oldExport, test } from "./support/player.ts";
import { root } from "./support/server.ts";

const WIN = "crane22\nvigor12345\n";
const VIGOR = "crane:-Y---,vigor:GGGGG";

test.use({ serviceWorkers: "block" });

/** Runs in the page. */
function fillStorage() {
  for (let size = 1 << 22, key = 0; size >= 1; key++) {
    try {
      localStorage.setItem(`filler ${key}`, "x".repeat(size));
    } catch (_full) {
      size >>= 1;
    }
  }
}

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

test("with storage full, the page says so, and saves the game once there is room", async ({ player, page, context, host }) => {
  await player.open();
  await page.evaluate(fillStorage);
  await page.keyboard.type(WIN);
  await expect(player.toast).toContainText("storage is full");
  await player.press("New game");
  await page.reload();
  expect(await player.games()).toEqual([VIGOR]);
  await page.evaluate(() => localStorage.clear());
  const other = new Player(await context.newPage(), host);
  await other.open("#games");
  await expect(other.page.getByTestId("game")).toHaveAttribute("data-rows", VIGOR);
});

test("a file of more games than there is room for is refused whole", async ({ player, page }) => {
  await player.open();
  await page.keyboard.type(WIN);
  await player.open("#games");
  const keys = () => page.evaluate(() => Object.keys(localStorage).sort());
  const before = await keys();
  await player.importGames(oldExport(Array(36_500).fill(["crane:GYY--", "cigar:GGGGG"])));
  await expect(player.toast).toHaveText(/isn’t room.*Nothing was changed/);
  expect(await keys()).toEqual(before);
  await expect(page.getByTestId("game")).toHaveCount(1);
});

for (const granted of [false, true]) {
  test(`if lasting storage is ${granted ? "granted, nothing is said" : "refused, a player with a history is told once"}`, async ({ player, page }) => {
    await page.addInitScript((granted) => (navigator.storage.persist = async () => ((document.body.dataset.asked = "yes"), granted)), granted);
    await player.open();
    await page.keyboard.type(WIN);
    await expect(page.locator("body")).toHaveAttribute("data-asked", "yes");
    await expect(player.prompt).toHaveCount(0);
    await player.open("#games");
    await player.importGames(oldExport([["cigar:GGGGG"], ["rebut:GGGGG"]]));
    await expect(page.getByTestId("game")).toHaveCount(3);
    await player.press("Close");
    await expect(player.prompt).toHaveText(granted ? [] : [/may clear your games.*install.*Export my games/]);
    await page.reload();
    await expect(page.getByTestId("ending")).toBeVisible();
    await page.waitForTimeout(300);
    await expect(player.prompt).toHaveCount(0);
  });
}

test("what version 1 stored opens whole", async ({ player, page }) => {
  const saved = ["session", "settings", "games"].map((kind) => [kind, readFileSync(`${root}/tests/fixtures/saved/${kind}-1.json`, "utf8")]);
  await page.addInitScript((saved) => saved.forEach(([kind, text]) => localStorage.setItem(`leptordle.${kind}`, text ?? "")), saved);
  await player.open();
  await player.expectBoard("crane:-Y--G spore:Y_-_G");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(player.caption).toHaveText("2026-02-02");
  const games = await player.games();
  expect([games.length, games]).toEqual([5, expect.arrayContaining(["crane:GYY--,cigar:GGGGG", "crane:-Y--G,spore:Y_-_G"])]);
  await page.reload();
  expect(await player.games()).toEqual(games);
});

test("what an old release saves in another tab is added, and destroys nothing", async ({ player, page, context, host }) => {
  await player.open();
  await page.keyboard.type(WIN);
  const old = await context.newPage();
  host.files.set("old.html", Buffer.from("<link rel=icon href=icons/icon.svg>"));
  await old.goto(`${host.url}old.html`);
  const session = readFileSync(`${root}/tests/fixtures/saved/session-1.json`, "utf8");
  await old.evaluate((items) => void Object.assign(localStorage, items), { "leptordle.session": session, "leptordle.games": oldExport([["rebut:GGGGG"]]) });
  await expect.poll(() => player.games()).toEqual(expect.arrayContaining([VIGOR, "rebut:GGGGG", "crane:-Y--G,spore:Y_-_G"]));
  await page.reload();
  await player.expectBoard("crane:-Y--- vigor:GGGGG");
});

test("damaged storage is set aside, and a newer version's is left alone", async ({ player, page }) => {
  const kinds = ["place", "settings", "game.7", "session", "games"];
  const fill = (text: string) => page.evaluate(([kinds, text]) => kinds.forEach((kind) => localStorage.setItem(`leptordle.${kind}`, text)), [kinds, text] as const);
  await player.open();
  await fill('{"version":1,"da');
  await page.reload();
  await expect(player.toast).toContainText("damaged");
  await page.keyboard.type(WIN);
  expect(await player.games()).toEqual([VIGOR]);
  for (const kind of kinds) expect(await player.stored(`${kind}.damaged`)).toBe('{"version":1,"da');

  const newer = '{"version":3,"data":"of tomorrow"}';
  await fill(newer);
  await page.reload();
  await expect(player.toast).toContainText("newer Leptordle");
  await player.press("New game");
  await page.keyboard.type("cigar12345\n");
  await player.toggle("Hard mode");
  for (const kind of kinds) expect(await player.stored(kind)).toBe(newer);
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

test("damaged data that there is no room to set aside stays where it is", async ({ player, page }) => {
  await player.open();
  await page.evaluate(() => localStorage.setItem("leptordle.games", "x".repeat(40_000)));
  await page.evaluate(fillStorage);
  await page.reload();
  await expect(player.toast).toContainText("too full to set it aside");
  await page.keyboard.type(WIN);
  await expect(page.getByTestId("ending")).toBeVisible();
  expect(await player.stored("games")).toBe("x".repeat(40_000));
});

test("two tabs that finish one game differently keep both", async ({ player, page, context, host }) => {
  await player.open();
  await page.keyboard.type("crane22\n");
  const other = new Player(await context.newPage(), host);
  await other.open();
  await page.keyboard.type("vigor12345\n");
  await other.page.keyboard.type("humor12345\n");
  await expect.poll(async () => (await player.games()).sort()).toEqual(["crane:-Y---,humor:GGGGG", VIGOR]);
});

test("a game under way outlives its tab, whatever another tab saves", async ({ player, page, context, host }) => {
  await player.open();
  const other = new Player(await context.newPage(), host);
  await other.open();
  await page.keyboard.type("crane22\nmoist2233\n");
  await expect.poll(() => other.games()).toEqual(["crane:-Y---,moist:-YY--"]);
  await page.close();
  await other.type("a");
  const later = new Player(await context.newPage(), host);
  await later.open();
  await later.reopen("crane:-Y---,moist:-YY--");
  await later.expectBoard("crane:-Y--- moist:-YY--");
});
