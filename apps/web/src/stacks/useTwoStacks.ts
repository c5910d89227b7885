import {
  type Attempt,
  type StackName,
  type StackOperation,
  type StackState,
  TwoStacks,
} from "@guerra/core/frontend";
import { useEffect, useEffectEvent, useState } from "react";

const POUR_MS = 900;

interface Shape {
  readonly capacity: number;
  readonly firstKind: StackState["kind"];
}

export interface NumberedAttempt extends Attempt {
  /** Counts the attempts so far, including this one. */
  readonly number: number;
  /** Whether this attempt continues a pour that has already moved cards. */
  readonly isMidPour: boolean;
}

interface TwoStacksControls {
  readonly shape: Shape;
  readonly stacks: Record<StackName, StackState>;
  readonly last: NumberedAttempt | null;
  /** Starts again, with empty stacks. */
  readonly reshape: (changes: Partial<Shape>) => void;
  readonly attempt: (stack: StackName, operation: StackOperation) => void;
}

/**
 * Holds the page's two stacks. A pour moves one card at a time until it ends, fails or is
 * interrupted.
 */
export function useTwoStacks(): TwoStacksControls {
  const [state, setState] = useState(() => createState({ capacity: 4, firstKind: "Pilha" }));
  const { shape, model, stacks, last } = state;

  function attempt(stack: StackName, operation: StackOperation, isMidPour = false): void {
    const tried = model.attempt(stack, operation);
    const now = readStacks(model);
    setState((before) => ({
      ...before,
      stacks: now,
      last: { ...tried, isMidPour, number: (before.last?.number ?? 0) + 1 },
    }));
  }

  const isPouring =
    last?.operation === "pour" && !last.error && stacks[last.stack].cards.length > 0;
  const pourOn = useEffectEvent((stack: StackName) => attempt(stack, "pour", true));
  useEffect(() => {
    const timer = isPouring ? setTimeout(pourOn, POUR_MS, last.stack) : undefined;
    return () => clearTimeout(timer);
  }, [isPouring, last]);

  const reshape = (changes: Partial<Shape>) => setState(createState({ ...shape, ...changes }));
  return { shape, stacks, last, reshape, attempt };
}

function createState(
  shape: Shape,
): Pick<TwoStacksControls, "shape" | "stacks" | "last"> & { model: TwoStacks } {
  const model = new TwoStacks(shape.capacity, shape.firstKind);
  return { shape, model, stacks: readStacks(model), last: null };
}

function readStacks(model: TwoStacks): TwoStacksControls["stacks"] {
  return { p1: model.stateOf("p1"), p2: model.stateOf("p2") };
}
