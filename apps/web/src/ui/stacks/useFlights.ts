import { type RefObject, useEffectEvent, useLayoutEffect, useRef } from "react";

export const FLIGHT_MS = 650;

interface Spot {
  readonly stack: string | undefined;
  readonly x: number;
  readonly y: number;
}

/**
 * Animates each card that changed stacks: out of the top of one, across, and into the top or bottom
 * of the other. The card is already in its final place in the DOM, so the animation can be
 * cancelled at any moment.
 * @param moment - Changes whenever cards may have moved.
 * @param milliseconds - How long each animation takes.
 */
export function useFlights(
  root: RefObject<HTMLElement | null>,
  moment: unknown,
  milliseconds: number = FLIGHT_MS,
): void {
  const before = useRef<ReadonlyMap<string | undefined, Spot>>(new Map());
  const durationNow = useEffectEvent(() => milliseconds);

  // biome-ignore lint/correctness/useExhaustiveDependencies: `moment` triggers the effect, which reads the cards from the DOM
  useLayoutEffect(() => {
    if (!root.current) return undefined;
    const origin = root.current.getBoundingClientRect();
    const cards = [...root.current.querySelectorAll<HTMLElement>("[data-stack] [data-card]")];
    const spots = new Map(cards.map((card) => [card.dataset.card, measureCard(card, origin)]));
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const flights = (isStill ? [] : cards).flatMap((card) => {
      const [from, to] = [before.current.get(card.dataset.card), spots.get(card.dataset.card)];
      if (!from || !to || from.stack === to.stack) return [];
      const timing = { duration: durationNow(), easing: "ease-in-out" };
      return card.animate(buildKeyframes(card, from, to, origin), timing);
    });
    before.current = spots;
    return () => {
      for (const flight of flights) flight.cancel();
    };
  }, [root, moment]);
}

function measureCard(card: HTMLElement, origin: DOMRect): Spot {
  const { x, y } = card.getBoundingClientRect();
  const stack = card.closest<HTMLElement>("[data-stack]")?.dataset.stack;
  return { stack, x: x - origin.x, y: y - origin.y };
}

function buildKeyframes(card: HTMLElement, from: Spot, to: Spot, origin: DOMRect): Keyframe[] {
  const height = card.offsetHeight;
  const goesUnder = card.previousElementSibling !== null && card.nextElementSibling === null;
  const rim = (card.parentElement?.getBoundingClientRect().top ?? 0) - origin.y;
  const across = goesUnder ? to.y + height : Math.min(rim, from.y, to.y) - height / 2;
  return [
    [from.x, from.y],
    [from.x, goesUnder ? Math.max(0, from.y - height) : across],
    [to.x, across],
    [to.x, to.y],
  ].map(([x = 0, y = 0]) => ({ translate: `${x - to.x}px ${y - to.y}px`, zIndex: 2 }));
}
