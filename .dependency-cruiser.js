// Imports run one way. In each list a folder may import those in the rows above it, and no other.
const LAYERS = {
  "packages/core/src": [
    ["cards"],
    ["game"],
    ["view"],
    ["analysis"],
    ["text"],
    ["match"],
    ["formats"],
    ["remote"],
    ["frontend"],
  ],
  "apps/cli/src": [["i18n"], ["platform"], ["plain", "tui"], ["commands"]],
  "apps/cli/src/tui": [["components"], ["screens"]],
  "apps/web/src/game": [
    ["parts", "motion"],
    ["board", "study", "dialogs", "workbench"],
  ],
  "apps/web/src": [
    ["i18n", "workers"],
    ["platform"],
    ["ui"],
    ["start", "game", "lab", "learn", "stacks"],
    ["app"],
    ["oneFile"],
  ],
};

/** Whatever throws needs its English message. That file imports only the types of the problems. */
const ENGLISH_ERRORS = "^packages/core/src/text/en/errors\\.ts";

const forbid = (name, from, to) => ({ name, severity: "error", from, to });

const layerRules = Object.entries(LAYERS).flatMap(([root, rows]) => [
  forbid("every-folder-is-a-layer", {}, { path: `^${root}/(?!(${rows.flat().join("|")})/)[^/]+/` }),
  ...rows.flatMap((row, level) =>
    row.map((folder) => {
      const allowed = [folder, ...rows.slice(0, level).flat()].join("|");
      return forbid(
        `${folder}-imports-only-lower-layers`,
        { path: `^${root}/${folder}/` },
        { path: `^${root}/(?!(${allowed})/)[^/]+/`, pathNot: ENGLISH_ERRORS },
      );
    }),
  ),
]);

export default {
  forbidden: [
    ...layerRules,
    forbid("no-cycles", {}, { circular: true }),
    forbid(
      "errors-import-no-layer",
      { path: ["^packages/core/src/(errors|problems|checks)\\.ts", ENGLISH_ERRORS] },
      { path: "^packages/core/src/[^/]+/", pathNot: ENGLISH_ERRORS },
    ),
    forbid(
      "no-folder-of-an-app-imports-its-parent",
      { path: "^(apps/[^/]+/src/[^/]+)/[^/]+/" },
      { path: "^$1/[^/]+$" },
    ),
    forbid(
      "core-runs-anywhere",
      { path: "^packages/core/src/" },
      { pathNot: "^packages/core/src/(?!index\\.ts)|/valibot/|/@exodus/bytes/" },
    ),
    forbid(
      "apps-import-only-the-entry-points-of-core",
      { path: "^apps/([^/]+)/" },
      {
        path: "^(packages|apps)/",
        pathNot: "^apps/$1/|^packages/core/dist/(analysis/|cards/|frontend/)?index\\.(js|d\\.ts)$",
      },
    ),
    forbid("every-import-resolves", {}, { couldNotResolve: true }),
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: "node_modules|/dist/" },
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "node", "default", "types"],
    },
  },
};
