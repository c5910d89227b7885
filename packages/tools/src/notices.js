// Plain JavaScript with no dependencies, because the builds that players run use it.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const OUR_LICENCE = fileURLToPath(new URL("../../../LICENSE", import.meta.url));
const LICENCE_FILE = /^(licen[sc]e|copying|notice)/i;

/** Writes NOTICES.txt into a build. */
export function writeNotices(folder, bundledFiles, otherNotices) {
  writeFileSync(join(folder, "NOTICES.txt"), collectNotices(bundledFiles, otherNotices));
}

/** Our licence, and that of each package that a bundled file came from. It throws if one cannot be found. */
export function collectNotices(bundledFiles, otherNotices = []) {
  const packages = new Map(
    bundledFiles
      .filter((file) => file.includes("node_modules"))
      .flatMap((file) => packagesAround(resolve(file)).map((folder) => [folder, file])),
  );
  const notices = new Set([...[...packages].map(formatNotice).sort(), ...otherNotices]);
  const ours = `Guerra\n\n${read(OUR_LICENCE)}\n\nThis build also holds the following.\n`;
  return [ours, ...notices].join(`\n${"-".repeat(80)}\n\n`);
}

/** The installed package that a file is in, and any that it holds a copy of, as Next does of React. */
function packagesAround(path) {
  const folder = dirname(path);
  if (/node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+$/.test(folder)) return [folder];
  const isCopy = existsSync(join(folder, "package.json")) && licenceFilesIn(folder).length > 0;
  return [...(isCopy ? [folder] : []), ...packagesAround(folder)];
}

function licenceFilesIn(folder) {
  return readdirSync(folder).filter((name) => LICENCE_FILE.test(name));
}

function formatNotice([folder, file]) {
  const { name, version = "", license } = JSON.parse(read(join(folder, "package.json")));
  const texts = licenceFilesIn(folder).map((licence) => read(join(folder, licence)));
  if (texts.length === 0) {
    // yoga-layout has no licence file: it names MIT, and heads each source with its copyright.
    const copyright = license === "MIT" && /Copyright .+/.exec(read(file))?.[0];
    if (!copyright) throw new Error(`${name} is bundled, and its licence cannot be found.`);
    texts.push(read(OUR_LICENCE).replace(/Copyright .+/, copyright));
  }
  return `${`${name} ${version}`.trim()}\n\n${texts.join("\n\n")}\n`;
}

function read(path) {
  return readFileSync(path, "utf8").trim();
}
