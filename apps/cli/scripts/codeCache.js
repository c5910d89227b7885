// V8 compiles a function when it first runs. So this runs the built program as far as its first
// screen, on a pretended terminal, and keeps what has been compiled by then for later starts.
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { PassThrough } from "node:stream";

const dist = resolve("dist");

// No game is kept in this folder, and a first screen writes nothing.
Object.assign(process.env, { XDG_STATE_HOME: dist, TERM: "xterm-256color", FORCE_COLOR: "2" });
Object.defineProperty(process, "stdin", {
  value: Object.assign(new PassThrough(), { isTTY: true, setRawMode() {} }),
});
Object.assign(process.stdout, {
  isTTY: true,
  write(text) {
    if (!text.includes("GUERRA")) return;
    writeFileSync(cache, script.createCachedData());
    process.exit(0);
  },
});
const { cache, script } = createRequire(import.meta.url)(`${dist}/guerra.js`);
