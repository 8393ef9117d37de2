// Finds the installed browsers.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";

export const ENGINES = ["Chromium", "Firefox", "WebKit"] as const;
export type EngineName = (typeof ENGINES)[number];

/** Each program under the environment variable that can name it. Those in /Applications are macOS's. */
const PROGRAMS = {
  CHROMIUM: ["chromium", "google-chrome", "chromium-browser", "/Applications/Chromium.app/Contents/MacOS/Chromium", "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"],
  FIREFOX: ["firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"],
  WEBKIT_DRIVER: ["WebKitWebDriver"],
  XVFB_RUN: ["xvfb-run"],
};
type Setting = keyof typeof PROGRAMS;
const NEEDS: Record<EngineName, Setting[]> = { Chromium: ["CHROMIUM"], Firefox: ["FIREFOX"], WebKit: ["WEBKIT_DRIVER", "XVFB_RUN"] };

function search(setting: Setting): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = PROGRAMS[setting].flatMap((name) => folders.map((folder) => resolve(folder, name)));
  // Ubuntu has stubs under the browsers' names, which only say that a snap is missing.
  const works = (path: string): boolean => NEEDS.WebKit.includes(setting) || spawnSync(path, ["--version"], { stdio: "ignore" }).status === 0;
  return process.env[setting] || paths.find((path) => existsSync(path) && works(path));
}

/** The path in the environment's `setting`, or else that of the installed program. */
export function findProgram(setting: Setting): string {
  const found = search(setting);
  if (found === undefined) throw new Error(`${PROGRAMS[setting][0]} is not installed; install it or set ${setting}`);
  return found;
}

export function isInstalled(engine: EngineName): boolean {
  return NEEDS[engine].every((setting) => search(setting) !== undefined);
}

/** In CI nothing is skipped, so that a missing engine fails its tests. */
export function isSkipped(engine: EngineName): boolean {
  return ["", "false", "0"].includes(process.env.CI ?? "") && !isInstalled(engine);
}

/** A snap has a /tmp of its own, so profiles and downloads must be kept where both it and the tests can see them. */
export function shareTemporaryFolderWithSnaps(): void {
  if (!["chromium", "firefox"].some((name) => existsSync(join("/snap/bin", name)))) return;
  process.env.TMPDIR = resolve(import.meta.dirname, "../../../target/tmp");
  mkdirSync(process.env.TMPDIR, { recursive: true });
}

export function chromiumOptions(): { executablePath: string } {
  return { executablePath: findProgram("CHROMIUM") };
}
