import { expect } from "@playwright/test";
import { readFileSync } from "node:fs";
import { type Player, oldExport, sharedResult, test } from "./support/player.ts";
import { root } from "./support/server.ts";

const example = (name: string) => readFileSync(`${root}/tests/cases/lists/${name}`, "utf8");
const preview = (player: Player) => player.page.getByTestId("list-preview");
const box = (player: Player) => player.page.getByLabel("Paste a list of past answers");

async function openPastAnswers(player: Player) {
  await player.open();
  await player.press("Menu", "Settings", "Past answers");
}

test("past answers are shown before they are added, and can be seen afterwards", async ({ player, page }) => {
  await openPastAnswers(player);
  const before = await player.stored("settings");
  await box(player).fill(example("history-stray-word.txt"));
  await player.press("Read the list");
  for (const part of ["I found 3 past answers", "FORTY on 2024-03-01 to STATE on 2024-03-03", "line 1, “SHARE”"]) await expect(preview(player)).toContainText(part);
  await player.press("Cancel");
  expect(await player.stored("settings")).toBe(before);
  await expect(box(player)).toHaveValue(example("history-stray-word.txt"));

  await player.press("Read the list", "Add them");
  await expect(box(player)).toHaveValue("");
  await page.reload();
  await player.press("Menu", "Settings", "Past answers");
  await player.unfold("See the answers that you added");
  await expect(page.getByRole("group", { name: "The list" })).toHaveText("2024-03-01 FORTY 2024-03-02 URBAN 2024-03-03 STATE");
});

test("the preview says how many past answers would still be missing, and spoils nothing", async ({ player, page }) => {
  // This is the day of puzzle 1,568, so four are missing after the packaged ones.
  await page.clock.setFixedTime("2025-10-04T12:00:00");
  await openPastAnswers(player);
  for (const message of ["Added 4 past answers", "You had added all of those already"]) {
    await box(player).fill("#1565 crane\n#1566 moist\n#1567 blush\n#1568 vigor");
    await player.press("Read the list");
    await expect(preview(player)).toContainText("CRANE on 2025-10-01 to today’s answer");
    await expect(preview(player)).toContainText("only 1 answer short");
    await player.press("Add them");
    await expect(player.toast).toContainText(message);
  }
  await box(player).fill("#1564 pudgy");
  await player.press("Read the list");
  await expect(preview(player)).toContainText("That should bring me up to date");
});

test("an ambiguous list adds nothing, and a future date or the list of all answers gets a warning", async ({ player }) => {
  await openPastAnswers(player);
  await box(player).fill("03/04/2024 crane");
  await player.press("Read the list");
  await expect(player.toast).toContainText("cannot tell the day from the month");
  await expect(preview(player)).toHaveCount(0);

  await box(player).fill("2025-11-05 short\n2052-11-06 guise");
  await player.press("Read the list");
  await expect(preview(player).getByRole("alert")).toContainText("GUISE is dated 2052-11-06");
  await player.press("Cancel");

  const rows = readFileSync(`${root}/crates/leptordle-core/data/words.tsv`, "utf8").split("\n");
  await box(player).fill(rows.map((row) => row.slice(0, 5)).join(" "));
  await player.press("Read the list");
  await expect(preview(player).getByRole("alert")).toContainText("no history");
  await expect(player.button("Add them anyway")).toBeVisible();
});

test("a word that may not belong to a word list is named before the list is used", async ({ player, page }) => {
  await player.open();
  await player.openWordSettings();
  await page.getByLabel("Answers", { exact: true }).selectOption("My own list");
  await page.getByLabel("Your game’s answers").fill("title: Daily\nwords:\n  - forty\n  - urban");
  await player.press("Read the list");
  await expect(preview(player).getByRole("alert")).toContainText("I kept DAILY");
  await expect(player.button("Use this list anyway")).toBeVisible();
});

test("a dropped file goes to the list's box, or to the games, and leaves the board alone", async ({ player, page }) => {
  await openPastAnswers(player);
  await player.drop(example("history-march-today.json"), box(player));
  await expect(preview(player)).toContainText("6 undated past answers");

  await player.press("Back");
  await player.unfold("Other word lists");
  await page.getByLabel("Answers", { exact: true }).selectOption("My own list");
  await player.drop(example("words-total-row.csv"), page.getByLabel("Your game’s answers"));
  await expect(player.topSheet.getByTestId("list-preview")).toContainText("HUMOR to CRANE");
  await player.press("Use this list");
  await player.unfold("See your list");
  await expect(page.getByRole("group", { name: "The list" })).toHaveText("CRANE HUMOR");

  await player.press("Close", "Menu", /^Your games/);
  await player.drop(oldExport([["crane:GGGGG"]]), player.topSheet);
  await expect(player.toast).toContainText("Added 1 game");
  await player.drop(sharedResult(900, 3) + sharedResult(901, 4), player.topSheet);
  await expect(player.button("Add 2 games to my record")).toBeVisible();
  await player.press("Close");
  await player.expectBoard("");
});

test("a dropped file of any kind is read as a list, and a workbook is refused with advice", async ({ player }) => {
  await openPastAnswers(player);
  await player.drop("PK\u0003\u0004\0\0[Content_Types].xml", box(player), "answers.xlsx", "application/zip");
  await expect(player.toast).toContainText("save a spreadsheet as CSV");
  await player.drop('const PAST: [&str; 2] = ["cigar", "rebut"];', box(player), "past.rs", "");
  await expect(preview(player)).toContainText("CIGAR to REBUT");
});

test("a history file that a spreadsheet has saved is still used", async ({ player, page, host }) => {
  host.files.set("history.tsv", Buffer.from("word;date\r\nRIGOR;05/11/2025\r\nCRANE;25/11/2025\r\n"));
  await player.open("#g=crane:-Y---,moist:-YY--");
  await expect(page.locator(".results .chip", { hasText: "RIGOR" }).locator(".word")).toHaveAccessibleName("RIGOR, a past answer");
});
