// Drives the page as a player does, and the fixtures that every test starts from.
import { type Locator, type Page, test as base, expect } from "@playwright/test";
import { setTimeout as sleep } from "node:timers/promises";
import { colours } from "./reference.ts";
import { type Host, root, startHost } from "./server.ts";

export const screenshots = `${root}/tests/fixtures/screenshots`;
export const pictures = `${root}/crates/leptordle-import/tests/fixtures/pictures`;
const DOUBLE_TAP_MILLIS = 450;

/** Runs in the page: the board in clue notation, less any blank rows. */
export function readBoard(): string[] {
  const symbols: Record<string, string> = { green: "G", yellow: "Y", grey: "-", unmarked: "_" };
  const rows = [1, 2, 3, 4, 5, 6].map((row) => {
    const tiles = [...document.querySelectorAll<HTMLElement>(`[data-testid^="tile-${row}-"]`)];
    const letters = tiles.map((tile) => tile.textContent.toLowerCase() || "_").join("");
    return `${letters}:${tiles.map((tile) => symbols[tile.dataset.state ?? ""]).join("")}`;
  });
  return rows.filter((row) => /[^_:]/.test(row));
}

/** An export file of format version 1, with one game a day from the first puzzle on. */
export function oldExport(games: string[][], score: object | null = null): string {
  const date = (day: number): string => new Date(Date.UTC(2021, 5, 19 + day)).toISOString().slice(0, 10);
  const data = games.map((rows, id) => ({ id, date: date(id), kind: "nyt", hard: false, rows, score }));
  return JSON.stringify({ leptordle: "games", version: 1, data });
}

/** A shared result, as Wordle copies it. `guesses` is 7 for a lost game. */
export function sharedResult(puzzle: number, guesses: number): string {
  const rows = [...Array<string>(guesses - 1).fill("⬛🟨⬛⬛⬛"), "🟩🟩🟩🟩🟩"].slice(0, 6);
  return `Wordle ${puzzle.toLocaleString("en-US")} ${guesses > 6 ? "X" : guesses}/6\n\n${rows.join("\n")}\n`;
}

export class Player {
  private lastTap = { x: NaN, y: NaN, at: 0 };

  constructor(
    readonly page: Page,
    readonly host: Host,
  ) {}

  get best(): Locator {
    return this.page.getByTestId("suggestion").first();
  }

  get advice(): Locator {
    return this.page.getByTestId("advice");
  }

  get note(): Locator {
    return this.page.getByTestId("note");
  }

  get caption(): Locator {
    return this.page.getByTestId("caption");
  }

  get prompt(): Locator {
    return this.page.getByTestId("prompt");
  }

  get sheet(): Locator {
    return this.page.locator("dialog.sheet");
  }

  /** The sheet on show, without those that it covers. */
  get topSheet(): Locator {
    return this.page.locator(".sheet-body:not([hidden])");
  }

  get toast(): Locator {
    return this.page.locator(".toasts .toast");
  }

  async open(fragment = ""): Promise<void> {
    await this.page.goto(this.host.url + fragment);
    await expect(this.tile(1, 1)).toBeVisible();
  }

  async comeBackOn(date: string): Promise<void> {
    await this.page.clock.setFixedTime(`${date}T12:00:00`);
    await this.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
  }

  /** The clues of each game in the list, in its order. */
  async games(): Promise<string[]> {
    await this.press("Menu", /^Your games/);
    await this.page.getByLabel("Which games").waitFor();
    const games = await this.page.getByTestId("game").evaluateAll((games) => games.map((game) => game.dataset.rows ?? ""));
    await this.press("Close");
    return games;
  }

  async reopen(clues: string): Promise<void> {
    await this.press("Menu", /^Your games/);
    await this.tap(this.page.locator(`[data-testid=game][data-rows="${clues}"]`));
  }

  /** The list of games must be open. */
  async importGames(text: string): Promise<void> {
    await this.page.getByLabel("Import", { exact: true }).setInputFiles({ name: "games.json", mimeType: "application/json", buffer: Buffer.from(text) });
  }

