import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT: string = fileURLToPath(new URL("../../..", import.meta.url));
export const GUERRA: string = join(ROOT, "apps/cli/dist/guerra.js");
export const SERVER: string = join(ROOT, "apps/server/dist/server.js");

const folders: string[] = [];
process.on("exit", removeScratchFolders);

/** An empty folder, which lasts until `removeScratchFolders` or the end of the process. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "guerra-"));
  folders.push(folder);
  return folder;
}

export function removeScratchFolders(): void {
  for (const folder of folders.splice(0))
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}
