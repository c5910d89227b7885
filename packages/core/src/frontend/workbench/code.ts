import { EXCERPTS } from "./excerpts.generated.js";

export type Method = keyof typeof EXCERPTS;

/** A method of core, copied from the source. */
export interface Excerpt {
  /** Its class and name, such as `Jogador.layCard`. */
  readonly method: string;
  /** Its file, under `src`. */
  readonly file: string;
  /** Its lines. Those that have just run are highlighted. */
  readonly lines: readonly { readonly text: string; readonly isLit: boolean }[];
}

export function getExcerpt<Name extends Method>(
  method: Name,
  mark: keyof (typeof EXCERPTS)[Name]["marks"],
): Excerpt {
  const { file, lines, marks } = EXCERPTS[method];
  const lit = (marks as Record<typeof mark, readonly number[]>)[mark];
  return { method, file, lines: lines.map((text, at) => ({ text, isLit: lit.includes(at) })) };
}
