// Every game is its own record: ordinary use never loses one, mixes two up or recolours one.
import { expect } from "@playwright/test";
import { Player, oldExport, screenshots, test } from "./support/player.ts";

const WIN = "crane22\nvigor12345\n";
const VIGOR = "crane:-Y---,vigor:GGGGG";
const GRID = "⬛⬛⬛⬛⬛\n🟨🟨⬛🟨⬛\n🟩🟩🟩🟩🟩";

test.use({ serviceWorkers: "block" });

test.describe("from day to day", () => {
  test.beforeEach(async ({ player }) => {
    await player.page.clock.setFixedTime("2026-12-20T12:00:00");
    await player.open();
  });

  test("an unfinished game and the next day's are both kept, a tap apart", async ({ player, page }) => {
    await page.keyboard.type("slate\n");
    await player.comeBackOn("2026-12-21");
    await player.press("Start today’s");
    await page.keyboard.type(WIN);
    await player.reopen("slate:-----");
    await expect(player.caption).toHaveText("2026-12-20");
    await page.keyboard.type("moist\n");
    expect(await player.games()).toEqual(["slate:-----,moist:-----", VIGOR]);
  });

  test("typing on yesterday's board starts today's, and yesterday's keeps its odds", async ({ player, page, host }) => {
    await page.keyboard.type("slate\n");
    host.files.set("history.tsv", Buffer.from("number\tdate\tword\n1564\t2025-09-30\tcrane\n"));
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    await player.comeBackOn("2026-12-21");
    await expect(player.note).toContainText("yesterday’s board");
    await expect(page.getByText("The odds for 2026-12-20 use past answers up to 2025-09-30")).toBeAttached();
    await page.keyboard.type("cr");
    await player.expectBoard("cr___:_____");
    await expect(player.caption).toHaveCount(0);
    await player.press("Back to my game");
    await player.expectBoard("slate:-----");

    await player.comeBackOn("2026-12-25");
    await page.reload();
    await expect(player.note).toContainText("from 2026-12-20");
    await player.press("Go on");
    await page.keyboard.type("mo");
    await player.expectBoard("slate:----- mo___:_____");
  });

  test("an archive date shows in the header, and belongs to its game", async ({ player, page }) => {
    await player.openWordSettings();
    await page.getByLabel("Puzzle’s date").fill("2024-03-01");
    await player.press("Close");
    await page.keyboard.type(WIN);
    await expect(player.caption).toHaveText("2024-03-01");
    await player.comeBackOn("2026-12-21");
    await page.keyboard.type("slate\n");
    await expect(player.caption).toHaveCount(0);
    await expect(page.getByText(/^The odds use/)).toBeAttached();
    await player.press("Menu", /^Your games/);
    await expect(page.getByTestId("game")).toHaveText([/SLATE2026-12-21/, /VIGOR in 22024-03-01/]);
  });

  test("a game outlasts a clock that is set back", async ({ player, page }) => {
    await page.keyboard.type(WIN);
    await page.clock.setFixedTime("2026-12-20T11:59:00");
    await page.reload();
    await player.press("New game");
    expect(await player.games()).toEqual([VIGOR]);
  });

  test("a game that runs past midnight is kept once, under its own day", async ({ player, page }) => {
    await page.clock.setFixedTime("2026-12-20T23:58:00");
    await page.keyboard.type("fuzzy\n".repeat(5));
    await page.clock.setFixedTime("2026-12-21T00:02:00");
    await page.keyboard.type("crane\n12345");
    await expect(page.getByTestId("ending")).toContainText("Solved in 6");
    await player.press("Menu", /^Your games/);
    await expect(page.getByTestId("game")).toHaveText([/CRANE in 62026-12-20/]);
  });
});

test("a page that stays in front past midnight moves on to the new day's odds", async ({ player, page, host }) => {
  host.files.set("history.tsv", Buffer.from("number\tdate\tword\n2010\t2026-12-20\taback\n"));
  await page.clock.install({ time: "2026-12-20T23:55:00" });
  await player.open();
  await player.press("Look up a word");
  await page.getByRole("searchbox").fill("aback");
  await expect(player.sheet).toContainText("my list doesn’t say when");
  await page.clock.fastForward("06:00");
  await expect(player.sheet).toContainText("answer on 2026-12-20");
});

