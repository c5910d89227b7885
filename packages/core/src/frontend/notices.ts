import { GuerraError } from "../errors.js";

/** The name under which the preferences are stored, and so the `name` of a notice about them. */
export const PREFERENCES_NAME = "preferences";

/** The name under which the records are stored, and the `name` of a notice about them. */
export const RECORDS_NAME = "records";

/**
 * Something that the player should know, and that does not stop play. The front end writes the
 * message, using core's `explain`.
 */
export interface Notice {
  /**
   * - `not-saving`: the storage threw. The model retries, and clears the notice once a write
   *   succeeds.
   * - `unreadable`: something stored cannot be read, and is left as it is.
   * - `bad-preference`: one stored preference was rejected, and is ignored.
   * - `bad-link`, `bad-file`: what the player asked to open was rejected.
   * - `game-copied`: the game in the player's file was replaced, and is now a saved game.
   * - `records-copied`: unreadable records were reset, and their text was stored under another name.
   */
  readonly kind:
    | "not-saving"
    | "unreadable"
    | "bad-preference"
    | "bad-link"
    | "bad-file"
    | "game-copied"
    | "records-copied";
  /** What it is about: a name in the storage, a file's name, a link's query or a copied game's id. */
  readonly name: string;
  /** What was thrown, if anything. */
  readonly error: unknown;
}

/** The active notices. Each is shown once, however often it is raised. */
export class Notices {
  #all: readonly Notice[] = [];
  readonly #dismissed = new WeakSet<Notice>();

  get shown(): Notice[] {
    const { failure } = this;
    return this.#all.filter(
      (notice) =>
        !this.#dismissed.has(notice) && (notice.kind !== "not-saving" || notice === failure),
    );
  }

  /** A full disk fails every write, so show only one `not-saving` notice, preferably a game's. */
  get failure(): Notice | null {
    const failures = this.#all.filter(({ kind }) => kind === "not-saving");
    return failures.find(isAboutGame) ?? failures[0] ?? null;
  }

  raise(notice: Notice): void {
    const isRaised = this.#all.some(
      ({ kind, name }) => kind === notice.kind && name === notice.name,
    );
    if (!isRaised) this.#all = [...this.#all, notice];
  }

  /** Raises a notice for an error thrown while reading or writing the storage. */
  raiseFor(name: string, error: unknown): void {
    this.raise({ kind: error instanceof GuerraError ? "unreadable" : "not-saving", name, error });
  }

  dismiss(notice: Notice): void {
    this.#dismissed.add(notice);
  }

  clearSaveFailures(): void {
    this.clear((notice) => notice.kind === "not-saving" && isAboutGame(notice));
  }

  /** Forgets notices whose cause has gone, so that they would be shown again if it came back. */
  clear(isResolved: (notice: Notice) => boolean): void {
    this.#all = this.#all.filter((notice) => !isResolved(notice));
  }
}

/** Whether a notice from the storage is about a game, and not the preferences or the records. */
export function isAboutGame({ name }: Notice): boolean {
  return name !== PREFERENCES_NAME && name !== RECORDS_NAME;
}
