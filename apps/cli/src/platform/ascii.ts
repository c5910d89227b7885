import { canShowSymbols } from "./environment.js";

/** Each fallback is one column wide, like the symbol it replaces, so the layout does not change. */
const SYMBOLS = "♣♦♥♠╭╮╰╯─│╔╗╚╝═║░▒█▄▀·–←→↑↓▲▼▸‹›…º×“”✓\u00A0";
const ASCII_FALLBACKS = 'CDHS++++-|####=#:%#.\'--<>^v^v>[]~ox""* ';

const isAsciiOnly = !canShowSymbols();

/** Arguments keep their accents, or a hint that repeats a file name would name another file. */
const TYPED = process.argv.slice(2).map((word) => word.replace(/^--[\w-]+=/, ""));

/** Converts text to ASCII if the terminal needs it. Names and arguments are left as typed. */
export function printable(text: string, names: readonly string[] = []): string {
  if (!isAsciiOnly) return text;
  return inAscii(
    text,
    [...names, ...TYPED].filter((word) => /[^\x20-\x7E]/.test(word)),
  );
}

function inAscii(text: string, [verbatim, ...others]: readonly string[]): string {
  if (verbatim !== undefined)
    return text
      .split(verbatim)
      .map((part) => inAscii(part, others))
      .join(verbatim);
  return text.replace(/[^\x20-\x7E\n]/gu, (character) => {
    const unaccented = /^[a-z]/i.exec(character.normalize("NFD"))?.[0];
    return ASCII_FALLBACKS[SYMBOLS.indexOf(character)] ?? unaccented ?? character;
  });
}