test("links open beside the game, say so, and offer the way back after a restart", async ({ player, page, context, host }) => {
  await player.open();
  await page.keyboard.type("crane22\n");
  for (const word of ["slate", "audio", "house"]) await player.open(`#g=${word}:-----`).then(() => player.expectBoard(`${word}:-----`));
  await page.close();
  const later = new Player(await context.newPage(), host);
  await later.open();
  await expect(later.note).toContainText("beside your own game");
  await later.press("Back to my game");
  await later.expectBoard("crane:-Y---");
  expect(await later.games()).toHaveLength(4);
});

test("an import counts only once it is claimed, under a share's puzzle and mode", async ({ player, page }) => {
  await player.open();
  await player.pickScreenshot(`${screenshots}/phone-dark.png`);
  await expect(player.prompt).toContainText("Whose game is this?");
  await player.press("Someone else’s");
  await player.paste(`Wordle 1,234 3/6*\n${GRID}`);
  await expect(player.caption).toHaveText("2024-11-04 · imported");
  await player.paste("slate round crown");
  await player.expectBoard("slate:----- round:YY-Y- crown:GGGGG");
  await player.press("Menu", /^Your games/);
  await expect(page.getByTestId("game")).toHaveCount(2);
  await expect(page.locator(".stats")).toHaveCount(0);
  await player.press("Close", "Mine", "Menu", /^Your games/);
  await expect(page.locator(".stats")).toContainText("1played");
  await expect(page.getByTestId("game").last()).toHaveText("CROWN in 32024-11-04 · hard");
});

test("an automatic green looks like a suggestion, and is fixed once its row is entered", async ({ player, page }) => {
  await player.open();
  await page.keyboard.type("slate133\nsonar");
  await expect(player.tile(2, 1)).toHaveCSS("border-top-style", "dashed");
  await page.keyboard.type("44\n");
  await expect(player.tile(2, 1)).not.toHaveCSS("border-top-style", "dashed");
  await player.press("Remove row 1");
  await player.expectBoard("sonar:G--Y-");
});

test("a slip that spread downwards is named where it began", async ({ player, page }) => {
  await player.open();
  await page.keyboard.type("slate13\nscarf\nsappy25\n");
  await expect(page.locator(".repair").first()).toContainText("Row 1: is the A yellow?");
  await expect(page.locator(".repair").first()).toContainText("This mends the same slip in 1 later row too.");
  await player.press(/^Row 1: is the A yellow/);
  await player.expectBoard("slate:G-Y-- scarf:G-Y-- sappy:GG--G");
});

test("a word that needed no tap is never lost silently", async ({ player, page }) => {
  await player.open();
  await page.keyboard.type("rogue2\ncoast");
  await player.provenBest();
  await page.locator(".chip").first().tap();
  await expect(player.prompt).toContainText("Did you play COAST?");
  await player.press("Yes, keep it");
  await page.keyboard.type("boxinb");
  await player.expectBoard("rogue:-G--- coast:-G--- boxin:-G--- b____:_____");
});

test("an empty tile takes no colour", async ({ player }) => {
  await player.open();
  await player.tile(1, 1).tap();
  const word = await player.best.getAttribute("data-word");
  await player.best.tap();
  await player.expectBoard(`${word}:_____`);
});

test("imported words are coloured by the one that won", async ({ player, page }) => {
  await player.open();
  await player.paste("crane tiger poker mower");
  await player.press("All green");
  await expect(page.getByTestId("ending")).toContainText("Solved in 4");
  await player.expectBoard("crane:-Y--Y tiger:---GG poker:-G-GG mower:GGGGG");
});

test("the only word left is asked about, even on the last row", async ({ player, page }) => {
  await player.open();
  await player.best.waitFor();
  await page.keyboard.type("fuzzy\njumpy\ncrane2255\ntiler45\nsewer122\nsheer\n");
  await expect(player.prompt).toContainText("Was SHEER the answer?");
  await expect(page.getByTestId("ending")).toHaveCount(0);
  await player.press("Yes, I won");
  await expect(page.getByTestId("ending")).toContainText("Solved in 6");
});

