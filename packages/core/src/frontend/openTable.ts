import type { Speed } from "../match/autoplay.js";
import type { TableScreen } from "./appSnapshot.js";
import { Controls, type ControlsOptions } from "./controls.js";
import type { KeptTable } from "./keptTable.js";

interface TableListeners {
  /** A step was played or another game dealt, so there is something to save. */
  readonly onMove: () => void;
  readonly onSpeed: (speed: Speed) => void;
  /** Called last, after any change at all. */
  readonly onChange: () => void;
}

/** The table that is on screen: a kept match with controls on it. */
export class OpenTable {
  readonly kept: KeptTable;
  readonly controls: Controls;
  readonly #stopListening: () => void;
  #screen: TableScreen | undefined;

  constructor(
    kept: KeptTable,
    options: ControlsOptions,
    { onMove, onSpeed, onChange }: TableListeners,
  ) {
    this.kept = kept;
    this.controls = new Controls(kept.match, options);
    let before = this.controls.getSnapshot();
    this.#stopListening = this.controls.subscribe(() => {
      const { setup, latestStep, speed } = before;
      before = this.controls.getSnapshot();
      if (before.speed !== speed) onSpeed(before.speed);
      if (before.setup !== setup || before.latestStep !== latestStep) onMove();
      onChange();
    });
  }

  /** It stays the same object until something changes. */
  get screen(): TableScreen {
    const { id, isFromLink, match } = this.kept;
    const table = this.controls.getSnapshot();
    if (this.#screen?.table !== table || this.#screen.id !== id) {
      this.#screen = { name: "table", id, isFromLink, match, table };
    }
    return this.#screen;
  }

  close(): void {
    this.#stopListening();
    this.controls.pause();
    // A match that could not be saved is reopened as it is, and must not come back with a question.
    this.controls.perform("no");
  }
}
