import {
  type AppModel,
  stagesBetween,
  type TableSnapshot,
  withBattleOnTable,
} from "@guerra/core/frontend";

/** How long each stage stays. A war with three face-down cards takes 800 ms in all. */
const STAGE_MS = { faceDown: 150, battle: 220, war: 350, lastOutcome: 1000 };
/** A player who presses faster than this would never see an outcome if each step were staged. */
const HURRIED_MS = 300;

function durationOf({ partial, view }: TableSnapshot): number {
  if (!partial) return STAGE_MS.lastOutcome;
  if (!partial.turned.A || !partial.turned.B) return STAGE_MS.faceDown;
  return view.held > 0 ? STAGE_MS.war : STAGE_MS.battle;
}

/** The table after a game's last battle, which the result would otherwise cover at once. */
function lastOutcome(before: TableSnapshot, after: TableSnapshot): TableSnapshot[] {
  if (!after.summary || after.moves.length === 0 || after.step !== before.latestStep + 1) return [];
  const restingView = { ...withBattleOnTable(after.view), result: null };
  return [{ ...after, summary: null, score: before.score, restingView }];
}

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
    const stages = isStaged ? [...stagesBetween(before, after), ...lastOutcome(before, after)] : [];
    if (stages.length > 0 || this.table) this.#show(stages);
  }

  #show(stages: TableSnapshot[]): void {
    clearTimeout(this.#timer);
    this.#stages = stages;
    const [stage, ...later] = stages;
    if (stage) this.#timer = setTimeout(() => this.#show(later), durationOf(stage));
    else this.#app.noteResultShown();
    this.#redraw();
  }

  #currentTable(): TableSnapshot | undefined {
    const { screen } = this.#app.getSnapshot();
    return screen.name === "table" ? screen.table : undefined;
  }
}
