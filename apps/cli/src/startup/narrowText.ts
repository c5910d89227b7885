// Measuring and splitting any text in the world takes a pattern of every emoji, and ICU. Loading
// those would double the time to the first screen, whose text needs neither. So the build puts these
// in place of `string-width` and `Intl.Segmenter`, for ink too, and they load the real ones if need be.

/** Latin letters, and the boxes, blocks, arrows and suits of our screens: one column each. */
const NARROW = /^[\x20-\x7E\xA0-\xAC\xAE-\u017F–…“”‹›←-↓─-▟▲▸▼♠♣♥♦]*$/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: colours are set by escape sequences
const COLOURS = /\x1B\[[\d;]*m/g;

export default function stringWidth(text: string, options?: object): number {
  const plain = text.replace(COLOURS, "");
  return NARROW.test(plain) ? plain.length : require("string-width").default(text, options);
}

let realSegmenter: Intl.Segmenter | undefined;

/** Splits text into characters as a reader sees them, which is all that ink and this app ask. */
class Segmenter {
  segment(input: string): Intl.Segments {
    if (!NARROW.test(input.replace(COLOURS, ""))) {
      realSegmenter ??= new globalThis.Intl.Segmenter();
      return realSegmenter.segment(input);
    }
    const segments = Array.from(input, (segment, index) => ({ segment, index, input }));
    return {
      containing: (index = 0) => segments[index],
      [Symbol.iterator]: () => segments.values(),
    };
  }
}

export { Segmenter as "Intl.Segmenter" };
