import { explain, GuerraError, Match, readDeal, readSave } from "@guerra/core";
import { useEffect } from "react";
import { bytesOf } from "../shared/files";
import { dismiss, notify } from "../state/notices";
import { editForm, sitAt } from "../state/sitting";
import { games } from "../state/storage";

/** Opens a save or a deal file, whichever it turns out to be. */
export async function openFile(file: File): Promise<void> {
  try {
    const bytes = await bytesOf(file);
    // A save starts with a brace, after at most a byte-order mark and some blank space.
    const isSave =
      file.name.endsWith(".json") ||
      /^\W*\{(?!\\)/.test(String.fromCharCode(...bytes.subarray(0, 32)));
    dismiss("file");
    if (isSave) sitAt({ match: new Match(readSave(bytes)), slot: games.own });
    else {
      editForm({ hands: readDeal(bytes) });
      requestAnimationFrame(() =>
        document.querySelector(".hands-read")?.scrollIntoView({ block: "center" }),
      );
    }
  } catch (error) {
    notify("file", (words, language) => ({
      text: `${file.name}: ${error instanceof GuerraError ? explain(error, { language }) : words.unreadableFile}`,
    }));
  }
}

export function useDroppedFiles(): void {
  useEffect(() => {
    function accept(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      const [file] = event.dataTransfer.files;
      if (event.type === "drop" && file) void openFile(file);
    }
    const listening = new AbortController();
    for (const type of ["dragover", "drop"] as const) addEventListener(type, accept, listening);
    return () => listening.abort();
  }, []);
}
