// "Your games": the record, and a past that is brought along.
import { expect } from "@playwright/test";
import { readFileSync } from "node:fs";
import { oldExport, sharedResult, test } from "./support/player.ts";
import { root } from "./support/server.ts";

test.use({ serviceWorkers: "block" });
test.beforeEach(async ({ player }) => {
  // This is the day of puzzle 1,234.
  await player.page.clock.setFixedTime("2024-11-04T12:00:00");
  await player.open("#games");
});

test("NYT's totals are typed once, and the streak carries on from them", async ({ player, page }) => {
  await player.press("Bring your past along", "Type my totals");
  for (const [label, count] of Object.entries({ Played: "1,000", "Current streak": "12", "Max streak": "40", "Won in 3": "500", "Won in 4": "570" })) {
    await page.getByLabel(label).fill(count);
  }
  await player.press("Save my totals");
  await expect(player.toast).toContainText("more than the 1000 played");
  await page.getByLabel("Won in 4").fill("470");
  await expect(player.topSheet).toContainText("That makes 97% won");
  await player.press("Save my totals");
  await expect(page.locator(".stats")).toHaveText("12streak97%won1,000played40best streak");
  await player.press("Close");
  await page.keyboard.type("crane22\nvigor12345\n");
  await page.reload();
  await player.press("Menu", "Your games");
  await expect(page.locator(".stats")).toHaveText("13streak97%won1,001played40best streak");
  await player.press("2024-11-04: solved in 2");
  await expect(player.topSheet).toContainText("Solved in 2, with");
});

test("a chat's results are shown before they are added, under the name that I pick", async ({ player, page }) => {
  const message = (name: string, puzzle: number, guesses: number) => `01/11/2024, 08:15 - ${name}: ${sharedResult(puzzle, guesses)}`;
  const chat = [message("Ana", 1231, 7), message("<b>Ben", 1231, 2), message("Ana", 1232, 3), message("Ana", 1233, 4), message("Ana", 1233, 4)];
  await player.press("Bring your past along");
  await page.getByLabel("Load a file").setInputFiles({ name: "chat.txt", mimeType: "text/plain", buffer: Buffer.from(chat.join("")) });
  await expect(player.topSheet.getByRole("button")).toHaveText(["Ana4 results", "<b>Ben1 result"]);
  await player.press(/^Ana/);
  await expect(page.getByTestId("found")).toContainText(/3 games by AnaFrom 2024-11-01 to 2024-11-03.*1 result that you have already/);
  await expect(page.getByTestId("game")).toHaveCount(0);
  await player.press("Add 3 games to my record");
  await expect(page.locator(".stats")).toHaveText("2streak67%won3played2best streak");
  await expect(player.button("2024-11-01: lost")).toBeEnabled();

  await player.paste(chat.join(""));
  await player.press(/^Ana/);
  await expect(page.getByTestId("found")).toContainText("There is nothing new to add.");
});

test("ten years of games import, show and export; a bad file changes nothing", async ({ player, page }) => {
  const record = "3,653streak100%won3,653played3,653best streak";
  await player.comeBackOn("2031-06-19");
  const file = oldExport(Array(3653).fill(["crane:GYY--", "cigar:GGGGG"]), { cost: 250, luck: 100 });
  await player.importGames(`\uFEFF${file}\r\n`);
  await expect(page.locator(".stats")).toHaveText(record);
  await player.press("A year earlier", "Earlier month");
  await expect(player.button("2030-05-31: solved in 2")).toBeEnabled();
  await expect(page.locator(".trend")).toBeVisible();
  await player.importGames(file.replace("cigar:GGGGG", "cigar:GGGG"));
  await expect(player.toast).toContainText("Nothing was changed");
  const download = page.waitForEvent("download");
  await player.press("Export");
  const exported = readFileSync(await (await download).path(), "utf8");

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await player.press("Menu", "Your games");
  await player.importGames(exported);
  await expect(player.toast).toContainText("Added 3,653 games.");
  await expect(page.locator(".stats")).toHaveText(record);
});

test("an import says whose totals it kept, and that a ZIP file must be unpacked", async ({ player }) => {
  await player.open("#games");
  const file = readFileSync(`${root}/tests/fixtures/saved/brought-along-2.json`, "utf8");
  await player.importGames(file);
  await expect(player.toast).toContainText("Added 2 games. I took its totals too, with 100 played up to 2026-12-24.");
  await player.importGames(file.replace('"played":100', '"played":99'));
  await expect(player.toast).toContainText("You had 2 already. I kept your totals rather than the file’s (99 played).");
  await player.importGames("PK\x03\x04\x14\0\0\0_chat.txt");
  await expect(player.toast).toContainText("unpack it first");
});
