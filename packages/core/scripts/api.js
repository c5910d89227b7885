// Compares the public API with the committed reports in api/. With --update, rewrites them.
import { resolve } from "node:path";
import { Extractor, ExtractorConfig } from "@microsoft/api-extractor";

const ENTRY_POINTS = {
  core: "dist/index.d.ts",
  cards: "dist/cards/index.d.ts",
  analysis: "dist/analysis/index.d.ts",
  frontend: "dist/frontend/index.d.ts",
};

for (const [name, entry] of Object.entries(ENTRY_POINTS)) {
  const config = ExtractorConfig.prepare({
    packageJsonFullPath: resolve("package.json"),
    configObjectFullPath: undefined,
    configObject: {
      projectFolder: resolve(),
      mainEntryPointFilePath: resolve(entry),
      compiler: { tsconfigFilePath: resolve("tsconfig.json") },
      newlineKind: "lf",
      apiReport: {
        enabled: true,
        reportFileName: name,
        reportFolder: resolve("api"),
        reportTempFolder: resolve("temp"),
      },
      messages: {
        extractorMessageReporting: {
          default: { logLevel: "none" },
          // The other entry points share their types with the main one, which exports them.
          "ae-forgotten-export": { logLevel: name === "core" ? "error" : "none" },
        },
      },
    },
  });
  if (!Extractor.invoke(config, { localBuild: process.argv.includes("--update") }).succeeded) {
    console.error(
      `The API of "${name}" has changed. If that is meant, run: node scripts/api.js --update`,
    );
    process.exitCode = 1;
  }
}
