import { type Locator, type Page, expect } from "@playwright/test";
import { type Player, test } from "./support/player.ts";
import { boardsLink, colours } from "./support/reference.ts";
import { root } from "./support/server.ts";

const ANSWERS = ["vigor", "moist", "blush", "pudgy"];
const DORDLE_GRIDS = "Daily Dordle #12 3&2/7\n⬜🟨⬜⬜⬜ ⬜⬜⬜⬜⬜\n⬜🟨🟨⬜⬜ 🟩🟩🟩🟩🟩\n🟩🟩🟩🟩🟩 ⬛⬛⬛⬛⬛";
const DORDLE_WITH_WORDS = `${DORDLE_GRIDS}\ncrane, moist, vigor`;

const card = (page: Page, board: number): Locator => page.getByTestId(`board-${board}`);

async function choose(player: Player, game: string): Promise<void> {
  await player.page.getByLabel("Game", { exact: true }).selectOption(game);
}

async function boardInFocus(page: Page): Promise<number> {
  return Number((await page.locator(".card[aria-current=true]").getAttribute("data-testid"))?.slice("board-".length));
}

/** Colours the row on each board that asks for it. */
async function colourAll(player: Player, row: number, guess: string, answers: string[]): Promise<void> {
  const next = player.note.getByRole("button", { name: /^(Next board|Done)$/ });
  await next.waitFor();
  while (await next.isVisible()) {
    await player.colour(row, colours(answers[(await boardInFocus(player.page)) - 1] ?? "", guess));
    await next.tap();
  }
}

