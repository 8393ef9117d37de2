// The review: its scores, its rows, "What if", friends and sharing.
import { expect } from "@playwright/test";
import { readFileSync } from "node:fs";
import { type Player, test } from "./support/player.ts";

/** Puzzle 1,234 is that of the day that these tests begin on. */
const HEADING = "Wordle 1,234 3/6\n\n";
const FRIENDS_GRID = `${HEADING}⬛🟨⬛⬛⬛\n⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩`;
const FRIENDS_WORDS = `${HEADING}⬛🟨⬛⬛⬛ CRANE\n⬛🟩🟩🟩🟩 RIGOR\n🟩🟩🟩🟩🟩 VIGOR`;

test.use({ serviceWorkers: "block", permissions: ["clipboard-read", "clipboard-write"] });
test.beforeEach(async ({ player }) => {
  await player.page.clock.setFixedTime("2024-11-04T12:00:00");
  await player.open();
});

async function review(player: Player, words: string): Promise<number[]> {
  await player.press("Menu", "Review a game");
  await player.submit(words);
  return player.scores();
}

test("words alone make a game, typed on the board or pasted", async ({ player, page }) => {
  await page.keyboard.type("crane\nmoist\nvigor\n");
  await player.press("VIGOR was the answer");
  await player.expectBoard("crane:-Y--- moist:-YY-- vigor:GGGGG");
  await player.press("New game");
  await player.paste("slate, round, crown");
  await player.press("CROWN was the answer");
  await player.expectBoard("slate:----- round:YY-Y- crown:GGGGG");
});

test("a past answer is named as the reason for a low score, and a second answer for one date is refused", async ({ player, page }) => {
  await player.comeBackOn("2026-12-01");
  await review(player, "crane moist vigor");
  await expect(page.getByTestId("turn").last()).toContainText("VIGOR had been the answer before. RIGOR was stronger.");
  await player.press("Close", "Menu", "Review a game");
  await player.submit("slate crown");
  await expect(player.toast).toContainText("had another answer");
  await player.press("Close");
  expect(await player.games()).toHaveLength(1);
});

test("a lost game asks for its answer, and refuses one that does not fit", async ({ player, page }) => {
  // Without a tap, the first game looks like a loss to BOOZY, and the second like rows that no word fits.
  for (const opener of ["crane", "soapy"]) {
    await page.keyboard.type(`${opener}\nlucre\nmight\nnight\nwight\ntight\n`);
    await player.press("I lost");
    await player.submit("Fight!");
    await expect(player.topSheet).toContainText("Lost to FIGHT");
    await player.press("Close");
    await player.expectBoard(`${opener}:----- lucre:----- might:-GGGG night:-GGGG wight:-GGGG tight:-GGGG`);
    await player.press("New game");
  }

  await player.open("#g=crane:-----,light:-GGGG,might:-GGGG,night:-GGGG,sight:-GGGG,tight:-GGGG");
  await player.press("Skill or luck?");
  await player.submit("vigor");
  await expect(player.toast).toContainText("VIGOR doesn’t fit the colours of row 1");
  await player.submit("fight");
  await expect(player.topSheet).toContainText("How the solver would have played");

  await player.open(`#r=${Array(6).fill("yvtug:-GGGG").join(",")}&answer=svtug`);
  await player.press("Show the words");
  await expect(player.topSheet).toContainText("Lost to FIGHT");
});

test("the colours that a mistyped answer gave can be replaced, and a refusal goes with its sheet", async ({ player, page }) => {
  await page.keyboard.type("crane\nlight\nmight\nnight\nsight\ntight\n");
  await player.press("I lost");
  await player.submit("eight");
  await player.press("Close", "Change the answer");
  await player.submit("fight");
  await expect(player.toast).toContainText("FIGHT doesn’t fit the colours of row 1");
  await player.press("Close");
  await expect(player.toast).toHaveCount(0);
  await player.press("Change the answer");
  await player.submit("fight");
  await player.press("Recolour my rows for FIGHT");
  await expect(player.topSheet).toContainText("Lost to FIGHT");
  await player.press("Close");
  await player.expectBoard("crane:----- light:-GGGG might:-GGGG night:-GGGG sight:-GGGG tight:-GGGG");
  await player.press("Undo");
  await expect(page.getByTestId("ending")).toContainText("It was EIGHT");
});