  tile(row: number, column: number): Locator {
    return this.page.getByTestId(`tile-${row}-${column}`);
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true }).first();
  }

  async press(...names: (string | RegExp)[]): Promise<void> {
    for (const name of names) await this.tap(this.button(name));
  }

  /** A test is quicker than a player, so it waits where the page would take two taps for a double one. */
  async tap(control: Locator): Promise<void> {
    const { x, y } = await control.evaluate((element) => {
      element.scrollIntoView({ block: "nearest" });
      const box = element.getBoundingClientRect();
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    });
    if (Math.hypot(x - this.lastTap.x, y - this.lastTap.y) < 60) await sleep(this.lastTap.at + DOUBLE_TAP_MILLIS - Date.now());
    await control.tap();
    this.lastTap = { x, y, at: Date.now() };
  }

  async doubleTap(control: Locator): Promise<void> {
    await control.scrollIntoViewIfNeeded();
    await sleep(DOUBLE_TAP_MILLIS);
    const { x = NaN, y = NaN, width = 0, height = 0 } = (await control.boundingBox()) ?? {};
    // Both taps are sent at once, so that a busy machine can't stretch them into two single ones.
    const devtools = await this.page.context().newCDPSession(this.page);
    const click = { x: x + width / 2, y: y + height / 2, button: "left", clickCount: 1 } as const;
    const steps = ["mousePressed", "mouseReleased", "mousePressed", "mouseReleased"] as const;
    await Promise.all(steps.map((type) => devtools.send("Input.dispatchMouseEvent", { type, ...click })));
  }

  /** Types into the one line of text that the sheet on show has, and submits it. */
  async submit(text: string): Promise<void> {
    await this.topSheet.locator(".entry input").last().fill(text);
    await this.page.keyboard.press("Enter");
  }

  /** Waits for the review on show to end, and gives its skill and luck. */
  async scores(): Promise<number[]> {
    await expect(this.topSheet.getByTestId("luck")).toHaveText(/\d/);
    return (await this.topSheet.locator(".score .number").allTextContents()).map(Number);
  }

  /** Presses a button that copies, and gives what it copied. The test must have been granted the clipboard. */
  async copied(button: string | RegExp): Promise<string> {
    await this.press(button);
    await expect(this.toast).toContainText(/copied/i);
    await this.press("Dismiss");
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async unfold(name: string): Promise<void> {
    await this.tap(this.page.locator("summary:visible", { hasText: name }).first());
  }

  /** Opens the settings, with the word lists and the puzzle's date unfolded. */
  async openWordSettings(): Promise<void> {
    await this.press("Menu", "Settings");
    await this.unfold("Other word lists");
  }

  async toggle(name: string): Promise<void> {
    await this.press("Menu");
    await this.tap(this.page.getByRole("switch", { name }));
    await this.press("Close");
  }

  async type(word: string): Promise<void> {
    for (const letter of word.toUpperCase()) await this.page.locator(".key", { hasText: new RegExp(`^${letter}$`) }).tap();
  }

  /** Taps each tile until it shows its colour. Greys are left to Enter. */
  async colour(row: number, marks: string): Promise<void> {
    for (const [at, mark] of [...marks].entries()) {
      const state = { G: "green", Y: "yellow" }[mark];
      for (let taps = 0; state && taps < 2 && (await this.tile(row, at + 1).getAttribute("data-state")) !== state; taps++) {
        await this.tile(row, at + 1).tap();
      }
    }
  }

  async provenBest(): Promise<string> {
    await expect(this.best).toHaveAttribute("data-proven", "true");
    return (await this.best.getAttribute("data-word")) ?? "";
  }

  /** Follows the page's advice to the end, and gives the words played. */
  async solve(hidden: string, opener: string): Promise<string[]> {
    const played = [opener];
    await this.type(opener);
    for (let guess = opener; ; played.push(guess)) {
      await this.colour(played.length, colours(hidden, guess));
      await this.press("Enter");
      if (guess === hidden || played.length === 6) return played;
      guess = await this.provenBest();
      await this.tap(this.best);
    }
  }

  async expectBoard(rows: string): Promise<void> {
    await expect.poll(async () => (await this.page.evaluate(readBoard)).join(" ")).toBe(rows);
  }

  async expectCount(count: number): Promise<void> {
    await expect(this.page.getByTestId("remaining")).toHaveAttribute("data-count", String(count));
  }

  async paste(text: string): Promise<void> {
    await this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
  }

  async drop(text: string, target: Locator, name = "dropped.txt", type = "text/plain"): Promise<void> {
    await target.evaluate((element, { text, name, type }) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name, { type }));
      element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, { text, name, type });
  }

  async pickScreenshot(file: Parameters<Locator["setInputFiles"]>[0]): Promise<void> {
    await this.press("Import a game");
    await this.page.getByLabel("Choose a screenshot").setInputFiles(file);
  }

  async stored(kind: string): Promise<string | null> {
    return this.page.evaluate((key) => localStorage.getItem(key), `leptordle.${kind}`);
  }

  async waitUntilInstalled(): Promise<void> {
    await expect.poll(() => this.page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
  }
}

/** Every test also checks that nothing went wrong unseen and that no other origin was asked for anything. */
export const test = base.extend<{ host: Host; player: Player; errorsExpected: boolean }>({
  errorsExpected: [false, { option: true }],
  host: async ({ browserName }, use) => {
    expect(browserName).toBe("chromium");
    const host = await startHost();
    await use(host);
    await host.close();
  },
  player: async ({ context, page, host, errorsExpected }, use) => {
    const [errors, strangers]: [string[], string[]] = [[], []];
    context.on("weberror", (error) => errors.push(error.error().message));
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    context.on("request", (request) => request.url().replace(/^blob:/, "").startsWith(new URL(host.url).origin) || strangers.push(request.url()));
    await use(new Player(page, host));
    expect(strangers).toEqual([]);
    if (!errorsExpected) expect(errors).toEqual([]);
  },
});