test("a game of Quordle is played by the advice, saved, reviewed, shared and counted apart", async ({ player, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.open();
  await choose(player, "Quordle");
  for (let row = 1; !(await page.getByTestId("ending").isVisible()); row++) {
    await expect(player.advice).not.toContainText("thinking");
    await expect(page.getByTestId("reason")).toHaveText(/^(Solves|Could solve|Narrows) /);
    const guess = (await player.advice.getAttribute("data-word")) ?? "";
    await player.press(/^Play [A-Z]{5}$/);
    await colourAll(player, row, guess, ANSWERS);
  }
  await page.reload();
  await expect(page.getByTestId("ending")).toContainText(/Solved in [5-9] guesses/);
  await player.press("Skill or luck?");
  expect((await player.scores())[0]).toBeGreaterThan(85);
  await expect(player.topSheet).toContainText(/Solved in \d guesses\./);
  await player.press("Share");
  expect(await player.copied("Copy as text")).toMatch(/^Quordle · [\d-]+ · \d\/9\n\nGuesses for each board:\n\d( · \d){3}\n\nSkill \d+ · Luck \d+ · Leptordle$/);
  expect(await player.copied("Copy a link, answers and all")).toContain("#game=quordle&r=");
  await player.press("Close", "Menu", /^Your games/);
  await expect(player.topSheet.locator(".stats")).toContainText("1played");
  await expect(page.getByTestId("game")).toContainText("Quordle: solved in");
  await player.press("Close");
  await choose(player, "Wordle");
  await player.press("Menu", /^Your games/);
  await expect(player.topSheet).toContainText("Finish a game, and your streak starts here");
});

test("a link gives each board its count, drops a solved one, and copies back", async ({ player, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const link = "#game=quordle&g=crane:-Y--G/-----/GGGGG/--G--,sloth:--G--/Y----//-----";
  await player.open(link);
  for (const [index, count] of [2, 108, 1, 18].entries()) await expect(card(page, index + 1)).toHaveAttribute("data-count", String(count));
  await expect(card(page, 3)).toBeHidden();
  await expect(card(page, 4)).toContainText("GUAVA");
  expect(await player.provenBest()).toBe("guava");
  await expect(page.getByTestId("reason")).toHaveText("Solves board 4, and narrows board 2.");
  await player.tap(card(page, 2));
  await player.expectBoard("crane:----- sloth:Y----");
  await player.expectCount(108);
  await player.press("Menu");
  expect(await player.copied(/^Copy a link/)).toContain("#game=quordle&r=penar:-Y--G/-----/GGGGG/--G--,fybgu:--G--/Y----//-----");
});

test("a board that no word fits is named before one that only looks odd", async ({ player, page }) => {
  await player.open("#game=quordle&g=crane:-Y--G/-----/Y----/--G--,sloth:--G--/Y----/-Y---/-----,dumpy:-----/-Y---/-----/-Y---");
  await expect(card(page, 2)).toContainText("slip?");
  await expect(page.getByTestId("suspect")).toContainText("No word fits board 3");
});

test("a slip on one board is repaired there, and undo takes the repair back", async ({ player, page }) => {
  await player.open("#game=dordle&g=crane:-----/G----,cloud:-----/-----");
  await expect(page.getByTestId("suspect")).toContainText("No word fits board 2");
  await player.press("Check it", /^Row (1, CRANE|2, CLOUD): /);
  await player.advice.waitFor();
  await player.press("Undo");
  await expect(card(page, 2)).toHaveAttribute("data-count", "0");
});

test("a screenshot fills four boards, and a long share opens its own game from Wordle", async ({ player, page }) => {
  await player.open("#game=quordle");
  await player.pickScreenshot(`${root}/tests/fixtures/several-boards/quordle.png`);
  await player.expectBoard("crane:-Y--- moist:-YY--");
  await expect(card(page, 2)).toHaveAttribute("data-status", "solved");
  await choose(player, "Wordle");
  await player.paste("Daily Dordle #12 1&2/7\n🟩🟩🟩🟩🟩 ⬜🟨⬜⬜⬜\n⬛⬛⬛⬛⬛ 🟩🟩🟩🟩🟩");
  await expect(page.getByTestId("ending")).toContainText("Solved in 2 guesses");
  await expect(player.prompt).toContainText("Whose game");
});

test("a friend's pasted game asks before it shows its answers, and one with no words has no review", async ({ player, page }) => {
  await player.open("#game=dordle");
  await player.advice.waitFor();
  await page.keyboard.type("slate\n");
  await expect(player.toast).toContainText("I took board 1 as all grey");
  await player.paste(DORDLE_WITH_WORDS);
  await expect(player.sheet).toContainText("It shows their words");
  await expect(page.locator("body")).not.toContainText("VIGOR");
  await player.press("Show the words");
  await expect(card(page, 1)).toContainText("VIGOR");
  await player.paste(DORDLE_GRIDS.replace("⬜🟨⬜⬜⬜", "🟨🟨⬜⬜⬜"));
  await expect(card(page, 1)).not.toContainText("VIGOR");
  await player.press("Skill or luck?");
  await expect(player.toast).toContainText("A review needs the word of each row");
});

test("a share with the player's opener joins their game only once they claim it", async ({ player, page }) => {
  await player.open("#game=dordle");
  await player.advice.waitFor();
  await page.keyboard.type("crane22\n\n");
  await player.paste(DORDLE_WITH_WORDS);
  await player.press("Show the words", "Back to my game");
  await expect(page.getByTestId("ending")).toBeHidden();
  await player.paste(DORDLE_WITH_WORDS);
  await player.press("It’s my own game");
  await expect(page.getByTestId("ending")).toContainText("Solved in 3 guesses");
  expect(await player.games()).toHaveLength(1);
});

test("a picture of part of a larger game is added to the boards that the player names", async ({ player, page }) => {
  await player.open("#game=octordle");
  await player.pickScreenshot(`${root}/tests/fixtures/several-boards/quordle.png`);
  await player.press("Boards 5 to 8");
  await expect(card(page, 6)).toHaveAttribute("data-status", "solved");
  await expect(page.locator(".advice")).toContainText("Still to colour: boards 1, 2, 3 and 4.");
  await player.press("Suggest a word anyway");
  await player.advice.waitFor();
});

test("the advice gives way once a word is left uncoloured above the next", async ({ player, page }) => {
  await player.open("#game=dordle");
  await player.advice.waitFor();
  await page.keyboard.type("cranemo");
  await expect(page.locator(".advice")).toContainText("Still to colour: boards 1 and 2.");
});

test("practice on a custom game hides the help until it is asked for", async ({ player, page }) => {
  await player.open();
  await choose(player, "Custom…");
  await page.getByLabel("Boards", { exact: true }).fill("3");
  await player.press("Start", "Menu", /^Practice/);
  await page.keyboard.type("tarse\n");
  await expect(player.toast).toContainText("TARSE is not in the word list");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("i\n");
  await expect(player.tile(1, 1)).not.toHaveAttribute("data-state", "unmarked");
  await expect(card(page, 3)).toHaveAccessibleName("Board 3: not solved");
  await expect(player.advice).toHaveCount(0);
  await player.press("The best guess");
  await player.advice.waitFor();
  await expect(card(page, 4)).toHaveCount(0);
});

test("with 32 boards at 360 px, the board in focus, the advice and the keyboard all show", async ({ player, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const answers = "about brick cabin dance eagle fable giant habit icing jelly knife lemon mango noble ocean piano queen radio saint table uncle vivid wagon yacht zebra amber blush crisp dwarf elbow frost gloom".split(" ");
  await player.open(boardsLink("duotrigordle", answers, ["parse", "clint", "dough", "about", "brick"]));
  await player.provenBest();
  await page.keyboard.press("ArrowLeft");
  for (const part of [card(page, 32), page.locator(".row.open"), player.advice, page.locator(".keyboard")]) await expect(part).toBeInViewport({ ratio: 0.95 });
});

test("a desktop shows the boards side by side, with their letters", async ({ player, page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await player.open(boardsLink("quordle", ANSWERS, ["crane", "doily"]));
  await expect(card(page, 4)).toContainText("CRANEDOILY");
  const [first, last] = await Promise.all([1, 4].map((board) => card(page, board).boundingBox()));
  expect(last?.y).toBe(first?.y);
});
