import { expect } from "@playwright/test";
import { test } from "./support/player.ts";
import { colours } from "./support/reference.ts";

test("each hint tells its one thing, in a box that moves no choice", async ({ player, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await player.open();
  await player.toggle("Hints only");
  await player.open("#g=crane:-Y---,moist:-YY--");
  await page.reload();
  const expectHidden = async (secret: RegExp) => expect(await page.locator("body").innerHTML()).not.toMatch(secret);
  await player.type("vigor");
  await page.waitForTimeout(1000);
  const [hint, choices] = [page.getByTestId("hint"), await page.locator(".hint-choices").boundingBox()];
  for (const [choice, text] of Object.entries({
    Vowels: /^It .*has 2 vowels/,
    "A repeated letter?": /repeated letter\.$/,
    "First letter": /starts with R\.$/,
    "A useful letter": /^Try a word with [A-Z] in it\.$/,
    "A letter in place": /has [A-Z] as its \w+ letter\.$/,
    "The meaning": /means: \w/,
    "Rate my word": /under the board/,
  })) {
    await player.press(choice);
    await expect(hint).toHaveText(text);
    await expectHidden(/\brigor\b|data-count|could be|Place 1|All green/i);
    expect(await page.locator(".hint-choices").boundingBox()).toEqual(choices);
  }
  await expect(player.note).toContainText(/^VIGOR (is|takes)/);
  await player.press("How many words?");
  await expect(page.getByTestId("remaining")).toBeVisible();
  await expectHidden(/\brigor\b/i);
  await player.press("The best guess");
  expect(await player.provenBest()).toBe("rigor");
  await expect(player.advice).toBeInViewport({ ratio: 1 });
  await expectHidden(/class="chip|data-count|could be|Place 1/);
  await player.press("Show me everything");
  await expect(page.locator(".chip", { hasText: "VIGOR" })).toBeVisible();
  await player.colour(3, "YGGGG");
  await player.button(/^Row 3: is the V/).waitFor();
  await expectHidden(/\brigor\b|data-count/i);
});

test("with hints, the page does not volunteer that only unlikely words fit", async ({ player, page }) => {
  await player.open("#g=bakes:-GGGG");
  await expect(page.getByText("Only unlikely words fit")).toBeVisible();
  await player.toggle("Hints only");
  await expect(page.getByTestId("hint")).toBeVisible();
  await expect(page.getByText("Only unlikely words fit")).toHaveCount(0);
});

test("openers are rated side by side, partnered and saved", async ({ player, page }) => {
  const card = (name: string | RegExp) => page.locator(".opener", { hasText: name });
  const rate = async (words: string) => page.getByRole("textbox").fill(words).then(() => player.press("Rate"));
  await player.open();
  await player.press("Menu", /^Openers/);
  await rate("worse xxxxx");
  await expect(player.toast).toContainText("XXXXX is not in the word list");
  await rate("Worse + PAINT");
  await expect(card("WORSE + PAINT")).toContainText(/3\.\d+ guesses\+0\.\d+ from the best/);
  await card("WORSE + PAINT").getByRole("button", { name: "Use as my opener" }).tap();
  await rate("crane");
  const findPartner = card("CRANE").getByRole("button", { name: "Find a partner" });
  await findPartner.waitFor();
  await findPartner.evaluate((button: HTMLElement) => [button.click(), button.click()]);
  await expect(card(/CRANE \+ [A-Z]{5}/)).toContainText("guesses");
  await expect(card("CRANE + ?")).toHaveCount(0);
  for (const opener of ["audio", "adieu", "house"]) await rate(opener);
  await expect(player.toast).toContainText("CRANE has made room");
  await expect(card("WORSE + PAINT")).toContainText("Mine");
  await player.press("Close", "Your opener: WORSE", "Enter", "Your opener: PAINT");
  await player.expectBoard("worse:----- paint:_____");
  await player.open("#g=worse:GGGG-");
  await player.provenBest();
  await expect(player.button(/^Your opener/)).toHaveCount(0);
});

test("practice colours itself and leaves the real game alone", async ({ player, page }) => {
  await player.open();
  await page.keyboard.type("crane225\n");
  await player.press("Menu", /^Practice/);
  await expect(page.getByTestId("suggestion")).toHaveCount(0);
  const hidden = JSON.parse((await player.stored("place")) ?? "").data.open.game.boards[0].hidden;
  await page.keyboard.type("abcde\n");
  await expect(player.toast).toContainText("not in the word list");
  for (let letter = 0; letter < 5; letter++) await player.press("Backspace");
  await page.keyboard.type("tarse\n");
  await page.reload();
  await player.type(hidden);
  await player.press("Enter");
  await player.expectBoard(`tarse:${colours(hidden, "tarse")} ${hidden}:GGGGG`);
  await player.press("Skill or luck?");
  await expect(player.sheet).toContainText("Solved in 2");
  await player.press("Close", /^Practice/);
  await player.expectBoard("crane:-Y--G");
});
