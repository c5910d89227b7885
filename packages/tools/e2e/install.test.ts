import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { ROOT, removeScratchFolders } from "../src/paths.ts";
import { copyOfProject, emptyProject, pack, shell } from "../src/stranger.ts";

const tool = (name, folder = "packages/tools") =>
  `"${join(ROOT, folder, "node_modules/.bin", name)}"`;

const README = readFileSync(join(ROOT, "packages/core/README.md"), "utf8");
const BLOCKS = [...README.matchAll(/```ts\n(.+?)```/gs)].map(([, code]) => code);

afterAll(removeScratchFolders);

/** The command plays, and the README's code compiles strictly and prints what its comments say. */
function expectItWorks(project, packageName) {
  expect(shell("npx --no -- guerra --seed 36", project)).toContain("Computer wins.");
  expect(shell("npx --no -- guerra simulate --games 100", project)).toContain("--seed 36");

  expect(BLOCKS.length).toBeGreaterThan(4);
  for (const [index, code] of BLOCKS.entries())
    writeFileSync(join(project, `block${index}.ts`), code.replaceAll("@guerra/core", packageName));
  const compilerOptions = {
    strict: true,
    exactOptionalPropertyTypes: true,
    module: "nodenext",
    target: "es2022",
  };
  writeFileSync(join(project, "tsconfig.json"), JSON.stringify({ compilerOptions }));
  shell(tool("tsc", "."), project);
  for (const [index, code] of BLOCKS.entries()) {
    const promised = [...code.matchAll(/^\s*(?:if .+|console|match)\..+; \/\/ (.+)$/gm)].map(
      ([, line]) => line,
    );
    expect(shell(`node block${index}.js`, project).trim().split(/\r?\n/)).toEqual(promised);
  }
}

describe("the packed tarballs", () => {
  let tarballs = [];
  beforeAll(() => {
    tarballs = ["packages/core", "apps/cli"].map(pack);
  });

  test("install in an empty folder", () => {
    const project = emptyProject();
    shell(`npm install ${tarballs.join(" ")}`, project);
    expectItWorks(project, "@guerra/core");
  });

  test("pass publint and arethetypeswrong", () => {
    for (const tarball of tarballs)
      expect(shell(`${tool("publint")} run --strict ${tarball}`, ROOT)).toContain("All good");
    const core = tarballs.find((name) => name.includes("guerra-core"));
    expect(shell(`${tool("attw")} --profile esm-only ${core}`, ROOT)).toContain(
      "@guerra/core/analysis",
    );
  });
});

// An unpacked archive of the project has no repository to install from.
describe.skipIf(!existsSync(join(ROOT, ".git")))("the git URL", () => {
  let url = "";
  let commit = "";
  beforeAll(() => {
    const repository = copyOfProject();
    shell(
      "git init --quiet && git add --all && git -c user.name=test -c user.email=test@example.org -c commit.gpgsign=false commit --quiet -m test",
      repository,
    );
    url = `git+${pathToFileURL(repository)}`;
    commit = shell("git rev-parse HEAD", repository).trim();
  });

  test("installs the command and core with npm", () => {
    const project = emptyProject();
    shell(`npm install --allow-git=root "${url}"`, project);
    expectItWorks(project, "guerra");
  });

  test("installs them with pnpm, once its build is allowed", () => {
    const project = emptyProject();
    const settings = { allowBuilds: { [`guerra@${url}#${commit}`]: true }, trustLockfile: true };
    writeFileSync(join(project, "pnpm-workspace.yaml"), JSON.stringify(settings));
    shell(`${tool("pnpm", ".")} add "${url}"`, project);
    expectItWorks(project, "guerra");
  });
});
