import { type CardCode, CartaBaralho, toCodes } from "../../cards/cartaBaralho.js";
import { Lista } from "../../cards/lista.js";
import { Pilha } from "../../cards/pilha.js";
import { HandPile } from "../../cards/pilhaCarta.js";
import { checkInteger } from "../../checks.js";
import { GuerraError } from "../../errors.js";
import { type Excerpt, getExcerpt } from "./code.js";

/** One of the {@link TwoStacks}, by the name that a program might give it. */
export type StackName = "p1" | "p2";

/** What can be tried on a stack. `pour` pops it once, and pushes that card on the other. */
export type StackOperation = "push" | "pop" | "peek" | "putUnder" | "pour";

/** A stack's cards, and the array that stores them. */
export interface StackState {
  /** Its class. */
  readonly kind: "Pilha" | "HandPile";
  /** Its cards, top first. */
  readonly cards: readonly CardCode[];
  /** The array that holds them. Its length is the capacity. */
  readonly slots: readonly (CardCode | null)[];
  /** The slot of the top card. It is -1 in a new stack. */
  readonly top: number;
}

/** The result of trying an operation. */
export interface Attempt {
  /** What was tried. */
  readonly operation: StackOperation;
  /** The stack that it was tried on. */
  readonly stack: StackName;
  /** The line that a program would write for it. */
  readonly call: string;
  /** The card that was added, taken or seen, or null if the operation failed. */
  readonly card: CardCode | null;
  /** What was thrown, or null. It is a `TypeError` if the class has no such method. */
  readonly error: Error | null;
  /** The methods that ran, in order, each with the lines that did the work or threw. */
  readonly code: readonly Excerpt[];
}

type Stack = Pilha<CartaBaralho>;

const WATCHED = {
  "HandPile.putUnder": HandPile,
  "Pilha.push": Pilha,
  "Pilha.pop": Pilha,
  "Pilha.peek": Pilha,
  "Lista.addFirst": Lista,
  "Lista.addLast": Lista,
  "Lista.removeFirst": Lista,
  "Lista.first": Lista,
};
type Watched = keyof typeof WATCHED;

/** Two real stacks for a student to try, which report the methods that ran and any error thrown. */
export class TwoStacks {
  readonly #stacks: Record<StackName, Stack>;
  #ran: Watched[] = [];
  #cardsAdded = 0;

  /**
   * @param capacity - The room in each stack, from 1 to 25, so that a card is always left to add.
   * @param firstKind - The class of `p1`.
   * @throws `InvalidInputError` for any other capacity.
   */
  constructor(capacity: number, firstKind: StackState["kind"] = "Pilha") {
    checkInteger(capacity, { min: 1, max: 25 }, { code: "invalid-option", field: "capacity" });
    this.#stacks = {
      p1: this.#watch(firstKind === "Pilha" ? new Pilha(capacity) : new HandPile([], capacity)),
      p2: this.#watch(new Pilha(capacity)),
    };
  }

  /** One of the stacks as it is now. */
  stateOf(name: StackName): StackState {
    const stack = this.#stacks[name];
    const { slots, top } = stack.inspectSlots();
    return {
      kind: stack instanceof HandPile ? "HandPile" : "Pilha",
      cards: toCodes(stack),
      slots: slots.map((card) => card?.code ?? null),
      top,
    };
  }

  /** Tries an operation. What the stack throws is caught, and is part of the answer. */
  attempt(stack: StackName, operation: StackOperation): Attempt {
    const { call, run } = this.#plan(stack, operation);
    const attempt = { operation, stack, call };
    this.#ran = [];
    try {
      return { ...attempt, card: run().code, error: null, code: this.#code(false) };
    } catch (error) {
      if (!(error instanceof GuerraError || error instanceof TypeError)) throw error;
      return { ...attempt, card: null, error, code: this.#code(true) };
    }
  }

  #plan(name: StackName, operation: StackOperation): { call: string; run: () => CartaBaralho } {
    const stack = this.#stacks[name];
    if (operation === "pop" || operation === "peek")
      return { call: `${name}.${operation}()`, run: () => stack[operation]() };
    if (operation === "pour") {
      const otherName = name === "p1" ? "p2" : "p1";
      const other = this.#stacks[otherName];
      // If the other stack is full, only peek, because the push will throw and lose a popped card.
      const take = other.isFull ? "peek" : "pop";
      const run = () => {
        const card = stack[take]();
        other.push(card);
        return card;
      };
      return { call: `${otherName}.push(${name}.${take}())`, run };
    }
    const card = this.#nextCard();
    const run = () => {
      if (!(operation in stack)) throw new TypeError(`${name}.${operation} is not a function`);
      (stack as HandPile)[operation](card);
      this.#cardsAdded++;
      return card;
    };
    return { call: `${name}.${operation}(${card})`, run };
  }

  /**
   * The next card that is in neither stack. The ranks come in order, to show which was added first.
   */
  #nextCard(): CartaBaralho {
    const inUse = [...this.#stacks.p1, ...this.#stacks.p2];
    return CartaBaralho.ALL.map((_, ahead) => this.#cardsAdded + ahead)
      .map((count) => CartaBaralho.ALL[(count % 4) * 13 + (count % 13)])
      .find((card) => card && !inUse.includes(card)) as CartaBaralho;
  }

  /** Wraps each method, including the protected ones, to record its calls. */
  #watch(stack: Stack): Stack {
    for (const [method, owner] of Object.entries(WATCHED)) {
      if (!(stack instanceof owner)) continue;
      const name = method.slice(method.indexOf(".") + 1);
      Reflect.set(stack, name, (...values: unknown[]) => {
        this.#ran.push(method as Watched);
        return Reflect.get(owner.prototype, name).apply(stack, values);
      });
    }
    return stack;
  }

  /** Only `Lista` throws, and nothing runs after it has. */
  #code(hasThrown: boolean): Excerpt[] {
    return this.#ran.map((method, at) =>
      hasThrown && at === this.#ran.length - 1
        ? getExcerpt(method as `Lista.${string}` & Watched, "fail")
        : getExcerpt(method, "run"),
    );
  }
}
