// Stopwatches that run inside the page.
import type { Page } from "@playwright/test";

export interface Timeline {
  /** Milliseconds from the action to the end of the next frame. */
  painted: number;
  firstSuggestion: number;
  /** Infinity if it was not proven in time. */
  proven: number;
  shownAfter200: string;
  provenWord: string;
}

export type Trigger = { tap: string } | { link: string };

/** Taps a tile or opens a link, and follows the best guess until it is proven or `limit` ms have passed. */
export function follow(page: Page, trigger: Trigger, limit: number): Promise<Timeline> {
  return page.evaluate(
    async ({ trigger, limit }): Promise<Timeline> => {
      const best = (): DOMStringMap | undefined => document.querySelector<HTMLElement>("[data-testid=suggestion]")?.dataset;
      const turn = (wait: number): Promise<void> => new Promise((done) => setTimeout(done, wait));
      // Acts at the start of a frame, so that the wait for the next one is not counted as work.
      await new Promise(requestAnimationFrame);
      const start = performance.now();
      if ("tap" in trigger) {
        document.querySelector<HTMLElement>(trigger.tap)?.click();
      } else {
        history.replaceState(null, "", trigger.link);
        dispatchEvent(new Event("hashchange"));
      }
      await turn(0);
      const timeline = { painted: performance.now() - start, firstSuggestion: Infinity, proven: Infinity, shownAfter200: "", provenWord: "" };
      for (let now = 0; now < limit && !timeline.provenWord; await turn(4)) {
        const shown = best();
        now = performance.now() - start;
        if (shown) timeline.firstSuggestion = Math.min(timeline.firstSuggestion, now);
        if (now <= 200 || !timeline.shownAfter200) timeline.shownAfter200 = shown?.word ?? "";
        if (shown?.proven === "true") Object.assign(timeline, { proven: now, provenWord: shown.word });
      }
      return timeline;
    },
    { trigger, limit },
  );
}

/** Milliseconds from the next `event` on the page until `selector` matches something. */
export async function timeAfter(page: Page, event: string, selector: string, act: () => Promise<unknown>): Promise<number> {
  const stopwatch = await page.evaluateHandle(
    ({ event, selector }): { elapsed: Promise<number> } => ({
      elapsed: new Promise((done) => {
        const watch = (start: number): unknown =>
          document.querySelector(selector) ? done(performance.now() - start) : setTimeout(watch, 2, start);
        addEventListener(event, () => setTimeout(watch, 0, performance.now()), { once: true, capture: true });
      }),
    }),
    { event, selector },
  );
  await act();
  return stopwatch.evaluate(({ elapsed }): Promise<number> => elapsed);
}

/** Starts noting main-thread tasks of over 50 ms. The function that it returns gives their lengths. */
export async function noteLongTasks(page: Page): Promise<() => Promise<number[]>> {
  const lengths = await page.evaluateHandle((): number[] => {
    const lengths: number[] = [];
    new PerformanceObserver((list) => lengths.push(...list.getEntries().map((task) => task.duration))).observe({ type: "longtask" });
    return lengths;
  });
  return () => lengths.jsonValue();
}
