import { type AppModel, stagesBetween, type TableSnapshot } from "@guerra/core/frontend";

/** How long each stage stays. A war with three face-down cards takes 800 ms in all. */
const STAGE_MS = { faceDown: 150, battle: 220, war: 350 };
/** A player who presses faster than this would never see an outcome if each step were staged. */
const HURRIED_MS = 300;

/** Shows a step's cards before its outcome. The game has moved already, so a key can cut it short. */
export class Staging {
  readonly #app: AppModel;
  readonly #redraw: () => void;
  #seen: TableSnapshot | undefined;
  #stages: TableSnapshot[] = [];
  #timer: NodeJS.Timeout | undefined;
  #isSkipped = false;
  #playedAt = Number.NEGATIVE_INFINITY;

  constructor(app: AppModel, redraw: () => void) {
    this.#app = app;
    this.#redraw = redraw;
    this.#seen = this.#currentTable();
    app.subscribe(() => this.#follow());
  }

  /** The table to draw in place of the real one, if a step is being staged. */
  get table(): TableSnapshot | undefined {
    return this.#stages[0];
  }

  /** Ends any staging, and runs `press`. A step that the key skips to is not staged. */
  aroundKey(key: string, press: () => void): void {
    const action = this.#app.actionFor(key);
    if (this.table) this.#show([]);
    this.#isSkipped = action === "nextTie" || action === "end" || action === "yes";
    press();
    this.#isSkipped = false;
  }

  #follow(): void {
    const [before, after] = [this.#seen, this.#currentTable()];
    this.#seen = after;
    if (!before || !after || before.events === after.events) return;
    const isHurried = performance.now() - this.#playedAt < HURRIED_MS;
    this.#playedAt = performance.now();
    const isFast = before.autoplaying ? before.speed > 2 : isHurried;
    const isStaged = !isFast && !this.#isSkipped && !after.showing.inside;
    if (isStaged || this.table) this.#show(isStaged ? stagesBetween(before, after) : []);
  }

  #show(stages: TableSnapshot[]): void {
    clearTimeout(this.#timer);
    this.#stages = stages;
    const [stage, ...later] = stages;
    if (stage) {
      const kind = later.length > 0 ? "faceDown" : stage.view.held > 0 ? "war" : "battle";
      this.#timer = setTimeout(() => this.#show(later), STAGE_MS[kind]);
    } else this.#app.noteResultShown();
    this.#redraw();
  }

  #currentTable(): TableSnapshot | undefined {
    const { screen } = this.#app.getSnapshot();
    return screen.name === "table" ? screen.table : undefined;
  }
}
