import { type RefObject, useLayoutEffect } from "react";
import { PRERENDERED, useApp } from "../platform/app";
import { rememberForBack } from "../platform/rememberForBack";

/** When the reader comes back to the lesson, restores the open answers and the scroll position. */
export function useReadingPlace(article: RefObject<HTMLElement | null>): void {
  const isLive = useApp() !== PRERENDERED;
  useLayoutEffect(() => {
    if (!isLive) return undefined;
    const answers = () => [...(article.current?.querySelectorAll("details") ?? [])];
    const listening = new AbortController();
    const place = rememberForBack(
      "lesson",
      () => ({ top: scrollY, open: answers().map(({ open }) => open) }),
      listening.signal,
    );
    if (place) {
      for (const [index, answer] of answers().entries()) answer.open = place.open[index] === true;
      scrollTo(0, place.top);
    }
    return () => listening.abort();
  }, [article, isLive]);
}
