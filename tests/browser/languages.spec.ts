import { expect } from "@playwright/test";
import { type Player, test } from "./support/player.ts";

async function choose(player: Player, label: string) {
  await player.page.getByTestId("picker").selectOption({ label });
}

async function loadList(player: Player, text: string) {
  await player.page.getByLabel("Load a file").setInputFiles({ name: "words.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
  await player.press("Use this list");
}

const keys = (player: Player) => async () => (await player.page.locator(".key:not(.wide)").allTextContents()).join("");

test("typing a longer word offers its length, and the game is proven, kept and reviewed there", async ({ player, page }) => {
  await player.open();
  await page.keyboard.type("planet");
  await player.press("Play with 6 letters");
  await player.expectBoard("planet:______");
  await player.colour(1, "-Y--GY");
  await player.press("Enter");
  expect(await player.provenBest()).toHaveLength(6);
  await page.reload();
  await player.expectBoard("planet:-Y--GY");
  await player.press("New game");
  await player.paste("stream -Y-YY-\nplanet GGGGGG");
  await player.press("Mine", "Skill or luck?");
  expect(await player.scores()).toHaveLength(2);
});

test("a link or a paste of another length or language opens that game", async ({ player, page }) => {
  await player.open("#g=relation:Y--Y-GGG");
  expect(await player.provenBest()).toHaveLength(8);
  await player.paste("tale -Y-G");
  await player.expectBoard("tale:-Y-G");
  await player.paste("Le Mot (@WordleFR) #812 2/6\n⬛⬛🟨⬛🟨 TARIE\n🟩🟩🟩🟩🟩 CŒUR");
  await player.expectBoard("tarie:--Y-Y coeur:GGGGG");
  await expect.poll(keys(player)).toMatch(/^AZERTY/);
  await player.open("#game=palabra&g=can%CC%83o%CC%81n:-GG--");
  await player.expectBoard("cañon:-GG--");
  await page.goto(`${player.host.url}#game=dueto&g=serao:-----/-Y---`);
  await expect(player.advice).toBeVisible();
});

test("accents are typed directly or by a dead key, and are shown", async ({ player, page }) => {
  const press = (...keys: string[]) => page.evaluate((keys) => keys.forEach((key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }))), keys);
  await player.open();
  await choose(player, "La Palabra del Día");
  await expect(player.advice).toBeVisible();
  await press("c", "á", "Dead", "n", "Dead", "o", "n");
  await player.expectBoard("cañon:_____");
  await choose(player, "Le Mot");
  await press(..."cœur");
  await player.expectBoard("coeur:_____");
  await player.open("#game=termo&g=nacao:-GGGG");
  await expect(page.locator(".chip", { hasText: "RAÇÃO" })).toBeVisible();
  await expect(page.getByText("not from the game")).toBeAttached();
  const refused = await player.advice.getAttribute("data-word");
  await player.press("My game refuses it");
  await expect(player.advice).not.toHaveAttribute("data-word", refused ?? "");
});

test("a list of one's own sets the length and the keys, and a mixed one asks", async ({ player, page }) => {
  await player.open();
  await player.openWordSettings();
  await page.getByLabel("Answers", { exact: true }).selectOption({ label: "My own list" });
  await loadList(player, "perro\nsen\u0303or\nmundo\ncaballo\ngato\n");
  await player.press(/^5 letters/);
  await player.expectCount(3);
  await expect.poll(keys(player)).toContain("Ñ");
  await choose(player, "My own word list…");
  await loadList(player, "окно, кино, вино, дано");
  await player.expectCount(4);
  await player.type("окно");
  await player.colour(1, "--GG");
  await player.press("Enter");
  await page.reload();
  await player.expectCount(2);
  expect(["вино", "дано"]).toContain(await player.provenBest());
});

test.describe(() => {
  test.use({ errorsExpected: true });

  test("a paste whose words didn't load is not read as the next game that is chosen", async ({ player, page, host }) => {
    host.files = new Map([...host.files].filter(([name]) => !name.startsWith("lexicons")));
    await player.open();
    await player.paste("planet -Y--G-");
    await expect(page.getByTestId("download")).toContainText("didn’t load");
    await choose(player, "Wordle");
    await player.type("crane");
    await player.colour(1, "-Y--G");
    await player.press("Enter");
    await player.provenBest();
    await player.expectBoard("crane:-Y--G");
  });

  test("a lexicon is fetched only when it is chosen, says so if that fails, and then works offline", async ({ player, page, host }) => {
    await player.open();
    await player.waitUntilInstalled();
    expect(host.sent.filter((file) => file.name.startsWith("lexicons"))).toEqual([]);
    host.online = false;
    await choose(player, "Woordle");
    await expect(page.getByTestId("download")).toContainText("The Dutch words didn’t load");
    host.online = true;
    await player.press("Try again");
    await expect(player.advice).toBeVisible();
    host.online = false;
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    await page.reload();
    await player.type("salet");
    await player.press("Enter");
    await player.provenBest();
    await choose(player, "Wordle");
    await player.expectCount(14855);
  });
});
