import { expect } from "@playwright/test";
import { readFileSync } from "node:fs";
import { Player, screenshots, test } from "./support/player.ts";
import { root } from "./support/server.ts";

const WIN = "crane22\nvigor12345\n";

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

/** Such as "2026-12-20 vigor". */
async function finishedGames(player: Player) {
  const games: { date: string; rows: string[] }[] = JSON.parse((await player.stored("games")) ?? '{"data":[]}').data;
  return games.map(({ date, rows }) => `${date} ${rows.at(-1)?.slice(0, 5)}`);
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

test("with storage full, the page says so, and saves once there is room", async ({ player, page }) => {
  await player.open();
  await page.evaluate(fillStorage);
  await player.type("c");
  await page.reload();
  await player.expectBoard("c____:_____");
  await page.keyboard.type(WIN.slice(1));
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
  await expect.poll(async () => (await finishedGames(player)).join()).toMatch(/vigor.*humor/);
  await other.press("Undo", "Undo");
  await expect.poll(async () => (await finishedGames(player)).join()).toMatch(/vigor$/);
});

test("a game under way outlives its tab, whatever another tab saves", async ({ player, page, context, host }) => {
  await player.open();
  const other = new Player(await context.newPage(), host);
  await other.open();
  await page.keyboard.type("crane22\nmoist2233\n");
  await expect.poll(() => other.stored("session")).toContain("moist:_YY__\",\"entered\":true");
  await page.close();
  await other.type("a");
  const later = new Player(await context.newPage(), host);
  await later.open();
  await later.press("Undo", "Undo");
  await later.expectBoard("crane:-Y--- moist:-YY--");
});

test("a game that is imported twice is kept once, and undoing its import removes it", async ({ player }) => {
  await player.open();
  for (let times = 0; times < 2; times++) {
    await player.pickScreenshot(`${screenshots}/toast-light.png`);
    await expect(player.sheet).toBeHidden();
    expect(await finishedGames(player)).toHaveLength(1);
    await player.press("New game");
  }
  await player.press("Undo", "Undo", "Undo", "Undo");
  expect(await finishedGames(player)).toEqual([]);
});

test("a new day offers a fresh board, fetches its data and leaves yesterday's record alone", async ({ player, page, host }) => {
  const comeBackOn = async (date: string) => {
    await page.clock.setFixedTime(`${date}T12:00:00`);
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
  };
  await page.clock.setFixedTime("2026-12-20T12:00:00");
  await player.open();
  await page.keyboard.type(WIN);
  await expect(player.button("Start today’s")).toHaveCount(0);

  host.files.set("history.tsv", Buffer.from("number\tdate\tword\n1564\t2025-09-30\tcrane\n"));
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await comeBackOn("2026-12-21");
  await expect(player.note).toContainText("yesterday’s board");
  await expect(page.getByText(/past answers up to 2025-09-30/)).toBeAttached();
  await player.tile(2, 1).tap();
  await player.press("Undo", "Remove row 2", "Remove row 1");
  await page.keyboard.type("cigar12345\n");
  expect(await finishedGames(player)).toEqual(["2026-12-20 vigor", "2026-12-21 cigar"]);

  // Typing on a finished board starts the day's game too.
  await comeBackOn("2026-12-22");
  await page.keyboard.type("moist\n");
  await comeBackOn("2026-12-25");
  await page.reload();
  await player.expectBoard("moist:-----");
  await expect(player.note).toContainText("from 2026-12-22");
  await player.press("Start today’s");
  await player.expectBoard("");
});

test("a game that runs past midnight is kept once, under its own day", async ({ player, page }) => {
  await page.clock.setFixedTime("2026-12-20T23:58:00");
  await player.open();
  await page.keyboard.type("fuzzy\n".repeat(5));
  await page.clock.setFixedTime("2026-12-21T00:02:00");
  // Each tap changes a game that is already over.
  await page.keyboard.type("crane\n12345");
  await expect(page.getByTestId("ending")).toContainText("Solved in 6");
  expect(await finishedGames(player)).toEqual(["2026-12-20 crane"]);
});