test("a review has two scores for the game and each row, and a sum that adds up", async ({ player, page }) => {
  const [skill = NaN, luck] = await review(player, "crane moist vigor");
  const rows = (await page.getByTestId("turn").locator(".stat .strong").allTextContents()).map(Number);
  expect(skill).toBe(Math.round(rows.filter((_, at) => at % 2 === 0).reduce((sum, score) => sum + score) / 3));
  await expect(page.locator(".grade")).toHaveCount(3);
  await expect(page.getByTestId("sum")).toBeHidden();
  await player.unfold("The sum in guesses");
  const sum = await page.getByTestId("sum").innerText();
  const [par = NaN, cost = NaN, byLuck = NaN] = sum.match(/\d\.\d\d/g)?.map(Number) ?? [];
  expect(par + cost + (sum.includes("luck saved") ? -byLuck : byLuck)).toBeCloseTo(3, 6);

  await player.press("Close", "Menu", "Your games");
  await expect(player.topSheet).toContainText(`You average ${skill} for skill and ${luck} for luck`);
});

/** Runs in the page: notes each control of a sheet that could be tapped and that a worker's reply then moved. */
function noteMoves(moved: string[]): void {
  const controls = () => document.querySelectorAll(".sheet-body:not([hidden]) :is(button, summary):not(:disabled)");
  const placeOf = (control: Element) => control.getBoundingClientRect().top + (control.closest(".sheet-body")?.scrollTop ?? 0);
  const onReply = async () => {
    const before = new Map([...controls()].map((control) => [control, placeOf(control)]));
    await new Promise((drawn) => setTimeout(drawn));
    for (const control of controls()) {
      const place = placeOf(control);
      if (Math.abs(place - (before.get(control) ?? place)) > 1) moved.push(control.textContent);
    }
  };
  Object.assign(window, { moved });
  window.Worker = class extends Worker {
    constructor(...args: ConstructorParameters<typeof Worker>) {
      super(...args);
      this.addEventListener("message", onReply);
    }
  };
}

test("nothing that can be tapped moves while a sheet fills in", async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.addInitScript(noteMoves, []);
  await page.reload();
  await review(player, "crane fuzzy vigor");
  await expect(player.topSheet).toContainText("The sum in guesses");
  await player.tap(page.getByTestId("turn").nth(1));
  await player.press(/^What if/);
  const pick = player.button(/^Solver’s pick/);
  const before = await pick.boundingBox();
  await player.submit("moist");
  await expect(page.getByTestId("what-if")).toContainText("MOIST");
  expect(await pick.boundingBox()).toEqual(before);
  await player.press("Close", "Menu", /^Openers/);
  await player.button("Use as my opener").waitFor();
  expect(await page.evaluate("moved")).toEqual([]);
});

test("the hardest corner's review ends", async ({ player }) => {
  await player.open("#g=fuzzy:--GGG,pizza:--GGY,jazzy:GGGGG&a=any&hard");
  await player.press("Skill or luck?");
  await player.scores();
  await expect(player.topSheet).toContainText(/It would have (solved it|lost)/);
});

test("a row opens to its words and splits, and another word can be tried without touching the game", async ({ player, page }) => {
  await review(player, "crane fuzzy vigor");
  const saved = await page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.startsWith("leptordle.game.")));
  await player.tap(page.getByTestId("turn").nth(1));
  await expect(page.getByTestId("contender").first()).toContainText(/Yours FUZZY.*It splits them into \d+ groups/);
  await expect(page.getByTestId("contender").last()).toContainText("The best");
  await expect(page.getByTestId("words-before").locator("li").first()).toHaveText(/^[A-Z]{5} [\d.]+%.*\w\.$/);

  const tried = page.getByTestId("what-if").locator(".mini-row");
  await player.press(/^What if/);
  await player.submit("xxxxx");
  await expect(player.toast).toContainText("not in the word list");
  await player.submit("rigor");
  await expect(tried.last()).toHaveAccessibleName("RIGOR: grey, green, green, green, green");
  await player.press("Let the solver finish");
  await expect(player.topSheet).toContainText("Solved in 3, just as the real game was.");
  await player.press("Start again");
  await expect(tried).toHaveText(["CRANE"]);
  await player.press("Let the solver finish");
  await expect(tried.last()).toHaveText("VIGOR");
  expect(await page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.startsWith("leptordle.game.")))).toEqual(saved);
});

