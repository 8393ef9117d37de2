import { expect } from "@playwright/test";
import { readBoard, test } from "./support/player.ts";
import { colours, countFitting, words } from "./support/reference.ts";

const STEPS = 10_000;
const BATCH = 500;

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
    [8, () => ({ click: ".chip, .suggestion, .repair", nth: below(12) })],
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

test("10,000 random steps keep the count right and memory within bounds", async ({ player, page, context }) => {
  test.setTimeout(900_000);
  await page.addInitScript(`
    window.readBoard = ${readBoard.toString()};
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...given) => {
      const loaded = await instantiate(...given);
      window.wasmMemory = loaded.instance.exports.memory;
      return loaded;
    };`);
  await player.open();
  const devtools = await context.newCDPSession(page);
  const memory = async () => {
    await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    return { heap: usedSize, nodes, listeners: jsEventListeners, wasm: await page.evaluate<number>("wasmMemory.buffer.byteLength") };
  };

  const [steps, counts, samples] = [randomSteps(1), new Set<number>(), []] as [Step[], Set<number>, Awaited<ReturnType<typeof memory>>[]];
  for (let done = 0; done < STEPS; done += BATCH) {
    for (const [rows, count] of await page.evaluate(perform, steps.slice(done, done + BATCH))) {
      if (count !== countFitting(rows)) expect(count, rows.join(" ")).toBe(countFitting(rows));
      counts.add(count);
    }
    samples.push(await memory());
  }
  expect(counts.size).toBeGreaterThan(300);
  await expect(page.locator("#crash")).toBeHidden();

  const [warm, last] = [samples[3], samples.at(-1)];
  console.log(`wasm memory, in KB: ${samples.map(({ wasm }) => wasm / 1024).join(" ")}`);
  if (!warm || !last) throw new Error("too few samples");
  // The wasm heap is not yet flat: see docs/benchmarks.md. This keeps its growth from getting much worse.
  expect(last.wasm - warm.wasm).toBeLessThan(4_000_000);
  expect(last.heap - warm.heap).toBeLessThan(2_000_000);
  expect(last.nodes - warm.nodes).toBeLessThan(1500);
  expect(last.listeners - warm.listeners).toBeLessThan(100);
});
