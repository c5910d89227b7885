/** The address of one of the site's own files, wherever the site is hosted. */
export function pathTo(file: string): string {
  return `${process.env.SITE_PATH}/${file}`;
}
