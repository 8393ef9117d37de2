import { expect } from "@playwright/test";
import { readFileSync } from "node:fs";
import { startFirefox, startWebKit } from "./support/engines.ts";
import { readBoard, screenshots, test } from "./support/player.ts";
import { colours } from "./support/reference.ts";

for (const [name, start] of Object.entries({ Firefox: startFirefox, WebKit: startWebKit })) {
  test(`a whole game, a screenshot and a reload in ${name}`, async ({ host }) => {
    const engine = await start();
    const attribute = (selector: string, name: string) => engine.evaluate(`document.querySelector('${selector}')?.getAttribute("${name}") ?? ""`);
    const expectBoard = (rows: string) => expect.poll(() => engine.evaluate(`(${readBoard.toString()})().join(" ")`)).toBe(rows);
    try {
      const [hidden, rows] = ["gizmo", [] as string[]];
      await engine.open(host.url);
      await expect.poll(() => attribute("[data-testid=suggestion]", "data-word")).not.toBe("");
      for (let guess = ""; guess !== hidden && rows.length < 6; ) {
        if (rows.length > 0) await expect.poll(() => attribute("[data-testid=suggestion]", "data-proven")).toBe("true");
        guess = String(await attribute("[data-testid=suggestion]", "data-word"));
        await engine.click("[data-testid=suggestion]");
        rows.push(`${guess}:${colours(hidden, guess)}`);
        for (const [at, mark] of [...colours(hidden, guess)].entries()) {
          const tile = `[data-testid=tile-${rows.length}-${at + 1}]`;
          const taps = (await attribute(tile, "data-state")) === "green" ? 0 : "-GY".indexOf(mark);
          for (let tap = 0; tap < taps; tap++) await engine.click(tile);
        }
        await engine.click("[aria-label=Enter]");
      }
      await expect.poll(() => engine.evaluate("document.body.innerText")).toContain(`Solved in ${rows.length}`);
      await engine.reload();
      await expectBoard(rows.join(" "));

      const [file, shown = ""] = readFileSync(`${screenshots}/expected.tsv`, "utf8").split("\n")[1]?.split("\t") ?? [];
      await engine.click('[aria-label="Import a game"]');
      await engine.pickFile('input[accept="image/*"]', `${screenshots}/${file}`);
      await expectBoard(shown);
    } finally {
      await engine.close();
    }
  });
}
