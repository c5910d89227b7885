declare global {
  /** Defined only in guerra.html, the one-file build. It maps each embedded file to a data URL. */
  var INLINE_FILES: Record<string, string> | undefined;
}

/** Whether this is guerra.html, which has no other pages and no address to share. */
export const IS_ONE_FILE: boolean = globalThis.INLINE_FILES !== undefined;

/** The address of one of the site's own files, wherever the site is hosted. */
export function pathTo(file: string): string {
  return globalThis.INLINE_FILES?.[file] ?? `${process.env.SITE_PATH}/${file}`;
}
