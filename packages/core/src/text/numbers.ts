const formats = new Map<string, Intl.NumberFormat>();

/** A whole number with the language's thousands separator. */
export function formatNumber(number: number, language: string): string {
  // Intl takes milliseconds to load, and a first screen's numbers need no separator.
  if (number < 1000) return String(number);
  const format = formats.get(language) ?? new Intl.NumberFormat(language);
  formats.set(language, format);
  return format.format(number);
}

/**
 * Counts things in one language: `count(2, "card")` is "2 cards". It forms every plural by adding
 * an s.
 */
export function counter(language: string): (number: number, noun?: string) => string {
  return (number, noun) => {
    const digits = formatNumber(number, language);
    return noun ? `${digits} ${noun}${number === 1 ? "" : "s"}` : digits;
  };
}
