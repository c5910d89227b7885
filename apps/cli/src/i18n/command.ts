import { dirname, isAbsolute, relative } from "node:path";

const {
  npm_lifecycle_event,
  npm_package_name,
  npm_package_json = ".",
  INIT_CWD = ".",
} = process.env;

/** Whether the game was started from a clone of the project, where there is no `guerra` command. */
export const IS_NPM_START: boolean =
  npm_lifecycle_event === "start" && npm_package_name === "guerra";

/** The command that starts the game for this player. Hints and examples use it. */
export const COMMAND: string = IS_NPM_START ? npmStart() : "guerra";

function npmStart(): string {
  // PowerShell's own `npm` drops the `--`.
  const npm = process.platform === "win32" ? "npm.cmd" : "npm";
  const root = dirname(npm_package_json);
  const fromRoot = relative(root, INIT_CWD);
  const isOutside = fromRoot.startsWith("..") || isAbsolute(fromRoot);
  return `${npm}${isOutside ? ` --prefix "${root}"` : ""} start --`;
}
