import { canShowSymbols } from "./environment.js";

/** Each stand-in is one column wide, like its symbol, so no layout changes. */
const SYMBOLS = "♣♦♥♠╭╮╰╯─│░▒█▄▀·–←→↑↓▲▼▸‹›…º";
const STAND_INS = "CDHS++++-|:%#.'--<>^v^v>[]~o";

const isAsciiOnly = !canShowSymbols();

/** The text as this terminal can show it. The players' names are left as they were typed. */
export function printable(text: string, names: readonly string[] = []): string {
  if (!isAsciiOnly) return text;
  const name = names.find((candidate) => candidate !== "" && text.includes(candidate));
  if (name !== undefined)
    return text
      .split(name)
      .map((part) => printable(part, names))
      .join(name);
  return text.replace(/[^\x20-\x7E\n]/gu, (character) => {
    const unaccented = /^[a-z]/i.exec(character.normalize("NFD"))?.[0];
    return STAND_INS[SYMBOLS.indexOf(character)] ?? unaccented ?? character;
  });
}
