import { AxeBuilder } from "@axe-core/playwright";
import { type Page, expect } from "@playwright/test";
import { type Player, pictures, screenshots, sharedResult, test } from "./support/player.ts";
import { boardsLink } from "./support/reference.ts";

const QUORDLE = ["vigor", "moist", "blush", "pudgy"];
const FIVE_ROWS = "#g=crane:-----,moist:--Y-G,light:-GGGG,fight:-GGGG,wight:-GGGG";

for (const viewport of [
  { width: 390, height: 664 },
  { width: 360, height: 550 },
]) {
  test(`all that matters shows at ${viewport.width}×${viewport.height}`, async ({ player, page }) => {
    await page.setViewportSize(viewport);
    for (let rows = 0; rows <= 5; rows++) {
      await player.open(`#g=${FIVE_ROWS.slice(3).split(",").slice(0, rows).join(",")}`);
      const words = rows > 0 ? [page.getByTestId("remaining"), page.locator(".chip").first()] : [];
      for (const part of [page.locator(".board"), player.advice, ...words, page.locator(".keyboard")]) {
        await expect(part).toBeInViewport({ ratio: 0.99 });
      }
    }
  });
}

for (const [name, link] of Object.entries({
  "with a warning and a rival": "#g=slate:----Y,diner:---GG,fuzzy:-----,cover:-G-GG&a=nyt&hard",
  "with many words": "#g=fuzzy:-----,queue:-----,jiffy:-----,mamma:-----",
})) {
  test(`at 360×640 on guess five, the advice and nine words show ${name}`, async ({ player, page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await player.open(link);
    await expect(page.getByTestId("risk")).toBeVisible();
    await expect(page.getByTestId("meaning")).not.toBeEmpty();
    if (link.includes("hard")) await expect(page.getByTestId("rival")).toBeVisible();
    for (const part of [player.advice, page.locator(".chip").nth(8), page.locator(".keyboard")]) await expect(part).toBeInViewport({ ratio: 0.99 });
  });
}

/** Each view, from a fresh page. */
const VIEWS: Record<string, (player: Player) => Promise<unknown>> = {
  "empty board": async (player) => player.open().then(() => player.best.waitFor()),
  "game under way": async (player) => player.open("#g=crane:-Y--G").then(() => player.provenBest()),
  why: (player) => player.press("Why?").then(() => player.tap(player.page.locator(".branch[aria-expanded]").first())),
  word: (player) => player.press("Close", /^About/),
  lookup: (player) => player.press("Close", "Look up a word").then(() => player.page.getByRole("searchbox").fill("slave")),
  "past answers": (player) => player.press("Update the past answers"),
  "a list's preview": async (player) => {
    await player.page.getByLabel("Paste a list of past answers").fill("Every answer so far\n#1600 RIGOR\n#1601 CRANES\n#1602 VIGOR");
    await player.press("Read the list");
    await player.unfold("See them all");
  },
  "word list": (player) => player.press("Close", "See them all"),
  repairs: (player) => player.press("Close", "Not right?").then(() => player.button(/^Row 1: /).waitFor()),
  menu: (player) => player.press("Close", "Menu"),
  openers: (player) => player.press(/^Openers/).then(() => player.button("Use as my opener").waitFor()),
  settings: (player) => player.press("Close", "Menu", /^Settings/),
  help: async (player) => {
    await player.press("Close", "Menu", /^Help/);
    for (const fold of ["Words that", "Keyboard", "Credits"]) await player.unfold(fold);
  },
  "import with a message": async (player) => {
    await player.press("Close", "Import a game");
    await player.unfold("Type or load");
    await player.press("Read the text");
    await player.toast.waitFor();
  },
  "doubtful tiles": async (player) => {
    await player.press("Close");
    await player.pickScreenshot(`${screenshots}/toast-light.png`);
    await player.button("All correct").waitFor();
  },
  "which colour is right": (player) => player.pickScreenshot(`${pictures}/amber-blue.png`).then(() => player.button("Amber").waitFor()),
  conflict: async (player) => player.open("#g=crane:G----,cloud:-----").then(() => player.button(/^Row 1: /).waitFor()),
  risk: async (player) => player.open("#g=slate:----Y,diner:---GG,cover:-G-GG&a=nyt&hard&streak").then(() => player.page.getByTestId("rival").waitFor()),
  "why, with a risk": (player) => player.press("Why?").then(() => player.page.getByTestId("outlook").waitFor()),
  "an illegal row": async (player) => player.open("#g=alley:-YY--,moist:-----&hard").then(() => player.button("Remove it").waitFor()),
  "a long conflict": async (player) => player.open("#g=crane:GGGGY").then(() => player.button(/^Row 1: /).waitFor()),
  "known letters": (player) => player.open("#pattern=_r___&has=eo&lacks=slatnr&not-at=3:e&used=2").then(() => player.button(/^Check the letters/).waitFor()),
  "the form of known letters": (player) => player.press(/^Check the letters/),
  solved: async (player) => player.press("Close", "New game").then(() => player.page.keyboard.type("crane22\nvigor12345\n")),
  review: (player) => player.press("Skill or luck?").then(() => player.page.getByText("How the solver").waitFor()),
  "the sum": (player) => player.unfold("The sum in guesses"),
  "a row": (player) => player.tap(player.page.getByTestId("turn").first()).then(() => player.unfold("Its groups")),
  "what if": (player) => player.press(/^Play on from/),
  share: (player) => player.press("Back", "Back", "Share"),
  "a friend's result": (player) => player.press("Back", "Compare with a friend"),
  "side by side": async (player) => {
    await player.page.getByLabel("Or put it here").fill("⬛⬛⬛⬛⬛\n⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩");
    await player.press("Compare");
    await player.page.getByTestId("could-have-been").first().waitFor();
  },
  "a game's words": (player) => player.press("Close", "Menu", "Review a game").then(() => player.submit("crane ".repeat(6))),
  "a past game": async (player) => {
    await player.page.getByLabel("Puzzle’s date").fill("2024-03-01");
    await player.page.getByLabel("Your guesses, in order").fill("slate vigor");
    await player.press("Review");
    await player.scores();
  },
  history: (player) => player.press("Close", "Menu", /^Your games/),
  past: (player) => player.press("Bring your past along"),
  totals: (player) => player.press("Type my totals"),
  "found results": async (player) => {
    await player.press("Back");
    await player.page.getByLabel("Shared results").fill(`Ana: ${sharedResult(900, 3)}Ben: ${sharedResult(900, 7)}Ana: ${sharedResult(900, 4)}`);
    await player.press("Find the results", /^Ana/);
  },
  "game details": (player) => player.press("Close", "Menu", /^This game/),
  "removed game": (player) => player.press("Remove this game"),
  "a question, and a suggested green": async (player) => {
    await player.page.keyboard.type("rogue2\ncoast");
    await player.page.locator(".chip").first().tap();
    await player.prompt.waitFor();
  },
  "link beside a game": (player) => player.open("#g=slate:-----&d=2024-03-01").then(() => player.button("Back to my game").waitFor()),
  "practice with hints": (player) => player.press("Menu", /^Practice/, "The meaning"),
  "shared review": (player) => player.open("#r=penar:GYY--,pvtne:GGGGG"),
  lost: (player) => player.open(`${FIVE_ROWS},tight:-GGGG`),
  "own list": (player) => player.openWordSettings().then(() => player.page.getByLabel("Answers", { exact: true }).selectOption("My own list")),
  "empty boards": (player) => player.open("#game=quordle").then(() => player.advice.waitFor()),
  "several boards, and why": (player) => player.open(boardsLink("quordle", QUORDLE, ["crane", "moist"])).then(() => player.press("Why?")),
  "boards to colour": (player) => player.page.keyboard.type("vigil123\ndough1"),
  "many boards": (player) => player.open(boardsLink("octordle", [...QUORDLE, "lemon", "ocean", "yacht", "zebra"], ["parse", "clint", "lemon"])),
  "which boards": async (player) => {
    await player.press("New game");
    await player.pickScreenshot(`${screenshots}/../several-boards/quordle.png`);
    await player.button("Boards 1 to 4").waitFor();
  },
  "boards solved": (player) => player.open(boardsLink("quordle", QUORDLE, ["crane", "fuzzy", ...QUORDLE])).then(() => player.press("Count it as my game")),
  "a review of boards": (player) => player.press("Skill or luck?").then(() => player.scores()),
  "the record of boards": (player) => player.press("Close", "Menu", /^Your games/),
  "eight letters": (player) => player.open("#g=relation:Y--Y-Y--").then(() => player.button("My game refuses it").waitFor()),
  "a list of one's own": (player) => player.page.getByTestId("picker").selectOption("My own word list…").then(() => player.button("Read the list").waitFor()),
  "a custom game": (player) => player.press("Close").then(() => player.page.getByLabel("Game", { exact: true }).selectOption("Custom…")),
  // Other tests show these in earnest.
  update: (player) => player.press("Close").then(() => player.page.locator("#update").evaluate((banner: HTMLElement) => (banner.hidden = false))),
  crash: (player) => player.page.locator("#crash").evaluate((dialog: HTMLDialogElement) => dialog.showModal()),
};

async function eachView(player: Player, check: (name: string) => Promise<void>) {
  for (const [name, show] of Object.entries(VIEWS)) {
    await show(player);
    await check(name);
  }
}

for (const colorScheme of ["light", "dark"] as const) {
  for (const high_contrast of [false, true]) {
    test(`axe finds nothing in ${colorScheme}${high_contrast ? " high contrast" : ""}`, async ({ player, page }) => {
      await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      const settings = JSON.stringify({ leptordle: "settings", version: 1, data: { high_contrast } });
      await page.addInitScript((settings) => localStorage.setItem("leptordle.settings", settings), settings);
      await eachView(player, async (view) => {
        // Without `preload`, it asks for no file that the page's policy would refuse.
        const { violations } = await new AxeBuilder({ page }).options({ preload: false }).setLegacyMode().analyze();
        expect.soft(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${view}: ${id}: ${node.html} ${node.failureSummary}`))).toEqual([]);
      });
      await expect(page.locator("html")).toHaveCSS("--green", high_contrast ? "#f5793a" : "#35804a");
    });
  }
}

/** The parts that are larger than the space they have. */
function overflowing(page: Page) {
  return page.evaluate(() => {
    const parts = [document.documentElement, ...document.querySelectorAll(".results, .sheet-body, .contender, .friend, .keys, .bar, .advice, .note, .chip .word, .branch, .cards, .card")];
    const isCut = (part: Element) => part.scrollWidth > part.clientWidth + 1 || (part.matches(".note") && part.scrollHeight > part.clientHeight + 1);
    return parts.filter(isCut).map((part) => part.className || part.tagName);
  });
}

/** The texts that are set under 12 px. */
function smallPrint(page: Page) {
  return page.evaluate(() => {
    const hasText = (part: Element) => [...part.childNodes].some((node) => node instanceof Text && node.data.trim());
    const parts = [...document.body.querySelectorAll("*")].filter(hasText);
    return parts.filter((part) => parseFloat(getComputedStyle(part).fontSize) < 12).map((part) => part.textContent);
  });
}

for (const [name, viewport, textSize] of [
  ["at 320 px", { width: 320, height: 568 }, "100%"],
  ["with text at 200%", { width: 390, height: 664 }, "200%"],
  ["in landscape", { width: 667, height: 345 }, "100%"],
] as const) {
  test(`every view works and nothing overflows or is in small print ${name}`, async ({ player, page }) => {
    await page.setViewportSize(viewport);
    await page.addInitScript((size) => addEventListener("DOMContentLoaded", () => (document.documentElement.style.fontSize = size)), textSize);
    await eachView(player, async (view) => expect.soft([...(await overflowing(page)), ...(await smallPrint(page))], view).toEqual([]));
  });

  test(`a long message under a full board is whole and uncovered ${name}`, async ({ player, page }) => {
    await page.setViewportSize(viewport);
    await player.open("#g=fuzzy:-----,jumpy:-----,blitz:-----,dough:-----,crane:GGGGY");
    await page.evaluate((size) => (document.documentElement.style.fontSize = size), textSize);
    await expect(player.note).toContainText("can’t all be right");
    const [text, keyboard] = await Promise.all([player.note.locator("span"), page.locator(".keyboard")].map((part) => part.boundingBox()));
    await expect(player.note).toBeInViewport({ ratio: 0.99 });
    expect((text?.y ?? NaN) + (text?.height ?? NaN)).toBeLessThanOrEqual(keyboard?.y ?? NaN);
  });
}

test("on a narrow phone, the mode and the date share a line below the tools", async ({ player, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await player.open("#g=crane:-Y--G&d=2024-03-01&hard");
  const [tools, mode, caption] = await Promise.all([".tools", ".subtitle", ".caption"].map((part) => page.locator(part).boundingBox()));
  expect(caption?.y).toBe(mode?.y);
  expect(caption?.height).toBeLessThan(20);
  expect(caption?.y).toBeGreaterThanOrEqual((tools?.y ?? NaN) + (tools?.height ?? NaN));
  expect(await overflowing(page)).toEqual([]);
});

test("with text at 200%, the board and the keyboard show together", async ({ player, page }) => {
  await player.open(FIVE_ROWS);
  await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
  for (const part of [".board", ".keyboard"]) await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
});

test("a desktop gets two columns, and uses its height", async ({ player, page }) => {
  await page.setViewportSize({ width: 1280, height: 1000 });
  await player.open("#g=crane:-----");
  await player.provenBest();
  const [board, results] = await Promise.all([".board", ".results"].map((part) => page.locator(part).boundingBox()));
  expect(results?.x).toBeGreaterThanOrEqual((board?.x ?? NaN) + (board?.width ?? NaN));
  expect(results?.height).toBeGreaterThan(880);
  await expect(page.locator(".chip").nth(35)).toBeInViewport({ ratio: 0.99 });
});

test("tiles flip, unless motion is to be reduced", async ({ player, page }) => {
  await player.open("#g=crane:G----");
  await expect(player.tile(1, 1)).toHaveCSS("animation-name", "to-green");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(player.tile(1, 1)).toHaveCSS("animation-name", "none");
});
