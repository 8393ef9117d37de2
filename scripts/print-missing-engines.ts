// Prints the name of each browser engine that the tests can't find, one a line.
import { ENGINES, isInstalled } from "../tests/browser/support/browsers.ts";

for (const engine of ENGINES) if (!isInstalled(engine)) console.log(engine);
