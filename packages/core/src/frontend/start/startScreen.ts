import { SEED_RANGE } from "../../cards/random.js";
import { parseDigits } from "../../checks.js";
import { InvalidInputError } from "../../errors.js";
import type { Preferences } from "../../formats/preferences.js";
import { parseName } from "../../game/names.js";
import { BATTLES_RANGE, type Rules, resolveRules } from "../../game/rules.js";
import type { BySide } from "../../game/sides.js";
import type { MatchOptions } from "../../match/matchOptions.js";
import { checkPlayers, nameOf, type Player } from "../../match/players.js";
import { type Language, textsFor } from "../../text/languages.js";
import type { AppSnapshot, StartScreen } from "../snapshot.js";
import { countGames, findRecord } from "../storage/records.js";
import type { Store } from "../storage/store.js";
import {
  CHILDREN_GAME,
  type DealKind,
  editForm,
  type Form,
  type FormErrors,
  QUICK_GAME,
  type StartField,
} from "./form.js";

/** Checks every typed field. It reports what is wrong, and `players` is missing if a name is. */
export function readForm(
  form: Form,
  language: Language = "en",
): { errors: FormErrors; players?: BySide<Player>; rules: Rules; seed?: number } {
  const errors: { [Field in StartField]?: InvalidInputError } = {};
  function attempt<T>(field: StartField, read: (label: string) => T): T | undefined {
    try {
      return read(textsFor(language).screens.form[field]);
    } catch (error) {
      if (!(error instanceof InvalidInputError)) throw error;
      errors[field] ??= error;
      return undefined;
    }
  }
  function person(field: "nameA" | "nameB"): Player {
    const name = form[field].trim() && attempt(field, (label) => parseName(form[field], label));
    return name ? { kind: "person", name } : { kind: "person" };
  }

  const isTwoPeople = form.opponent === "person";
  const other = { kind: form.opponent === "remote" ? "person" : "computer" };
  const seated = { A: person("nameA"), B: isTwoPeople ? person("nameB") : other };
  const players = attempt(isTwoPeople ? "nameB" : "nameA", () => checkPlayers(seated));
  const maxBattles = attempt("length", (field) =>
    form.length === null
      ? null
      : parseDigits(form.length, BATTLES_RANGE, { code: "invalid-rules", field }),
  );
  const seed = attempt("seed", (field) =>
    form.seed.trim() === ""
      ? undefined
      : parseDigits(form.seed, SEED_RANGE, { code: "invalid-seed", field }),
  );
  const rules = resolveRules({ ...form.rules, maxBattles: maxBattles ?? null });
  return { errors, players: errors.nameA || errors.nameB ? undefined : players, rules, seed };
}

/** The screen for a form and a list of games. It is the one in `before` if those are the same. */
export function startScreen(
  {
    language,
    ...given
  }: Pick<StartScreen, "form" | "games" | "isReturning"> & { language: Language },
  records: Store["records"] | undefined,
  before?: AppSnapshot,
): StartScreen {
  const { form, games } = given;
  const earlier = before?.language === language ? before.screen : undefined;
  if (earlier?.name === "start" && earlier.form === form && earlier.games === games) return earlier;
  const { rules, errors, players } = readForm(form, language);
  const found = players &&
    records &&
    form.opponent !== "remote" && { ...findRecord(records.read(), players), players };
  const isDamaged = records?.state === "unreadable";
  const record = found && (countGames(found.score) > 0 || isDamaged) ? found : null;
  const deck = form.hands ? undefined : form.deck;
  return { name: "start", ...given, rules, deck, ranks: form.ranks, errors, record };
}

interface Deal {
  readonly game: MatchOptions;
  /** The form to come back to, without the deal number or any example. */
  readonly nextForm: Form;
  /** The preferences to store for the next visit. */
  readonly choices: Preferences;
}

/** The game that a form describes, or null if a field is invalid. */
export function planDeal(typed: Form, kind: DealKind): Deal | null {
  const short = kind === "quick" ? { ...QUICK_GAME, ranks: undefined } : CHILDREN_GAME;
  const form = kind === "deal" ? typed : { ...typed, ...typed.usual, ...short, hands: null };
  const { errors, players, rules, seed } = readForm(form);
  if (!players || Object.keys(errors).length > 0) return null;
  const { hands, deck, ranks, opponent } = form;
  const nextForm = editForm(typed, { ...typed.usual, usual: null, seed: "" });
  const usual = { rules: readForm(nextForm).rules, deck: nextForm.deck, ranks: nextForm.ranks };
  const nameB = opponent === "person" && { nameB: nameOf(players.B) };
  return {
    game: { players, rules, seed, ...(hands ? { hands } : { deck, ranks }) },
    nextForm,
    choices: {
      ...usual,
      ...(opponent !== "remote" && { opponent }),
      nameA: nameOf(players.A),
      ...nameB,
    },
  };
}
