import { expect } from "@playwright/test";
import { test } from "./support/player.ts";
import { colours, countFitting, words } from "./support/reference.ts";

for (const hidden of ["emoji", "geese", "mummy"]) {
  test(`solves ${hidden} by touch`, async ({ player, page }) => {
    await player.open();
    await player.expectCount(words.length);
    await expect(player.note).toContainText("Type a guess");
    const played = await player.solve(hidden, "crane");
    await expect(page.getByTestId("ending")).toContainText(`Solved in ${played.length} guesses`);
    await player.expectBoard(played.map((guess) => `${guess}:${colours(hidden, guess)}`).join(" "));
  });
}

test("a game can be played by keyboard alone", async ({ player, page }) => {
  await player.open();
  await page.keyboard.type("cranx");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("e22\nmoist\n2233");
  await player.expectBoard("crane:-Y--- moist:-YY--");
  const best = await player.provenBest();
  for (let tabs = 0; tabs < 40 && !(await player.best.evaluate((button) => button === document.activeElement)); tabs++) {
    await page.keyboard.press("Tab");
  }
  await expect(player.best).toHaveCSS("outline-style", "solid");
  await expect(page.getByRole("status").filter({ hasText: `Play ${best}` })).toBeAttached();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await expect(player.tile(4, 1)).toBeVisible();
  await page.keyboard.type("1");
  await expect(page.getByRole("status").filter({ hasText: `${best.charAt(0).toUpperCase()}, ` }).last()).toHaveText(/^., (green|yellow)$/);
  for (let undos = 0; undos < 2; undos++) await page.keyboard.press("Control+z");
  await page.keyboard.type("12345\n");
  await expect(page.getByRole("alert").filter({ hasText: "Solved in 3" })).toBeVisible();
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Delete");
  await player.expectBoard(`crane:-Y--- ${best}:GGGGG`);
  await page.keyboard.press("Control+z");
  await player.expectBoard(`crane:-Y--- moist:-YY-- ${best}:GGGGG`);
});

test("the count follows every tap, and Enter after a tap goes to the board", async ({ player, page }) => {
  await player.open();
  await player.type("geese");
  for (const marks of ["__G__", "__Y__", "__-__", "_____", "__G__"]) {
    await player.tile(1, 3).tap();
    await player.expectBoard(`geese:${marks}`);
    await player.expectCount(countFitting([`geese:${marks}`]));
  }
  await page.keyboard.press("Enter");
  await player.expectCount(251);
  await expect(player.button("E, green")).toBeVisible();
  await expect(player.button("G, grey")).toBeVisible();
  await player.type("cre");
  await player.expectBoard("geese:--G-- cre__:__G__");
});

test("rows can be retyped and removed, and all of it undone", async ({ player, page }) => {
  await player.open("#g=crane:-Y--G,sloth:--G--");
  await player.press("Retype row 1");
  await player.type("brake");
  await player.press("Enter", "Remove row 2");
  await player.expectBoard("brake:-Y--G");
  await page.reload();
  await player.press("Undo");
  await player.expectBoard("brake:-Y--G sloth:--G--");
  await player.press("Redo");
  await player.expectBoard("brake:-Y--G");
});

test("a win takes one tap, before or after Enter", async ({ player, page }) => {
  await player.open("#g=crane:-Y--Y,tiler:---GG,sewer:GY-GG");
  await player.best.tap();
  await player.press("All green");
  await expect(page.getByTestId("ending")).toContainText("Solved in 4");
  await player.press("Undo", "Enter", "No", "Row 4: was SHEER the answer?");
  await expect(page.getByTestId("ending")).toContainText("Solved in 4");
});

test("new clues bring the best guess back into view", async ({ player }) => {
  await player.open("#g=crane:-Y--Y");
  await player.provenBest();
  await player.button("Not right?").scrollIntoViewIfNeeded();
  await expect(player.best).not.toBeInViewport();
  await player.type("midst");
  await player.press("Enter");
  await expect(player.best).toBeInViewport();
});

test("Back closes a sheet, and with none open it leaves the page", async ({ player, page }) => {
  await player.open();
  await player.press("Menu", /^Settings/);
  await page.evaluate(() => history.back());
  await expect(player.sheet).toBeHidden();
  await player.press("Menu", "Close");
  await page.evaluate(() => history.back());
  await expect(page).toHaveURL("about:blank");
});

test("a lost game says so, and takes a tapped word for its answer", async ({ player, page }) => {
  await player.open(`#g=${[..."lmnrst"].map((letter) => `${letter}ight:-GGGG`).join(",")}`);
  await expect(page.getByTestId("ending")).toContainText("lost");
  await expect(page.getByTestId("suggestion")).toHaveCount(0);
  await expect(page.locator(".chip", { hasText: "FIGHT" })).toBeVisible();
  await page.locator(".chip .word", { hasText: "FIGHT" }).click();
  await player.press("Yes, it was");
  await expect(page.getByTestId("ending")).toContainText("It was FIGHT");
});

