import { expect } from "@playwright/test";
import { readFileSync } from "node:fs";
import { isSkipped } from "./support/browsers.ts";
import { startFirefox, startWebKit } from "./support/engines.ts";
import { readBoard, screenshots, test } from "./support/player.ts";
import { colours } from "./support/reference.ts";

for (const [name, start] of [["Firefox", startFirefox], ["WebKit", startWebKit]] as const) {
  const launch = () => {
    test.skip(isSkipped(name), `${name} is not installed`);
    return start();
  };

  test(`a whole game, a screenshot and a reload in ${name}`, async ({ host }) => {
    const engine = await launch();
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

  test(`${name} asks for the wasm once, keeps an offline copy, and makes way for the next site`, async ({ host }) => {
    const engine = await launch();
    // A page that is reloading can't be asked anything.
    const poll = (expression: string) => expect.poll(() => engine.evaluate(expression).catch(String));
    try {
      host.cacheControl = "no-store";
      await engine.open(host.url);
      await poll("navigator.serviceWorker.controller?.state").toBe("activated");
      const byThePage = host.asked.slice(0, host.asked.indexOf("sw.js"));
      expect(byThePage.filter((name) => name.endsWith("page_bg.wasm"))).toHaveLength(1);

      host.online = false;
      await engine.reload();
      await poll("document.body.innerText").toContain("A good start");

      Object.assign(host, { online: true, files: new Map([["index.html", Buffer.from("<!doctype html><title>The next site</title>")]]) });
      await engine.evaluate("void setTimeout(() => location.reload(), 100)");
      await poll("document.title").toBe("The next site");
      expect(await engine.evaluate("caches.keys()")).toEqual([]);
    } finally {
      await engine.close();
    }
  });
}