test("a board that contradicts itself shows the conflict, and is not recorded", async ({ player, page }) => {
  await player.open();
  await page.keyboard.type("crane1\nvigor12345\n");
  await expect(page.locator("[data-flag=conflict]")).not.toHaveCount(0);
  await expect(page.getByTestId("ending")).toHaveCount(0);
  await player.press("Menu", /^Your games/);
  await expect(player.sheet).toContainText("Under way");
  await expect(page.locator(".stats")).toHaveCount(0);
  await player.press("Close", "Count it anyway");
  await expect(page.getByTestId("ending")).toContainText("Solved in 2");
});

test("a share colours the words that were typed", async ({ player, page }) => {
  await player.open();
  await page.keyboard.type("slate\nround\ncrown\n");
  await player.paste(GRID);
  await player.expectBoard("slate:----- round:YY-Y- crown:GGGGG");
  expect(await player.games()).toHaveLength(1);
});

test("a paste or hard mode in practice changes only practice", async ({ player, page }) => {
  await player.open();
  await page.keyboard.type("crane22\n");
  await player.press("Menu", /^Practice/);
  await player.paste("tarse");
  await player.expectBoard("tarse:_____");
  await player.toggle("Hard mode");
  await player.press("Practice ✕");
  await player.expectBoard("crane:-Y---");
  await player.press("Menu");
  await expect(page.getByRole("switch", { name: "Hard mode" })).not.toBeChecked();
});

test("a game that was left at once is scored later, and an average says what it covers", async ({ player, page }) => {
  await player.open();
  await page.keyboard.type(WIN);
  await player.press("Play again", "Menu", /^Your games/);
  await expect(player.sheet).toContainText("over 1 reviewed game.");
  // No word fits these rows, so this game can never be reviewed.
  await player.importGames(oldExport([["crane:GGGG-", "vigor:GGGGG"], ["cigar:GGGGG"]]));
  await expect(player.sheet).toContainText("over 2 reviewed games.");
});

test("a game is reviewed by its own settings, here and through a link", async ({ player, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const verdict = async () => {
    await player.scores();
    return page.getByTestId("sum").textContent();
  };
  await player.open();
  await page.keyboard.type(WIN);
  await player.press("Skill or luck?");
  const first = await verdict();
  await player.press("Share", /^Copy a link/);
  await expect(player.toast).toContainText("copied");
  await player.press("Close");
  await player.openWordSettings();
  await page.getByLabel("Answers", { exact: true }).selectOption("The original 2,315");
  await player.press("Close", "New game");
  await expect(page.getByText("The original 2,315 answers are equally likely")).toBeAttached();
  await player.reopen(VIGOR);
  await player.press("Skill or luck?");
  expect(await verdict()).toBe(first);
  await player.press("Close", "New game");
  await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await player.press("Show the words");
  expect(await verdict()).toBe(first);
});

test("a game that is in a file and was also typed here counts once", async ({ player, page }) => {
  await page.clock.setFixedTime("2021-06-19T12:00:00");
  await player.open();
  await page.keyboard.type(WIN);
  await player.open("#games");
  await player.importGames(oldExport([VIGOR.split(","), ["cigar:GGGGG"]]));
  await expect(player.toast).toContainText("Added 1 game. You had 1 already.");
  await expect(page.getByTestId("game")).toHaveCount(2);
});

test("any game can be corrected or removed, with a way back", async ({ player, page }) => {
  await player.open();
  await page.keyboard.type(WIN);
  await player.press("Menu", /^This game/);
  await page.getByLabel("Puzzle’s date").fill("2024-03-01");
  await page.getByRole("switch", { name: "Played in hard mode" }).tap();
  await player.press("See all games");
  await expect(page.getByTestId("game")).toHaveText(["VIGOR in 22024-03-01 · hard"]);
  await player.press(/^Remove VIGOR/);
  await expect(page.getByTestId("game")).toHaveCount(0);
  await player.press("Bring it back", /^Remove VIGOR/);
  await page.reload();
  await player.expectBoard("");
  await player.open("#games");
  await page.getByLabel("Which games").selectOption("Removed");
  await player.press(/^VIGOR in 2/, "Close");
  expect(await player.games()).toEqual([VIGOR]);
});
