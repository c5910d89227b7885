import type { InputProblem } from "./problems.js";
import * as english from "./text/en/errors.js";

/**
 * The base of every error that Guerra throws for a caller to catch, so one `instanceof` catches
 * them all. Programs should branch on `code` and `details`: the wording of `message` may change.
 */
export abstract class GuerraError extends Error {
  /** What went wrong, as a word that never changes. */
  abstract readonly code: string;
  /** The facts behind the message. */
  abstract readonly details: object;
}

/** Thrown by `pop` and `peek` on an empty stack. The stack is left as it was. */
export class EmptyStackError extends GuerraError {
  /** The class name, spelled out so that minifying does not change it. */
  override readonly name = "EmptyStackError";
  /** Always `empty-stack`. */
  readonly code = "empty-stack";
  /** The operation that found nothing. */
  readonly details: { readonly operation: "pop" | "peek" };

  /** Reports that `operation` found the stack empty. */
  constructor(operation: "pop" | "peek") {
    super(english.emptyStack(operation));
    this.details = { operation };
  }
}

/** Thrown by adding to a stack that has no room left. The stack is left as it was. */
export class FullStackError extends GuerraError {
  /** The class name, spelled out so that minifying does not change it. */
  override readonly name = "FullStackError";
  /** Always `full-stack`. */
  readonly code = "full-stack";
  /** How many items the stack can hold. */
  readonly details: { readonly capacity: number };

  /** Reports that a stack of this capacity has no room. */
  constructor(capacity: number) {
    super(english.fullStack(capacity));
    this.details = { capacity };
  }
}

/** Thrown by playing on, or stopping, a game that has ended. The game is left as it was. */
export class GameOverError extends GuerraError {
  /** The class name, spelled out so that minifying does not change it. */
  override readonly name = "GameOverError";
  /** Always `game-over`. */
  readonly code = "game-over";
  /** How many battles the game lasted. */
  readonly details: { readonly battles: number };

  /** Reports that the game ended after this many battles. */
  constructor(battles: number) {
    super(english.gameOver);
    this.details = { battles };
  }
}

/** Which kind of input an {@link InvalidInputError} rejects. More may be added. */
export type InvalidInputCode =
  | "invalid-card"
  | "invalid-name"
  | "invalid-rules"
  | "invalid-seed"
  | "invalid-deal"
  | "invalid-save"
  | "invalid-link"
  | "invalid-option"
  | "invalid-command"
  | "unsupported-version";

/** Thrown when an option, a name, a file or a command is rejected. Nothing has changed. */
export class InvalidInputError extends GuerraError {
  /** The class name, spelled out so that minifying does not change it. */
  override readonly name = "InvalidInputError";
  /** Which kind of input was wrong. */
  readonly code: InvalidInputCode;
  /** What was wrong with it, and where. */
  readonly details: InputProblem;

  /** `message` gives the cause and the remedy in English; `explain` translates from `details`. */
  constructor(code: InvalidInputCode, details: InputProblem, message: string) {
    super(message);
    this.code = code;
    this.details = details;
  }
}
