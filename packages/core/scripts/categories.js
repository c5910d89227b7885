// A typedoc plugin. It groups the reference by the folder that each export is declared in, and puts
// the exports listed in reference.md first.
import { readFileSync } from "node:fs";
import { Comment, CommentTag, Converter, ReflectionKind } from "typedoc";

const BY_PATH = {
  "cards/": "Cards and stacks",
  "game/": "Rules and events",
  "match/": "Matches",
  "remote/": "Two devices",
  "frontend/remote/": "Two devices",
  "view/": "The table",
  "text/": "Words",
  "formats/": "Saves, links and files",
  "fileText.": "Saves, links and files",
  "frontend/workbench/": "The workbench",
  "frontend/": "Screens, keys and forms",
  "analysis/checker/": "The checker",
  "analysis/": "Simulation and odds",
  "errors.": "Errors",
  "problems.": "Errors",
};

const lead = readFileSync(new URL("reference.md", import.meta.url), "utf8");
const FIRST = [...lead.matchAll(/@link index!(\w+)/g)].map(([, name]) => name);

export function load(app) {
  app.converter.on(
    Converter.EVENT_RESOLVE_BEGIN,
    (context) => {
      for (const reflection of context.project.getReflectionsByKind(ReflectionKind.SomeExport)) {
        if (!reflection.parent.kindOf(ReflectionKind.Module)) continue;
        const target = reflection.tryGetTargetReflectionDeep?.() ?? reflection;
        const { packagePath } = context.project.getSymbolIdFromReflection(target);
        const path = Object.keys(BY_PATH).find((start) => packagePath.startsWith(`src/${start}`));
        if (!path) throw new Error(`${packagePath} has no category. Fix scripts/categories.js.`);
        const isFirst = reflection.parent.name === "index" && FIRST.includes(reflection.name);
        const text = isFirst ? "Start here" : BY_PATH[path];
        reflection.comment ??= new Comment();
        reflection.comment.blockTags.push(new CommentTag("@category", [{ kind: "text", text }]));
      }
    },
    1000,
  );
  // Rename the modules last, because links find a module by its file name.
  app.converter.on(Converter.EVENT_END, ({ project }) => {
    for (const entry of project.children)
      entry.name = `@guerra/core/${entry.name}`.replace("/index", "");
  });
}
