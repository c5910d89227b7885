// Plain JavaScript with no dependencies, because it runs in the build behind `npm start`.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const OUR_LICENCE = fileURLToPath(new URL("../../../LICENSE", import.meta.url));
const LICENCE_FILE = /^(licen[sc]e|copying|notice)/i;

export function writeNotices(folder, bundledFiles, otherNotices) {
  writeFileSync(join(folder, "NOTICES.txt"), collectNotices(bundledFiles, otherNotices));
}

/** Returns our licence and that of every bundled package. Throws if a licence is missing. */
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

/**
 * The folders of the packages that contain a file. There can be several, because a package may
 * include a copy of another, as Next does with React.
 */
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
    // yoga-layout has no licence file. It declares MIT, and each source starts with the copyright.
    const copyright = license === "MIT" && /Copyright .+/.exec(read(file))?.[0];
    if (!copyright) throw new Error(`${name} is bundled, and its licence cannot be found.`);
    texts.push(mitLicence(copyright));
  }
  return `${`${name} ${version}`.trim()}\n\n${texts.join("\n\n")}\n`;
}

export function mitLicence(copyright) {
  return read(OUR_LICENCE).replace(/Copyright .+/, copyright);
}

function read(path) {
  return readFileSync(path, "utf8").trim();
}