test("warnings wait for the tapping to stop, and move nothing", async ({ player, page }) => {
  await page.clock.install();
  await player.open("#g=crane:G----,cloud:G----");
  await page.clock.pauseAt(Date.now() + 60_000);
  const places = () => Promise.all([".board", ".results", ".keyboard"].map((part) => page.locator(part).boundingBox()));
  const before = await places();
  await player.tile(2, 1).dispatchEvent("click");
  await player.expectCount(0);
  await page.clock.runFor(500);
  await expect(player.note).toHaveText("");
  await page.clock.runFor(200);
  await expect(player.note).toContainText("green C in row 1; yellow C in row 2");
  await expect(page.locator("[data-flag=conflict]")).toHaveCount(2);
  expect(await places()).toEqual(before);
});

test("an unknown word is flagged and still filters", async ({ player }) => {
  await player.open();
  await player.type("abcde");
  await player.press("Enter");
  await expect(player.note).toContainText("ABCDE is not in the word list");
  await player.expectCount(countFitting(["abcde:-----"]));
  await player.type("moist");
  await player.press("Remove row 1", "Enter");
  await expect(player.note).toContainText("All grey?");
});

test("hard mode suggests only legal guesses, and names a broken rule and a trap", async ({ player, page }) => {
  await player.open("#g=crane:-----,split:---YG");
  await player.toggle("Hard mode");
  await player.provenBest();
  for (const suggestion of await page.getByTestId("suggestion").all()) {
    await expect(suggestion).toHaveAttribute("data-word", /i.*t$/);
  }
  await player.type("dough");
  await expect(player.note).toContainText("the 5th letter must be T");
  await player.open("#g=crane:-Y--Y,fuzzy:-----");
  await player.type("mower");
  await expect(player.note).toContainText(/MOWER can walk into the \w*_\w* trap/);
});

test("advice is never shown for another position", async ({ player, page }) => {
  await player.open("#g=crane:-----");
  await player.provenBest();
  const shown = await player.tile(1, 1).evaluate(async (tile: HTMLElement) => {
    tile.click();
    // Long enough for the page's own updates, too short for a worker's reply.
    for (let turn = 0; turn < 200; turn++) await Promise.resolve();
    return [tile.dataset.state, document.querySelectorAll("[data-testid=suggestion]").length];
  });
  expect(shown).toEqual(["green", 0]);
  await player.provenBest();
  await expect(page.getByTestId("suggestion")).toHaveCount(5);
});

test("a part-marked row gets advice but no proof", async ({ player, page }) => {
  await player.open("#g=crane:GY___");
  await expect(page.getByText("Enter if the rest are grey")).toBeVisible();
  await expect(player.best).toHaveAttribute("data-proven", "false");
});

test("the search pauses in a hidden tab, and the list holds still under a finger", async ({ player, page }) => {
  const setHidden = (hidden: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, hidden);
  await player.open();
  await setHidden(true);
  await player.open("#g=crane:-----");
  await page.waitForTimeout(1500);
  await expect(page.getByTestId("suggestion")).toHaveCount(0);

  await page.evaluate(() => {
    new MutationObserver((_, observer) => {
      const first = document.querySelector("[data-testid=suggestion]");
      first?.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
      if (first) observer.disconnect();
    }).observe(document.body, { childList: true, subtree: true });
  });
  await setHidden(false);
  const held = await player.best.textContent();
  await page.waitForTimeout(3000);
  await expect(player.best).toHaveAttribute("data-proven", "false");
  expect(await player.best.textContent()).toBe(held);
  await player.best.dispatchEvent("pointerup");
  await player.provenBest();
});

test("a position too large to prove offers to think longer", async ({ player, page }) => {
  await player.open("#g=fuzzy:-----");
  await player.press("Why?", "Think longer");
  await expect(page.getByTestId("proof")).toContainText("still thinking");
  await expect(player.best).toHaveAttribute("data-proven", "false");
});

test("thinking longer only ever finds a truly better word, and “Why?” moves on to it", async ({ player, page }) => {
  await player.open("#g=audio:-----&a=any");
  await player.press("Why?");
  await player.button("Think longer").waitFor();
  const shown = await player.advice.getAttribute("data-word");
  expect(shown).not.toBe("teres");
  await player.press("Think longer");
  await expect(player.advice).toHaveAttribute("data-word", shown ?? "");
  await expect(player.sheet.locator("h2")).toHaveText("Why TWERP?", { timeout: 60_000 });
  await expect(page.getByTestId("proof")).toContainText("TWERP");
});

test("the empty board's opener is proven for the original answers", async ({ player, page }) => {
  await player.open();
  await player.openWordSettings();
  await page.getByLabel("Answers", { exact: true }).selectOption("The original 2,315");
  await player.press("Close");
  expect(await player.provenBest()).toBe("tarse");
  await player.press("Why?");
  await expect(page.getByTestId("proof")).toContainText("TARSE is proven best: no other opener");
});

