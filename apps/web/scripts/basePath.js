/** BASE_PATH as Next wants it: empty, or with a slash at the start and none at the end. */
export function normalizeBasePath(path = "") {
  return `/${path}`.replace(/^\/+/, "/").replace(/\/+$/, "");
}
