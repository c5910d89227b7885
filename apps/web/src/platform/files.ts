import { MAX_FILE_BYTES } from "@guerra/core/frontend";

/** Reads at most one byte over the size limit, which is enough for core to reject a large file. */
export async function readBytes(file: Blob): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer());
}

export function download(name: string, contents: BlobPart, type = "application/json"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([contents], { type }));
  link.download = name;
  link.click();
}
