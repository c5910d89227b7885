import type { View } from "../view/table.js";
import { reduceView, viewOf } from "../view/view.js";
import type { Recording } from "./recording.js";

const STRETCH = 32;

/**
 * Finds the table at any step quickly without keeping them all. It keeps one view for every 32
 * steps, and all the views of the stretch last visited, so walking either way costs one step.
 */
export class ViewCache {
  readonly #recording: Recording;
  readonly #checkpoints: View[] = [viewOf([])];
  #start = 0;
  #stretch: View[] = this.#checkpoints.slice();

  constructor(recording: Recording) {
    this.#recording = recording;
  }

  /** The table just before a recorded step. */
  before(step: number): View {
    const nearest = Math.min(Math.floor(step / STRETCH), this.#checkpoints.length - 1);
    if (nearest * STRETCH !== this.#start) this.#visit(nearest);
    while (this.#start + this.#stretch.length <= step) this.#extend();
    return this.#stretch[step - this.#start] as View;
  }

  #visit(checkpoint: number): void {
    this.#start = checkpoint * STRETCH;
    this.#stretch = this.#checkpoints.slice(checkpoint, checkpoint + 1);
  }

  #extend(): void {
    const { events } = this.#recording.at(this.#start + this.#stretch.length - 1);
    const view = events.reduce(reduceView, this.#stretch.at(-1) as View);
    if (this.#stretch.length < STRETCH) this.#stretch.push(view);
    else this.#visit(this.#checkpoints.push(view) - 1);
  }
}
