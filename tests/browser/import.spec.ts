import { type Page, expect } from "@playwright/test";
import { readFileSync } from "node:fs";
import { pictures, screenshots, sharedResult, test } from "./support/player.ts";
import { root } from "./support/server.ts";

const table = (path: string) =>
  readFileSync(path, "utf8")
    .split("\n")
    .slice(1, -1)
    .map((line) => line.split("\t"));

test("screenshots fill the board, mark their doubts, and leave the player's game alone", async ({ player, page }) => {
  await player.open();
  await page.keyboard.type("fuzzy1\n");
  for (const [file, rows = "", doubtful = ""] of table(`${screenshots}/expected.tsv`)) {
    await player.pickScreenshot(`${screenshots}/${file}`);
    await expect(player.sheet).toBeHidden();
    const saved = JSON.parse((await player.stored("place")) ?? "").data.open.game.boards[0].rows;
    expect(saved.map((row: { draft: string }) => row.draft).join(" ")).toContain(rows);
    const marked = await page.locator("[data-flag=doubtful]").evaluateAll((tiles) => tiles.map((tile) => tile.dataset.testid?.slice(5)));
    expect(marked.join(" ")).toBe(doubtful);
    await player.reopen("fuzzy:G----");
    await player.expectBoard("fuzzy:G----");
  }
});

test("a screenshot can be dropped or pasted", async ({ player, page }) => {
  const [file, rows = ""] = table(`${screenshots}/expected.tsv`)[0] ?? [];
  await player.open();
  for (const how of ["drop", "paste"]) {
    await page.evaluate(
      ([how, base64]) => {
        const data = new DataTransfer();
        data.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], "shot.png", { type: "image/png" }));
        dispatchEvent(how === "drop" ? new DragEvent(how, { dataTransfer: data }) : new ClipboardEvent(how, { clipboardData: data }));
      },
      [how, readFileSync(`${screenshots}/${file}`, "base64")] as const,
    );
    await player.expectBoard(rows);
    await player.press("New game");
  }
});

test("a bad picture gets a message and changes nothing", async ({ player }) => {
  const icon = readFileSync(`${root}/public/icons/icon-512.png`);
  const vast = Buffer.from(icon);
  vast.writeUInt32BE(10_000, 16);
  vast.writeUInt32BE(6_000, 20);
  await player.open("#g=crane:-Y--G");
  for (const [buffer, message] of [
    [icon, /board/],
    [vast, /50 megapixels/],
    [Buffer.alloc(25_000_001), /25 MB/],
    [icon.subarray(0, 40), /damaged/],
    [Buffer.from("not a picture"), /picture|image/],
  ] as const) {
    await player.pickScreenshot({ name: "shot.png", mimeType: "image/png", buffer });
    await expect(player.toast).toContainText(message);
    await player.press("Close");
    await player.expectBoard("crane:-Y--G");
  }
});

test("every form of pasted text is read", async ({ player }) => {
  await player.open();
  for (const [file, rows = ""] of table(`${root}/tests/cases/pastes/expected.tsv`)) {
    await player.paste(readFileSync(`${root}/tests/cases/pastes/${file}`, "utf8"));
    await player.expectBoard(rows);
    await player.press("New game");
  }
});

test("words are typed over a share's colours", async ({ player, page }) => {
  await player.open();
  await player.press("Import a game");
  await player.unfold("Type or load text");
  await page.getByRole("textbox").fill("Wordle 1,234 2/6\n\n🟨🟨⬛🟨\n🟩🟩🟩🟩🟩");
  await player.press("Read the text");
  await expect(player.toast).toContainText("Line 3");
  await page.getByRole("textbox").fill("Wordle 1,234 2/6\n\n🟨🟨⬛🟨⬛\n🟩🟩🟩🟩🟩");
  await player.press("Read the text");
  await player.type("round");
  await expect(player.note).toContainText("Type guess 2");
  await expect(player.advice).toHaveCount(0);
  await player.type("crown");
  await player.expectBoard("round:YY-Y- crown:GGGGG");
  await player.paste("x".repeat(1_000_001));
  await expect(player.toast).toContainText("1 MB");
});

test("one tap mends a mis-tap", async ({ player, page }) => {
  await player.open("#g=crane:-Y---,moist:-YY--,rigor:YGGGG");
  await player.press("Row 3: is the first R grey? Then VIGOR fits.");
  await player.expectBoard("crane:-Y--- moist:-YY-- rigor:-GGGG");
  await player.press("Not right?", /^Row 3: is the first R green/);
  await expect(page.getByTestId("ending")).toContainText("Solved in 3");
});

test("a picture whose colours could be either way round asks which is right", async ({ player }) => {
  await player.open();
  for (const [colour, rows] of [["Amber", "track:-G-Y-"], ["Blue", "track:-Y-G-"]] as const) {
    await player.pickScreenshot(`${pictures}/amber-blue.png`);
    await player.press(colour);
    await player.expectBoard(rows);
    await player.press("New game");
  }
});

