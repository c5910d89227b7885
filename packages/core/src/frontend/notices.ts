import { GuerraError } from "../errors.js";

/** The name under which the preferences are stored, and so the `name` of a notice about them. */
export const PREFERENCES_NAME = "preferences";

/** The same for the records. */
export const RECORDS_NAME = "records";

/** Something that went wrong without stopping play. The front end words it, with core's `explain`. */
export interface Notice {
  /**
   * - `not-saving`: the storage threw. It is tried again, and the notice goes when that works.
   * - `unreadable`: something stored cannot be read, and is left as it is.
   * - `bad-preference`: one stored preference was refused, and is ignored.
   * - `bad-link`, `bad-file`: what the player asked to open was refused.
   */
  readonly kind: "not-saving" | "unreadable" | "bad-preference" | "bad-link" | "bad-file";
  /** What it is about: a name in the storage, a file's name, or a link's query. */
  readonly name: string;
  /** What was thrown. */
  readonly error: unknown;
}

/** The notices that stand. Each is shown once, however often its cause is met. */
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

  /** One full disk fails every write, so one `not-saving` speaks for all: a game's, if there is one. */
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

  /** Raises what the reading or writing of something stored has thrown. */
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

function isAboutGame({ name }: Notice): boolean {
  return name !== PREFERENCES_NAME && name !== RECORDS_NAME;
}
