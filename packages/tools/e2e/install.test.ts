import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { copyOfProject, emptyProject, pack, shell } from "../src/cleanInstall.ts";
import { ROOT, removeScratchFolders } from "../src/paths.ts";

const tool = (name, folder = "packages/tools") =>
  `"${join(ROOT, folder, "node_modules/.bin", name)}"`;

const README = readFileSync(join(ROOT, "packages/core/README.md"), "utf8");
const BLOCKS = [...README.matchAll(/```ts\n(.+?)```/gs)].map(([, code]) => code);

afterAll(removeScratchFolders);

/** Checks that the command plays, and that the README's code compiles and prints what it says. */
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
test.skipIf(!existsSync(join(ROOT, ".git")))("the git URL installs the command and core", () => {
  const repository = copyOfProject();
  shell(
    "git init --quiet && git add --all && git -c user.name=test -c user.email=test@example.org -c commit.gpgsign=false commit --quiet -m test",
    repository,
  );

  const project = emptyProject();
  shell(`npm install --allow-git=root "git+${pathToFileURL(repository)}"`, project);
  expectItWorks(project, "guerra");
});

// pnpm prepares a git dependency by running `pnpm install` in it, and then packs what is there.
test("pnpm install leaves the root package built", () => {
  const [copy, project] = [copyOfProject(), emptyProject()];
  const pnpm = tool("pnpm", ".");
  shell(`${pnpm} install --trust-lockfile`, copy);
  shell(`${pnpm} pack --ignore-scripts --out "${join(project, "guerra.tgz")}"`, copy);
  shell(`${pnpm} add ./guerra.tgz`, project);
  expectItWorks(project, "guerra");
});
