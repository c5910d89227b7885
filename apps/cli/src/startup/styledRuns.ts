import { styledCharsToString as cellsToString, type StyledChar } from "@alcalzone/ansi-tokenize";

export { styledCharsFromTokens, tokenize } from "@alcalzone/ansi-tokenize";

/**
 * The library works out a change of style for every cell of the window, which is most of what a
 * frame costs. The build gives ink this in its place, so that it does so once for each run of cells.
 */
export function styledCharsToString(cells: readonly StyledChar[]): string {
  const runs: StyledChar[] = [];
  for (const cell of cells) {
    const run = runs.at(-1);
    if (run && areStyledAlike(run, cell)) run.value += cell.value;
    else runs.push({ ...cell });
  }
  return cellsToString(runs);
}

function areStyledAlike({ styles: one }: StyledChar, { styles: other }: StyledChar): boolean {
  return one.length === other.length && one.every(({ code }, at) => code === other[at]?.code);
}
