/**
 * Next needs a base path that is either empty, or starts with a slash and does not end with one.
 */
export function normalizeBasePath(path = "") {
  return `/${path}`.replace(/^\/+/, "/").replace(/\/+$/, "");
}
