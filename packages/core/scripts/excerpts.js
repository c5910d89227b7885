// Copies the methods that the workbench shows out of the source, so that what a student reads is
// what runs. It fails the build if a method, or a line to highlight, cannot be found.
import { readFileSync, writeFileSync } from "node:fs";
import ts from "typescript";

/** The methods to copy from each file. Each mark names a set of lines to highlight together. */
const WANTED = {
  "cards/lista.ts": {
    "Lista.first": { fail: ["throw"], run: ["return"] },
    "Lista.removeFirst": { fail: ["throw"], run: ["= undefined", "#top--", "#size--"] },
    "Lista.addFirst": { fail: ["throw"], run: ["#top++", "= item", "#size++"] },
    "Lista.addLast": { fail: ["throw"], run: ["= item", "#size++"] },
  },
  "cards/pilha.ts": {
    "Pilha.push": { run: ["addFirst"] },
    "Pilha.pop": { run: ["removeFirst"] },
    "Pilha.peek": { run: ["this.first"] },
  },
  "cards/pilhaCarta.ts": {
    "PilhaCarta.constructor": { run: ["this.push"] },
    "PilhaCarta.shuffle": { run: ["this.push"] },
    "HandPile.putUnder": { run: ["addLast"] },
    "PrisonerPile.turnOver": { run: ["this.pop()", "onto.push"] },
  },
  "cards/baralho.ts": { "Baralho.deal": { A: ["first.push"], B: ["second.push"] } },
  "game/jogador.ts": {
    "Jogador.layCard": { run: ["#hand.pop", "#combat.push"] },
    "Jogador.releaseCombat": { run: ["popAll"] },
    "Jogador.takeWinnings": { top: ["#prisoners.push"], bottom: ["putUnder"] },
  },
};

function readMethodLines(source, method) {
  const [className, name] = method.split(".");
  const member = source.statements
    .find((statement) => ts.isClassDeclaration(statement) && statement.name?.text === className)
    ?.members.find((each) => (each.name?.getText(source) ?? "constructor") === name);
  if (!member) throw new Error(`${source.fileName} has no ${method}.`);
  return member
    .getText(source)
    .split(/\r?\n/)
    .map((line) => line.replace(/^ {2}/, ""));
}

function findLine(piece, lines, method) {
  const found = lines.flatMap((line, index) => (line.includes(piece) ? index : []));
  if (found.length === 1) return found[0];
  throw new Error(`${method} has ${found.length} lines with "${piece}". Fix scripts/excerpts.js.`);
}

const excerpts = Object.entries(WANTED).flatMap(([file, methods]) => {
  const text = readFileSync(`src/${file}`, "utf8");
  const source = ts.createSourceFile(file, text, ts.ScriptTarget.Latest);
  return Object.entries(methods).map(([method, pieces]) => {
    const lines = readMethodLines(source, method);
    const marks = Object.entries(pieces).map(([mark, wanted]) => [
      mark,
      wanted.map((piece) => findLine(piece, lines, method)),
    ]);
    return [method, { file, lines, marks: Object.fromEntries(marks) }];
  });
});

writeFileSync(
  "src/frontend/workbench/excerpts.generated.ts",
  `// Written by scripts/excerpts.js at each build.
export const EXCERPTS = ${JSON.stringify(Object.fromEntries(excerpts), null, 2)} as const;
`,
);
