import type { Move, Place } from "@guerra/core";

interface Timing {
  readonly delay: number;
  readonly duration: number;
}

/** Starts an animation whose positions have already been measured. */
type Start = () => void;

const EASING = "cubic-bezier(.3,.1,.2,1)";

/**
 * Animates cards on a table that already shows the new state. A real card is only ever animated
 * towards its actual position. Everything else that moves is a copy, invisible when not animated.
 * So calling `clear` at any moment leaves the table correct.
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

  /** Moves a real card from a pile to its position, flipping it if it is face up. */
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

  /** Moves a copy from its position onto a pile. */
  send(copy: HTMLElement, to: Place, timing: Timing, arrival: Keyframe): Start {
    const end = { ...transformOnto(copy, this.#measure(to)), opacity: 1, ...arrival };
    return () => this.#animate(copy, timing, [{ opacity: 1 }, end]);
  }

  /** Moves a copy from one pile to another, regardless of its own position. */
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

  /** Hides a pile's new top card until the copy that represents it arrives. */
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

/**
 * The transform that places an element over a rectangle. In a rotated seat, both axes are reversed.
 */
function transformOnto(element: HTMLElement, onto: DOMRect): Keyframe {
  const at = element.getBoundingClientRect();
  const sign = element.closest("[data-turned]") ? -1 : 1;
  const x = onto.left + onto.width / 2 - (at.left + at.width / 2);
  const y = onto.top + onto.height / 2 - (at.top + at.height / 2);
  return { translate: `${x * sign}px ${y * sign}px`, scale: onto.width / (at.width || 1) };
}