/** A picture of SLATE, ROUND and BROWN, with only a sliver of the first row. */
async function cutPicture(page: Page) {
  const cut = await page.evaluate(async (base64) => {
    const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
    const canvas = Object.assign(document.createElement("canvas"), { width: picture.width, height: picture.height - 76 });
    canvas.getContext("2d")?.drawImage(picture, 0, -76);
    return canvas.toDataURL().split(",")[1] ?? "";
  }, readFileSync(`${pictures}/pale-grey.png`, "base64"));
  return { name: "cut.png", mimeType: "image/png", buffer: Buffer.from(cut, "base64") };
}

test("a board that is cut at the top asks for its missing rows, and counts them", async ({ player, page }) => {
  await player.open();
  await player.pickScreenshot(await cutPicture(page));
  await expect(player.topSheet).toContainText("may be cut at the top");
  await player.press("1 row");
  await player.expectBoard("round:YY-Y- brown:-GGGG");
  await player.type("crown");
  await player.press("All green");
  await expect(page.getByTestId("ending")).toContainText("Solved in 4");
});

test("a cut picture and the whole board are one game", async ({ player, page }) => {
  await player.open();
  await player.pickScreenshot(await cutPicture(page));
  await player.press("1 row", "Mine");
  await player.pickScreenshot(`${pictures}/pale-grey.png`);
  await player.press("Mine");
  expect(await player.games()).toEqual(["slate:-----,round:YY-Y-,brown:-GGGG"]);
});

test("a friend's board that lacks rows is not compared as a shorter game", async ({ player, page }) => {
  await player.open();
  await page.keyboard.type("crown12345\n");
  await player.press("Skill or luck?", "Compare with a friend");
  await page.getByLabel("Load a file").setInputFiles(await cutPicture(page));
  await player.press("1 row");
  await expect(player.toast).toContainText("I need all the rows");
});

test("a review's link can be pasted, and a link that lost its last dashes is mended", async ({ player }) => {
  await player.open();
  await player.paste(`My game: ${player.host.url}#r=penar:GYY--,pvtne:GGGGG&d=2021-06-19`);
  await player.expectBoard("crane:GYY-- cigar:GGGGG");
  await player.open("#g=slate:-----,round:YY-Y");
  await player.expectBoard("slate:----- round:YY-Y-");
  await expect(player.toast).toContainText("lost its end");
});

test("a pasted link loses nothing that the same link has when it is opened", async ({ player, page }) => {
  await player.open("#g=crane:-Y--G&has=o&lacks=slt&used=1");
  await expect(player.advice).toBeVisible();
  const count = (await page.getByTestId("remaining").getAttribute("data-count")) ?? "";
  await player.press("New game");
  await player.expectBoard("");
  await player.paste(`Try ${player.host.url}#g=crane:-Y--G&has=o&lacks=slt&used=1.`);
  await expect(page.getByTestId("remaining")).toHaveAttribute("data-count", count);

  await player.paste(`${player.host.url}#r=pvtne:GGGGG&a=nyt&practice`);
  await expect(player.sheet).toContainText("someone’s practice game");
  await player.press("Not now");

  await player.paste(`${player.host.url}#r=${Array<string>(6).fill("yvtug:-GGGG").join(",")}&answer=svtug&d=2021-06-19`);
  await expect(page.getByTestId("ending")).toContainText("It was FIGHT.");
  await player.press("Change the answer");
  await expect(page.getByLabel("The game shows it")).toBeFocused();
  await page.keyboard.type("night\n");
  await player.press("Close");
  await expect(page.getByTestId("ending")).toContainText("It was NIGHT.");
});

test("a link that hides the words of several boards asks before it shows them", async ({ player, page }) => {
  await player.open("#game=dordle&r=penar:GGGGG/-----&d=2024-03-01");
  await expect(player.sheet).toContainText("This game of Dordle may be a friend’s");
  await expect(page.getByTestId("board-2")).toHaveCount(0);
  await player.press("Show the words");
  await player.expectBoard("crane:-----");
});

test("a Wordle share or link opens Wordle, whatever game is on show", async ({ player, page }) => {
  await player.open("#game=termo");
  await player.advice.waitFor();
  await player.paste(`${player.host.url}#g=crane:-Y--G&d=2024-03-01`);
  await player.expectBoard("crane:-Y--G");
  await expect(page.getByLabel("Game", { exact: true }).locator("option:checked")).toHaveText("Wordle");

  await player.open("#game=quordle");
  await page.getByTestId("board-4").waitFor();
  await player.paste(sharedResult(900, 2));
  await expect(page.getByTestId("board-4")).toHaveCount(0);
  await player.expectBoard("_____:-Y--- _____:GGGGG");
});

test("the link of a practice game under way does not pass for the day's puzzle", async ({ player, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.open();
  await player.advice.waitFor();
  await player.press("Menu", /^Practice/);
  await player.type("xylyl");
  await player.press("Enter", "Menu");
  const link = await player.copied(/^Copy a link/);
  expect(link).toMatch(/#g=xylyl:.*&practice$/);
  await player.press("Close");
  await player.paste(link);
  await expect(player.toast).toContainText("from a practice game");
});