test("Back, Escape and the arrow each return to the sheet before", async ({ player, page }) => {
  const title = page.locator("#sheet-title");
  await review(player, "crane vigor");
  await player.press("Close", "Menu", "Your games");
  for (const goBack of [() => page.goBack(), () => page.keyboard.press("Escape"), () => player.press("Back")]) {
    await player.press(/review VIGOR in 2/);
    await player.tap(page.getByTestId("turn").first());
    await expect(title).toHaveText("Guess 1: CRANE");
    for (const before of ["Skill or luck?", "Your games"]) {
      await goBack();
      await expect(title).toHaveText(before);
      await expect(player.sheet).toBeVisible();
    }
  }
  await page.goBack();
  await expect(player.sheet).toBeHidden();
  await player.expectBoard("crane:-Y--- vigor:GGGGG");
});

test("a friend's result stands beside mine, and is not kept", async ({ player, page }) => {
  await review(player, "slate vigor");
  await player.press("Compare with a friend");
  await page.getByLabel("Or put it here").fill(FRIENDS_WORDS.replace("1,234", "1,235"));
  await player.press("Compare");
  await expect(player.toast).toContainText("That is Wordle 1,235");
  await page.getByLabel("Or put it here").fill(FRIENDS_GRID);
  await player.press("Compare");
  await expect(player.topSheet).toContainText("You win, with 2 to their 3.");
  await expect(page.getByTestId("could-have-been").locator(".detail")).toHaveText([/^[A-Z]{5}, .* more$/, "RIGOR", "VIGOR"]);

  await player.press("Close");
  await player.paste(FRIENDS_WORDS);
  await expect(page.getByTestId("side")).toHaveText([/^YouSLATEVIGORSkill \d+/, /^Your friendCRANERIGORVIGORSkill \d+/]);
  await player.press("Close");
  expect(await player.games()).toEqual(["slate:-----,vigor:GGGGG"]);
});

test("a friend's words never show for a puzzle that I have not finished", async ({ player, page }) => {
  await page.keyboard.type("tiger22\n");
  await player.paste(FRIENDS_WORDS);
  await expect(player.topSheet).toContainText("You haven’t finished Wordle 1,234");
  expect(await player.topSheet.innerHTML()).not.toMatch(/>V<|vigor/i);
  await player.press("Not now");
  await player.expectBoard("tiger:-Y---");
  expect(await player.games()).toHaveLength(1);
});

test("a review is shared with no spoilers, and each control that has the answer says so", async ({ player, page }) => {
  const [skill, luck] = await review(player, "crane moist vigor");
  await player.press("Share");
  const grid = "⬛🟨⬛⬛⬛ \\d+ left\n⬛🟨🟨⬛⬛ \\d+ left\n🟩🟩🟩🟩🟩";
  expect(await player.copied("Copy as text")).toMatch(new RegExp(`^${HEADING}${grid}\n\nSkill ${skill} · Luck ${luck} · Leptordle$`));
  const download = page.waitForEvent("download");
  await player.press("Save the picture");
  expect(readFileSync(await (await download).path()).toString("latin1", 1, 4)).toBe("PNG");

  const link = await player.copied(/^Copy a link.*answer/);
  expect(link).not.toMatch(/crane|moist|vigor/i);
  await player.press("Close", "Menu");
  expect(await player.copied(/^Copy a link.*answer/)).toBe(link);
  await player.press("Close", "New game");
  await page.goto(link);
  await expect(player.sheet).toContainText("shows their words");
  await expect(player.sheet).not.toContainText("CRANE");
  await player.press("Show the words");
  expect(await player.scores()).toEqual([skill, luck]);
  await player.expectBoard("");
});

test("a phone's share sheet gets the text or the picture, and practice is marked", async ({ player, page }) => {
  const shared: string[] = [];
  await page.exposeFunction("noteShared", (what: string) => shared.push(what));
  await page.evaluate(`navigator.canShare = () => true; navigator.share = (data) => noteShared(data.text ?? data.files[0].type)`);
  await player.press("Menu", /^Practice/);
  await page.keyboard.type(`${JSON.parse((await player.stored("place")) ?? "").data.open.game.boards[0].hidden}\n`);
  await player.press("Skill or luck?", "Share", "Share as text", "Share the picture");
  await expect.poll(() => shared).toEqual([expect.stringMatching(/^Leptordle practice 1\/6\n/), "image/png"]);
});
