import type { AppModel } from "@guerra/core/frontend";

/** The point in a game that was on screen. A saved game records only its latest step. */
export interface Place {
  readonly table: string;
  readonly isInWorkbench: boolean;
  readonly step: number;
  /** How many of the step's operations were made, or null if all were. */
  readonly made: number | null;
}

export function findPlace(app: AppModel): Place | null {
  const { screen } = app.getSnapshot();
  if (screen.name !== "table") return null;
  const { step, partial, showing } = screen.table;
  const within = showing.inside && partial && { step: partial.step, made: partial.made.length };
  return { table: screen.id, isInWorkbench: showing.inside, step, made: null, ...within };
}

export function returnTo(app: AppModel, { table, isInWorkbench, step, made }: Place): void {
  app.resume(table);
  const { screen } = app.getSnapshot();
  if (screen.name !== "table") return;
  const { match } = screen;
  if (isInWorkbench) app.perform("inside");
  // The saved game may have changed since, and no longer reach that place.
  const { latestStep, can } = screen.table;
  if (step > latestStep + Number(made !== null && can.advance)) return;
  if (made === null) match.seek(step);
  else match.seekMove(step, made);
}
