// Firefox and WebKit behind one small interface. Playwright can drive only its own builds of them.
import { spawn } from "node:child_process";
import { type AddressInfo, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { findProgram } from "./browsers.ts";

export interface Engine {
  open(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  click(selector: string): Promise<unknown>;
  pickFile(selector: string, path: string): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  close(): Promise<unknown>;
}

export async function startFirefox(): Promise<Engine> {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: findProgram("FIREFOX") });
  const page = await browser.newPage();
  await page.setViewport({ width: 500, height: 800 });
  return {
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    click: (selector) => page.locator(selector).click(),
    pickFile: async (selector, path) => (await (await page.waitForSelector(selector))?.toElement("input"))?.uploadFile(path),
    evaluate: (expression) => page.evaluate(expression),
    close: () => browser.close(),
  };
}

async function freePort(): Promise<number> {
  const server = createServer();
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  const { port } = server.address() as AddressInfo;
  await new Promise((closed) => server.close(closed));
  return port;
}

export async function startWebKit(): Promise<Engine> {
  const port = await freePort();
  const command = [findProgram("WEBKIT_DRIVER"), `--port=${port}`];
  const driver = spawn(findProgram("XVFB_RUN"), ["--auto-servernum", ...command], { detached: true, stdio: "ignore" });
  const stop = (): boolean => driver.pid !== undefined && process.kill(-driver.pid);

  async function call<T>(path: string, body?: object, method = "POST"): Promise<T> {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = (await response.json()) as { value: T };
    if (!response.ok) throw new Error(`WebDriver ${path}: ${JSON.stringify(value)}`);
    return value;
  }

  let session: string;
  try {
    for (let tries = 0; tries < 200 && !(await call("/status", undefined, "GET").catch(() => false)); tries++) await sleep(100);
    const capabilities = { alwaysMatch: { timeouts: { implicit: 30_000 } } };
    session = `/session/${(await call<{ sessionId: string }>("/session", { capabilities })).sessionId}`;
  } catch (error) {
    stop();
    throw error;
  }
  const find = async (value: string): Promise<string> =>
    `${session}/element/${Object.values(await call<object>(`${session}/element`, { using: "css selector", value }))[0]}`;
  return {
    open: (url) => call(`${session}/url`, { url }),
    reload: () => call(`${session}/refresh`, {}),
    click: async (selector) => call(`${await find(selector)}/click`, {}),
    pickFile: async (selector, path) => call(`${await find(selector)}/value`, { text: path }),
    evaluate: (expression) => call(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    close: () => call(session, undefined, "DELETE").finally(stop),
  };
}