test("a suggestion shows all its colourings, and can be struck off and restored", async ({ player }) => {
  await player.open("#g=crane:-Y--Y");
  const best = await player.provenBest();
  await player.press("Why?", /^Show \d+ more colourings/);
  await expect(player.sheet.locator("h2")).toHaveText(`Why ${best.toUpperCase()}?`);
  const fitting = words.filter((word) => colours(word, "crane") === "-Y--Y");
  await expect(player.sheet.locator(".branch")).toHaveCount(new Set(fitting.map((word) => colours(word, best))).size);
  await player.press("My game refuses it");
  expect(await player.provenBest()).not.toBe(best);
  await player.press("Bring it back");
  expect(await player.provenBest()).toBe(best);
  await player.press("Why?", "My game refuses it");
  await player.press("Menu", /^Settings/, `Restore ${best.toUpperCase()}`, "Close");
  expect(await player.provenBest()).toBe(best);
});

test("the whole list scrolls to its end in any order, with few elements", async ({ player, page }) => {
  await player.open();
  await player.press("See them all");
  await page.getByLabel("Order of the words").selectOption("A–Z");
  await player.press(/unlikely words$/);
  await expect(player.sheet.locator(".chip").first()).toContainText("AAHED");
  await page.locator(".long-list").evaluate((list) => list.scrollTo(0, list.scrollHeight));
  await player.press(/^ZYMIC/);
  await player.expectBoard("zymic:_____");
  await player.press("See them all");
  expect(await player.sheet.locator(".chip").count()).toBeLessThan(200);
});

test("the answers can be another list, and past answers change the odds", async ({ player, page }) => {
  const chip = (word: string) => page.locator(".results .chip", { hasText: word }).locator(".word");
  await player.open("#g=crane:-Y---,moist:-YY--");
  await expect(chip("VIGOR")).toHaveAccessibleName("VIGOR, a past answer");
  await player.press("Menu", "Settings", "Past answers");
  await page.getByLabel("Paste a list of past answers").fill("#1600 RIGOR\r\n");
  await player.press("Read the list", "Add them");
  await expect(player.toast).toContainText("Added 1");
  await player.press("Close");
  await expect(chip("RIGOR")).toHaveAccessibleName("RIGOR, a past answer");
  await player.openWordSettings();
  await page.getByLabel("Puzzle’s date").fill("2021-07-01");
  await expect(page.locator(".chip.past")).toHaveCount(0);

  // The next choice removes the date field, which must not fail for having the focus.
  await expect(page.getByLabel("Puzzle’s date")).toBeFocused();
  await page.getByLabel("Answers", { exact: true }).selectOption("My own list");
  await page.getByLabel("Your game’s answers").fill("Vigor; CRANE");
  await player.press("Read the list", "Use this list");
  await expect(player.toast).toContainText("2 words");
  await page.reload();
  expect(await player.provenBest()).toBe("vigor");
  await expect(page.getByTestId("remaining")).toContainText("1 likely");
});

test.describe("on a desktop", () => {
  test.use({ isMobile: false, locale: "en-US" });

  test("a date can be typed digit by digit", async ({ player, page }) => {
    await player.open();
    await player.openWordSettings();
    await page.getByLabel("Puzzle’s date").focus();
    await page.keyboard.type("03012024", { delay: 50 });
    await page.getByLabel("Puzzle’s date").blur();
    await expect(page.getByLabel("Puzzle’s date")).toHaveValue("2024-03-01");
    expect(await player.stored("place")).toContain("2024-03-01");
  });

  test("a date that can't be used changes nothing, and a part typed alone counts on leaving", async ({ player, page }) => {
    const field = page.getByLabel("Puzzle’s date");
    await player.open();
    await player.openWordSettings();
    await field.fill("2024-03-01");
    const causes = { "040224": "all four digits", "02302024": "no such day", "04022020": "the first puzzle was on" };
    for (const [digits, cause] of Object.entries(causes)) {
      await field.click({ position: { x: 18, y: 20 } });
      await page.keyboard.type(digits);
      await field.blur();
      await expect(player.toast).toContainText(cause);
      await expect(field).toHaveAttribute("aria-invalid", "true");
      await expect(player.caption).toHaveText("2024-03-01");
    }
    await field.fill("2024-03-01");
    await expect(field).toHaveAttribute("aria-invalid", "false");
    await field.click({ position: { x: 18, y: 20 } });
    await page.keyboard.type("11");
    await page.keyboard.press("Escape");
    await expect(player.caption).toHaveText("2024-11-01");
  });

  test("a game is not reviewed while its date can't be used", async ({ player, page }) => {
    await player.open();
    await player.press("Menu", "Review a game");
    await page.getByLabel("Puzzle’s date").focus();
    await page.keyboard.type("030124");
    await player.submit("crane moist forty");
    await expect(player.toast).toContainText("all four digits");
    await expect(page.getByLabel("Your guesses, in order")).toHaveValue("crane moist forty");
    await page.getByLabel("Puzzle’s date").fill("2024-03-01");
    await player.submit("crane moist forty");
    await expect(page.getByRole("dialog")).toContainText("Wordle 986");
  });
});
