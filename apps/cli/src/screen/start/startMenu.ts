import {
  type Hands,
  KEYS,
  type Language,
  LENGTH_CHOICES,
  labelsFor,
  Match,
  type MatchSnapshot,
  readStartForm,
  type StartField,
  type StartForm,
  type StartFormReading,
} from "@guerra/core";
import { type Wording, wordingFor } from "../../wording.js";
import { type Draft, type Row, rowsOf } from "./rows.js";

export const CONTINUE_KEY = "c";

/** More than any valid value, so that a pasted page does not swamp the field. */
const MOST_TYPED = 600;

/** The start screen's state, and what each key does to it. */
export class StartMenu {
  /** A game that can be continued. */
  readonly unfinished: Match | undefined;
  focus = 0;
  readonly #fileHands: Hands | null;
  readonly #previous: MatchSnapshot | undefined;
  #draft: Draft;
  #hasLeftField = false;

  constructor(form: StartForm, lastMatch: Match | undefined, { carriesScore = false } = {}) {
    const typesLength = form.length !== null && !LENGTH_CHOICES.includes(form.length);
    this.#draft = { ...form, typesLength, typesSeed: form.seed !== "" };
    this.#fileHands = form.hands;
    this.#previous = carriesScore ? lastMatch?.getSnapshot() : undefined;
    this.unfinished = lastMatch?.getSnapshot().can.stop ? lastMatch : undefined;
  }

  get form(): StartForm {
    return this.#draft;
  }

  /** The field that printable keys go to, if any. */
  get typingIn(): StartField | undefined {
    if (this.#hasLeftField) return undefined;
    return this.rows("en")[this.focus]?.choices.find(({ isSelected }) => isSelected)?.field;
  }

  wording(language: Language): Wording {
    return wordingFor({ A: { kind: "person" }, B: { kind: this.#draft.opponent } }, language);
  }

  rows(language: Language): Row[] {
    return rowsOf(this.#draft, this.#fileHands, this.wording(language));
  }

  reading(language: Language): StartFormReading {
    return readStartForm(this.#draft, labelsFor(language).form, this.#previous);
  }

  /** Returns the match to play, or something for the session to do. */
  press(key: string, language: Language): Match | "language" | "quit" | undefined {
    const isPrintable = [...key].length === 1;
    // A digit on a row that takes any number goes straight to its field.
    if (!this.typingIn && /^\d$/.test(key)) this.#openField();
    const field = this.typingIn;
    if (field && (isPrintable || key === "Backspace" || key === "Ctrl+u")) this.#edit(field, key);
    else if (key === "Enter") return this.#start(language);
    else if (key === "Escape") this.#hasLeftField = true;
    else if (key === "Backspace") this.#hasLeftField = false;
    else if (key === "ArrowUp") this.#moveFocus(-1);
    else if (key === "ArrowDown" || key === "Tab") this.#moveFocus(1);
    else if (key === "ArrowLeft") this.#choose(-1);
    else if (key === "ArrowRight") this.#choose(1);
    else if (key.toLowerCase() === CONTINUE_KEY) return this.unfinished;
    else
      return (["language", "quit"] as const).find((action) => KEYS[action] === key.toLowerCase());
    return undefined;
  }

  #start(language: Language): Match | undefined {
    const { options, errors } = this.reading(language);
    if (options) return new Match(options);
    this.focus = this.rows(language).findIndex(({ choices }) =>
      choices.some(({ field }) => field && errors[field]),
    );
    this.#hasLeftField = false;
    return undefined;
  }

  #edit(field: StartField, key: string): void {
    const text = this.#draft[field] ?? "";
    let edited = text.length < MOST_TYPED ? text + key : text;
    if (key === "Ctrl+u") edited = "";
    if (key === "Backspace")
      edited = text.slice(0, [...new Intl.Segmenter().segment(text)].at(-1)?.index);
    this.#draft = { ...this.#draft, [field]: edited };
  }

  #openField(): void {
    const choice = this.rows("en")[this.focus]?.choices.find(({ field }) => field);
    if (choice && !choice.isSelected) this.#draft = { ...this.#draft, ...choice.select };
    this.#hasLeftField = false;
  }

  #moveFocus(by: number): void {
    const { length } = this.rows("en");
    this.focus = (this.focus + by + length) % length;
    this.#hasLeftField = false;
  }

  #choose(by: number): void {
    const choices = this.rows("en")[this.focus]?.choices ?? [];
    const selected = choices.findIndex(({ isSelected }) => isSelected);
    this.#draft = { ...this.#draft, ...choices.at((selected + by) % choices.length)?.select };
    this.#hasLeftField = false;
  }
}
