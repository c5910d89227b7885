/** Latin letters, and the boxes, blocks, arrows and suits of our screens: one column each. */
const NARROW = /^[\x20-\x7E\xA0-\xAC\xAE-\u017F–…‹›←-↓─-▟▲▸▼♠♣♥♦]*$/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: colours are set by escape sequences
const COLOURS = /\x1B\[[\d;]*m/g;

/**
 * The build puts this in front of `string-width`, for ink too. Setting up that library's emoji
 * pattern is a fifth of the start-up time, so it is loaded only for text that needs it.
 */
export default function quickWidth(text: string, options?: object): number {
  const plain = text.replace(COLOURS, "");
  return NARROW.test(plain) ? plain.length : require("string-width").default(text, options);
}
