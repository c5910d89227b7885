import type { StartWorker } from "../analysis/jobQueue.js";
import type { Clock, Speed } from "../match/autoplay.js";
import type { Language } from "../text/languages.js";
import type { Connect } from "./remote/connection.js";
import type { AppStorage, SaveFile } from "./storage/storage.js";

/** What a front end gives an {@link AppModel}. Any part may be left out. */
export interface AppModelOptions {
  /**
   * Where games, records and preferences are saved. The default forgets them when the program ends.
   */
  readonly storage?: AppStorage | undefined;
  /** A file that the player named. Games are saved there, as plain saves, in place of `storage`. */
  readonly file?: SaveFile | undefined;
  /** Delays each save, for example until its step has been drawn. The default saves at once. */
  readonly defer?: ((save: () => void) => void) | undefined;
  /** Starts a worker for the odds. Without it, `odds` is never enabled. */
  readonly startWorker?: StartWorker | undefined;
  /** Connects to a site's relay. Without it, there are no games between two devices. */
  readonly connect?: Connect | undefined;
  /** The address, ending in a slash, of the site whose relay new invitations use. */
  readonly site?: string | undefined;
  /** Times autoplay and the heartbeat between two devices. The default uses `setTimeout`. */
  readonly clock?: Clock | undefined;
  /** The time in milliseconds since 1970. The default is `Date.now`. */
  readonly now?: (() => number) | undefined;
  /** The system's languages, best first, for a player who has never switched. */
  readonly locales?: readonly string[] | undefined;
  /** Overrides the stored language, without being stored. */
  readonly language?: Language | undefined;
  /** Overrides the stored speed, without being stored. */
  readonly speed?: Speed | undefined;
  /** Overrides the stored choice of whether to ask "Who won?", without being stored. */
  readonly whoWon?: boolean | undefined;
  /** What `quit` does. The default is to show the start screen. */
  readonly onQuit?: (() => void) | undefined;
}
