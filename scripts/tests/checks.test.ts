import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { type TestContext, test } from "node:test";
import { Machine, until } from "./machine.ts";

/** Every check passes on this machine, which has no apt and says that it lacks the `missing` engines. */
function readyMachine(context: TestContext, missing = ""): Machine {
  const machine = new Machine(context);
  for (const name of ["node", "npm"]) machine.standIn(name);
  for (const name of ["actionlint", "mypy", "python3", "shellcheck"]) machine.standIn(name, "", "tools/linters/bin");
  machine.standIn("check-install", "", "checkout/scripts");
  machine.standIn("trunk", "echo trunk 0.21.14");
  machine.standIn("npx", `case $2 in *missing-engines*) echo ${missing} ;; esac`);
  return machine;
}

function addApt(machine: Machine, offered: string): void {
  machine.standIn("id", "echo 1000");
  machine.standIn("sudo", '"$@"');
  machine.standIn("apt-get");
  machine.standIn("apt-cache", `case " ${offered} " in *" $2 "*) echo "  Candidate: 1.0" ;; *) echo "  Candidate: (none)" ;; esac`);
}

for (const [system, engines, others] of [
  ["Debian", "chromium firefox-esr webkit2gtk-driver", ""],
  ["Ubuntu 24.04", "chromium-browser firefox webkit2gtk-driver", ""],
  ["Ubuntu 26.04", "chromium-browser firefox webkitgtk-webdriver", ""],
  ["a system with both names", "chromium firefox-esr webkit2gtk-driver", "chromium-browser firefox webkitgtk-webdriver"],
]) {
  test(`apt is asked for the packages of ${system}`, async (context) => {
    const machine = readyMachine(context);
    addApt(machine, `${engines} ${others} xvfb xauth python3-venv`);
    assert.match((await machine.run(".ci/run")).output, /All checks passed/);
    assert.equal(/^apt-get install -y -qq (.*)/m.exec(machine.calls)?.[1], `${engines} xvfb xauth python3-venv`);
  });
}

test("a missing engine is skipped with a notice, without apt and when sudo is refused", async (context) => {
  const machine = readyMachine(context, "Firefox WebKit");
  for (const hasApt of [false, true]) {
    if (hasApt) addApt(machine, "firefox");
    machine.standIn("sudo", "exit 1");
    machine.write("calls", "");
    const { status, output } = await machine.run("scripts/test");
    assert.equal(status, 0);
    assert.match(output, /Some were skipped.*\n {2}Firefox is not installed\n {2}WebKit is not installed/);
    assert.doesNotMatch(output, /All checks passed/);
    assert.match(machine.calls, /npx playwright test/);
  }
});

for (const command of [".ci/run", "CI=true scripts/test"]) {
  test(`${command} fails on a missing engine`, async (context) => {
    const { status, output } = await readyMachine(context, "WebKit").run(command);
    assert.equal(status, 1);
    assert.match(output, /error: WebKit is not installed/);
  });
}

test("a missing Node is named", async (context) => {
  const machine = readyMachine(context);
  rmSync(machine.path("bin/node"));
  assert.match((await machine.run("scripts/test")).output, /error: the checks need Node 20/);
});

test("a failed build of the page fails the checks, and shows why", async (context) => {
  const machine = readyMachine(context);
  machine.standIn("trunk", 'if [ "$1" = build ]; then echo no such crate >&2; exit 1; fi; echo trunk 0.21.14');
  const { status, output } = await machine.run("scripts/test");
  assert.equal(status, 1);
  assert.match(output, /no such crate\nerror: the page did not build/);
});

test("a failed lint stops the build of the page", async (context) => {
  const machine = readyMachine(context);
  const build = `trap 'echo stopped >"$HOME/building"' TERM; sleep 60 & echo started >"$HOME/building"; wait`;
  machine.standIn("trunk", `if [ "$1" = build ]; then ${build}; fi; echo trunk 0.21.14`);
  machine.standIn("cargo", 'if [ "$2" = --all ]; then until [ -s "$HOME/building" ]; do sleep 0.1; done; exit 1; fi');
  assert.equal((await machine.run("scripts/test")).status, 1);
  await until("the build has ended", () => machine.read("building") === "stopped\n");
});
