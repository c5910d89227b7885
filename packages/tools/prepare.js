// npm runs the root's `prepare` to build a package that is installed from its git URL. pnpm runs
// it after every install in a checkout too, where turbo builds only what is needed.
import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";

if (!process.env.npm_config_user_agent?.startsWith("pnpm")) {
  const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"));
  for (const command of [
    "install --frozen-lockfile --ignore-scripts",
    "--filter @guerra/cli... run build",
  ]) {
    execSync(`npx --yes --allow-scripts=pnpm ${packageManager} ${command}`, {
      stdio: "inherit",
      // Without this, pnpm stops to ask before it replaces the node_modules that npm has made.
      env: { ...process.env, CI: "true" },
    });
  }
}
