import { Match, readSave, writeSave } from "@guerra/core";
import { resolveRules } from "@guerra/core/frontend";
import { measureBundle } from "../src/bundle.ts";
import { compare, measureTime, report } from "./measure.ts";

/** The step at which each battle starts in deal 73420, the longest of the first million deals. */
export const STEP_AT_BATTLE = { 10: stepAtBattle(10), 3000: stepAtBattle(3000) } as const;

const STEPS = 192;

export function longGameAt(step: number): Match {
  return new Match({
    replay: { setup: { rules: resolveRules(), seed: 73420 }, step, stopped: false },
  });
}

export async function benchCore(): Promise<void> {
  const timeSteps = (match: Match, command: (match: Match) => void) =>
    measureTime(() => {
      for (let step = 0; step < STEPS; step++) command(match);
    });
  const forward = (battle: 10 | 3000) => () =>
    timeSteps(longGameAt(STEP_AT_BATTLE[battle]), (match) => match.advance());
  const back = () =>
    timeSteps(longGameAt(STEP_AT_BATTLE[3000]), (match) =>
      match.seek(match.getSnapshot().step - 1),
    );

  const late = await compare(41, forward(3000), forward(10));
  report(
    "Time of a step in core, at battle 3,000 / at battle 10",
    late.ratio,
    "×",
    { atMost: 1.5 },
    `${late.detail} for ${STEPS} steps`,
  );
  const rewind = await compare(41, back, forward(3000));
  report(
    "Time of a step back / a step forward, at battle 3,000",
    rewind.ratio,
    "×",
    { atMost: 3 },
    `${rewind.detail} for ${STEPS} steps`,
  );

  report("Gzipped bundle that imports only Pilha", measureBundle("Pilha") / 1000, " kB", {
    atMost: 2,
  });
  report("Gzipped bundle that imports only play", measureBundle("play") / 1000, " kB", {
    atMost: 6,
  });

  const resume = (step: number) => {
    const setup = { rules: resolveRules({ pickup: "a-first", faceDown: 1 }), seed: 367 };
    const save = writeSave({ ...new Match().toSaved(), replay: { setup, step, stopped: false } });
    return () => measureTime(() => new Match(readSave(save)));
  };
  const growth = await compare(5, resume(100_000), resume(10_000));
  report(
    "Time per step to resume 100,000 steps / 10,000 steps",
    growth.ratio / 10,
    "×",
    { atMost: 1.5 },
    growth.detail,
  );
}

function stepAtBattle(battle: number): number {
  const match = new Match({ seed: 73420 });
  while (match.getSnapshot().view.battle < battle) match.advance();
  return match.getSnapshot().step;
}
