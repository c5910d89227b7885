import type { Move, Place } from "@guerra/core";

interface Timing {
  readonly delay: number;
  readonly duration: number;
}

/** Begins an animation that has been measured. */
type Start = () => void;

const EASING = "cubic-bezier(.3,.1,.2,1)";

/**
 * Moves things about on a table that already shows the new state. Real cards only ever travel to
 * where they are, and the rest are unseen copies, so `clear` at any moment leaves it right.
 */
export class CardMover {
  readonly #root: HTMLElement;
  readonly #running: Animation[] = [];

  constructor(root: HTMLElement) {
    this.#root = root;
  }

  findAll(selector: string): HTMLElement[] {
    return [...this.#root.querySelectorAll<HTMLElement>(selector)];
  }

  /** Brings a real card in from a pile, turning it face up on the way. Till then it waits there. */
  bring(
    card: HTMLElement,
    from: Place,
    timing: Timing,
    { isVisibleWhileWaiting }: { isVisibleWhileWaiting: boolean },
  ): Start {
    const face = card.firstElementChild;
    const turn = (degrees: number) => `perspective(900px) rotateY(${face ? degrees : 0}deg)`;
    const start = { ...transformOnto(card, this.#measure(from)), transform: turn(180) };
    return () => {
      this.#animate(card, timing, [
        { ...start, opacity: Number(isVisibleWhileWaiting) },
        { ...start, opacity: 1, offset: 0.001 },
        { translate: "0 0", scale: 1, transform: turn(0), opacity: 1 },
      ]);
      this.#animate(face, timing, [
        { opacity: 0 },
        { opacity: 0, offset: 0.5 },
        { opacity: 1, offset: 0.5 },
        { opacity: 1 },
      ]);
    };
  }

  /** Sends a copy from where it lies onto a pile. */
  send(copy: HTMLElement, to: Place, timing: Timing, arrival: Keyframe): Start {
    const end = { ...transformOnto(copy, this.#measure(to)), opacity: 1, ...arrival };
    return () => this.#animate(copy, timing, [{ opacity: 1 }, end]);
  }

  /** Carries a copy, wherever it lies, from one pile to another. */
  carry(copy: HTMLElement, from: Move["from"], to: Place, timing: Timing): Start {
    const end = transformOnto(copy, this.#measure(to));
    const start = { ...transformOnto(copy, this.#measure(from)), scale: end.scale };
    const turn = from === "deck" ? { rotate: "180deg" } : { transform: "rotateY(180deg)" };
    return () =>
      this.#animate(copy, timing, [
        { ...start, opacity: 0 },
        { ...start, opacity: 1, offset: 0.001 },
        { ...end, ...turn, opacity: 1 },
      ]);
  }

  /** Keeps a pile's new top card unseen until it has been carried there. */
  hideTopCard({ side, pile }: Place, timing: Timing): Start {
    const [top] = this.findAll(`[data-pile=${side}-${pile}] [data-part=top]`);
    return () => this.#animate(top, timing, [{ opacity: 0 }, { opacity: 0 }]);
  }

  clear(): void {
    for (const animation of this.#running.splice(0)) animation.cancel();
  }

  /** The rectangle of a pile's top card, or of the table's middle for the deck. */
  #measure(place: Move["from"]): DOMRect {
    const stack =
      place === "deck"
        ? "[data-part=status]"
        : `[data-pile=${place.side}-${place.pile}] [data-part=stack]`;
    const [element] = [
      ...this.findAll(`${stack} [data-part=top] > [role=img]`),
      ...this.findAll(stack),
    ];
    return element?.getBoundingClientRect() ?? new DOMRect();
  }

  #animate(element: Element | null | undefined, timing: Timing, keyframes: Keyframe[]): void {
    const animation = element?.animate(keyframes, { ...timing, easing: EASING, fill: "backwards" });
    if (animation) this.#running.push(animation);
  }
}

/** What puts an element onto a rectangle. In a seat that is turned around, left is right. */
function transformOnto(element: HTMLElement, onto: DOMRect): Keyframe {
  const at = element.getBoundingClientRect();
  const sign = element.closest("[data-turned]") ? -1 : 1;
  const x = onto.left + onto.width / 2 - (at.left + at.width / 2);
  const y = onto.top + onto.height / 2 - (at.top + at.height / 2);
  return { translate: `${x * sign}px ${y * sign}px`, scale: onto.width / (at.width || 1) };
}
