#!/usr/bin/env node
// The command. It runs the bundle with the code that V8 compiled for it when it was built.
import { existsSync, readFileSync } from "node:fs";
import { Script } from "node:vm";

const filename = `${__dirname}/program.js`;
const cache = `${__dirname}/program.cache`;
// Another version of Node refuses the cache, and compiles the bundle as usual.
const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
const script = new Script(readFileSync(filename, "utf8"), { filename, cachedData });
script.runInThisContext()(require, __dirname);
