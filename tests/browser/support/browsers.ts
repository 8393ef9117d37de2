// Finds the installed browsers.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The path in the environment's `setting`, or else the first of `names` on PATH. */
export function findProgram(setting: string, names: string[]): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  const found = process.env[setting] ?? onPath;
  if (found === undefined) throw new Error(`${names[0]} is not installed; install it or set ${setting}`);
  return found;
}

export function chromiumOptions(): { executablePath: string } {
  return { executablePath: findProgram("CHROMIUM", ["chromium", "google-chrome", "chromium-browser"]) };
}
