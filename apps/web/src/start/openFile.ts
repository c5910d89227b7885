import type { AppModel } from "@guerra/core/frontend";
import { useEffect } from "react";
import { useApp } from "../platform/app";
import { readBytes } from "../platform/files";

/** Opens a saved game or a deal file. For a deal, it scrolls to the hands that were read. */
export async function openFile(app: AppModel, file: File): Promise<void> {
  await app.openFile(file.name, readBytes(file));
  requestAnimationFrame(() => {
    if (!app.getSnapshot().notices.some(({ kind }) => kind === "bad-file")) {
      document.querySelector("[data-part=hands-read]")?.scrollIntoView({ block: "center" });
    }
  });
}

export function useDroppedFiles(): void {
  const app = useApp();
  useEffect(() => {
    function accept(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      const [file] = event.dataTransfer.files;
      if (event.type === "drop" && file) void openFile(app, file);
    }
    const listening = new AbortController();
    const { signal } = listening;
    for (const type of ["dragover", "drop"] as const) addEventListener(type, accept, { signal });
    return () => listening.abort();
  }, [app]);
}
