#!/usr/bin/env node
// The command. It runs the bundle with the code that V8 compiled for it when it was built.
import { existsSync, readFileSync, statSync } from "node:fs";
import { Script } from "node:vm";

// V8 accepts a cache from any Node with the same V8, and then runs it wrongly. So the cache is named
// for the very program that made it, and any other compiles the bundle as usual.
const node = [process.version, process.platform, process.arch, statSync(process.execPath).size];
export const cache: string = `${__dirname}/${node.join("-")}.cache`;

const filename = `${__dirname}/program.js`;
const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
export const script: Script = new Script(readFileSync(filename, "utf8"), { filename, cachedData });
script.runInThisContext()(require, __dirname);
