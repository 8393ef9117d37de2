import { expect } from "@playwright/test";
import { type Usage, fitGauge } from "./support/memory.ts";
import { readBoard, test } from "./support/player.ts";
import { colours, countFitting, words } from "./support/reference.ts";

const STEPS = 10_000;
const BATCH = 500;
const WARM_UP = 2000;

type Step = { key: string; ctrlKey?: boolean } | { click: string; nth: number } | { paste: string };

function randomSteps(seed: number): Step[] {
  const below = (limit: number) => Math.floor(((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32) * limit);
  const word = () => words[below(words.length)] ?? "";
  const game = (hidden: string) => Array.from({ length: 1 + below(3) }, word).map((guess) => `${guess}:${colours(hidden, guess)}`);
  const kinds: [number, () => Step][] = [
    [30, () => ({ key: "aeiorstlncdmpuy".charAt(below(15)) })],
    [10, () => ({ key: "Enter" })],
    [6, () => ({ key: ["Backspace", "Backspace", "Delete", "ArrowUp", "ArrowDown", "2"][below(6)] ?? "" })],
    [9, () => ({ key: below(3) ? "z" : "y", ctrlKey: true })],
    [20, () => ({ click: ".row .tile", nth: below(30) })],
    [8, () => ({ click: ".key", nth: below(28) })],
    [8, () => ({ click: ".chip .word, [data-testid=suggestion], .repair", nth: below(12) })],
    [2, () => ({ click: ".side button", nth: below(12) })],
    [3, () => ({ click: '[aria-label="New game"]', nth: 0 })],
    [4, () => ({ paste: [game(word()).join("\n"), "🟨⬛⬛🟩⬛", "what? 🟩"][below(3)] ?? "" })],
  ];
  const makers = kinds.flatMap(([weight, make]) => Array<() => Step>(weight).fill(make));
  return Array.from({ length: STEPS }, () => makers[below(makers.length)]?.() ?? { key: "" });
}

/** Runs in the page. After each step, notes the count and the rows that it should rest on. */
async function perform(steps: Step[]) {
  const seen: [string[], number][] = [];
  for (const step of steps) {
    if ("key" in step) {
      document.body.dispatchEvent(new KeyboardEvent("keydown", { ...step, bubbles: true }));
    } else if ("click" in step) {
      const targets = document.querySelectorAll<HTMLElement>(step.click);
      targets[step.nth % targets.length]?.click();
    } else {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", step.paste);
      dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }
    await new Promise((done) => setTimeout(done));
    const rows = (window as unknown as { readBoard: () => string[] }).readBoard();
    seen.push([rows, Number(document.querySelector<HTMLElement>("[data-testid=remaining]")?.dataset.count)]);
  }
  return seen;
}

test("10,000 random steps keep the count right and memory flat", async ({ player, page }) => {
  test.setTimeout(900_000);
  await page.addInitScript(`window.readBoard = ${readBoard.toString()}`);
  const gauge = await fitGauge(page);
  await player.open();

  const [steps, counts] = [randomSteps(1), new Set<number>()];
  const samples: (Usage & { wasmInUse: number })[] = [];
  for (let done = 0; done < STEPS; done += BATCH) {
    for (const [rows, count] of await page.evaluate(perform, steps.slice(done, done + BATCH))) {
      if (count !== countFitting(rows)) expect(count, rows.join(" ")).toBe(countFitting(rows));
      counts.add(count);
    }
    if (done + BATCH !== WARM_UP && done + BATCH !== STEPS) continue;
    // Both samples are of an empty board, so that only what was left behind differs.
    await player.press("New game");
    await expect(page.getByText("A good start")).toBeVisible();
    samples.push({ wasmInUse: await gauge.wasmInUse(), ...(await gauge.usage()) });
  }
  expect(counts.size).toBeGreaterThan(300);
  await expect(page.locator("#crash")).toBeHidden();

  console.log(`memory after ${WARM_UP} and ${STEPS} steps: ${JSON.stringify(samples)}`);
  const growth = (part: keyof (typeof samples)[number]) => (samples[1]?.[part] ?? NaN) - (samples[0]?.[part] ?? NaN);
  expect(growth("wasmInUse")).toBeLessThan(50_000);
  // Room for one more list of all the words, should the free space happen to lie in pieces.
  expect(growth("wasmSize")).toBeLessThan(600_000);
  expect(growth("heap")).toBeLessThan(1_000_000);
  expect(growth("nodes")).toBeLessThan(100);
  expect(growth("listeners")).toBeLessThan(20);
});

test("sheets and modes that come and go leave nothing behind", async ({ player, page }) => {
  const gauge = await fitGauge(page);
  await player.open("#g=crane:-Y--G");
  await player.provenBest();
  await player.sheet.waitFor({ state: "attached" });
  const tour = [
    ...["Openers", "Your games", "Known letters", "Settings", "Help"].flatMap((sheet) => ["Menu", sheet, "Close"]),
    ...["Import a game", "See them all", "Not right?", "Why?", "About ", "Look up"].flatMap((sheet) => [sheet, "Close"]),
    ...["Menu", "Hints only", "Close", "Menu", "Hints only", "Close"],
  ];
  const inUseAfter = async (tours: number) => {
    await page.evaluate(async (names) => {
      for (const name of names) {
        const controls = [...document.querySelectorAll<HTMLElement>("button, label")];
        const control = controls.find((control) => (control.ariaLabel ?? control.textContent).startsWith(name));
        if (!control) throw new Error(`no ${name}`);
        control.click();
        await new Promise(requestAnimationFrame);
      }
    }, Array<string[]>(tours).fill(tour).flat());
    await player.provenBest();
    return gauge.wasmInUse();
  };
  const warm = await inUseAfter(3);
  const growth = (await inUseAfter(25)) - warm;
  console.log(`wasm memory in use grew by ${growth} bytes`);
  expect(growth).toBeLessThan(10_000);
});
