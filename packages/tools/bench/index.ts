// Times are reported as ratios within one run, so that they depend less on the machine.
// To run one part: npm run bench -- simulator
import { cpus } from "node:os";
import { benchBrowser } from "./browser.ts";
import { benchCore } from "./core.ts";
import { benchRelay } from "./relay.ts";
import { benchSimulator } from "./simulator.ts";
import { benchTerminal } from "./terminal.ts";

const PARTS = {
  core: benchCore,
  terminal: benchTerminal,
  simulator: benchSimulator,
  browser: benchBrowser,
  relay: benchRelay,
};
const asked = process.argv.slice(2);

console.log(`Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0]?.model.trim()}`);
for (const [name, bench] of Object.entries(PARTS)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  console.log(`\n${name}`);
  await bench();
}
