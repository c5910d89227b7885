import type { Move } from "@guerra/core";

interface Timing {
  readonly delay: number;
  readonly duration: number;
}

const EASING = "cubic-bezier(.3,.1,.2,1)";

/**
 * Moves things about on a table that already shows the new state. Real cards only ever travel to
 * where they are, and the rest are throwaway copies, so `clear` at any moment leaves it right.
 */
export class Stage {
  readonly #root: HTMLElement;
  readonly #running: Animation[] = [];

  constructor(root: HTMLElement) {
    this.#root = root;
  }

  find(selector: string): HTMLElement | null {
    return this.#root.querySelector(selector);
  }

  /** The rectangle of a pile's top card, or of the table's middle for the deck. */
  spotOf(place: Move["from"]): DOMRect {
    const selector = place === "deck" ? ".sign" : `[data-pile=${place.side}-${place.pile}] .stack`;
    const element = this.find(`.board ${selector} > .card`) ?? this.find(`.board ${selector}`);
    return element?.getBoundingClientRect() ?? new DOMRect();
  }

  animate(
    element: Element | null | undefined,
    keyframes: Keyframe[],
    timing: Timing,
  ): Animation | undefined {
    const animation = element?.animate(keyframes, { ...timing, easing: EASING, fill: "backwards" });
    if (animation) this.#running.push(animation);
    return animation;
  }

  /** Brings a real card in from a pile, turning it face up on the way. */
  arrive(card: HTMLElement, from: DOMRect, timing: Timing): void {
    const to = card.getBoundingClientRect();
    const face = card.firstElementChild;
    const turn = (degrees: number) => `perspective(900px) rotateY(${face ? degrees : 0}deg)`;
    const start = { ...travel(to, from), transform: turn(180) };
    this.animate(
      card,
      [
        { ...start, opacity: 0 },
        { ...start, opacity: 1, offset: 0.001 },
        { translate: "0 0", scale: 1, transform: turn(0), opacity: 1 },
      ],
      timing,
    );
    this.animate(
      face,
      [{ opacity: 0 }, { opacity: 0, offset: 0.5 }, { opacity: 1, offset: 0.5 }, { opacity: 1 }],
      timing,
    );
  }

  /** Flies a copy of a card, or a card's back, between two spots. */
  fly(
    model: Element | null,
    from: DOMRect,
    to: DOMRect,
    timing: Timing,
    extra: Keyframe = {},
  ): void {
    const copy = (model?.cloneNode(true) ?? document.createElement("span")) as HTMLElement;
    copy.className = "card";
    copy.removeAttribute("data-card");
    copy.style.cssText = `opacity:0;left:${from.left}px;top:${from.top}px;--card:${from.width}px`;
    this.find(".flights")?.append(copy);
    const frames = [
      { opacity: 0 },
      { opacity: 1, offset: 0.001 },
      { ...travel(from, to), opacity: 1, ...extra },
    ];
    this.animate(copy, frames, timing)?.addEventListener("finish", () => copy.remove());
  }

  clear(): void {
    for (const animation of this.#running.splice(0)) animation.cancel();
    this.find(".flights")?.replaceChildren();
  }
}

/** What puts an element that is at one rectangle onto another. */
function travel(at: DOMRect, onto: DOMRect): Keyframe {
  const x = onto.left + onto.width / 2 - (at.left + at.width / 2);
  const y = onto.top + onto.height / 2 - (at.top + at.height / 2);
  return { translate: `${x}px ${y}px`, scale: onto.width / (at.width || 1) };
}
