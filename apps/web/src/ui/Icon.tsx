import type { Action } from "@guerra/core";
import type { ReactElement } from "react";

import styles from "./Icon.module.css";

const PATHS = {
  play: "M8 5l11 7-11 7z",
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  previousMove: "M12 20V5M6 11l6-6 6 6",
  first: "M6 5v14M18 5l-7 7 7 7",
  latest: "M18 5v14M6 5l7 7-7 7",
  autoplay: "M4 6l8 6-8 6zM13 6l8 6-8 6z",
  pause: "M8 5v14M16 5v14",
  slower: "M5 12h14",
  faster: "M5 12h14M12 5v14",
  nextTie: "M5 9h14M5 15h14",
  end: "M6 21V4h13l-3 4.5 3 4.5H6",
  stop: "M6 6h12v12H6z",
  inside: "M3 8l9-4 9 4-9 4zM3 12l9 4 9-4M3 16l9 4 9-4",
  odds: "M19 5L5 19M7 4.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5M17 14.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5",
  help: "M8 9a4 4 0 116 3.5c-1.3.7-2 1.3-2 2.5M12 19v.5",
  language: "M12 3a9 9 0 100 18 9 9 0 000-18M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  quit: "M10 4H5v16h5M15 8l4 4-4 4M19 12H9",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  sound: "M4 9v6h4l5 4V5L8 9zM16 9a4 4 0 010 6M18.5 6a8 8 0 010 12",
  muted: "M4 9v6h4l5 4V5L8 9zM16.5 9.5l5 5M21.5 9.5l-5 5",
  download: "M12 3v12M8 11l4 4 4-4M5 20h14",
  menu: "M4 6h16M4 12h16M4 18h16",
  study: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  playAgain: "M20 4v5h-5M19 9a8 8 0 101 5",
  replayDeal: "M9 7h10v14H9zM5 17V3h10",
  change: "M4 7h9M17 7h3M4 17h3M11 17h9M15 4v6M9 14v6",
  delete: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  right: "M5 13l5 5 9-11",
  close: "M6 6l12 12M18 6L6 18",
  stacks: "M5 6v14h14V6M9 16h6M9 12h6M12 2v6M9.5 5.5L12 8l2.5-2.5",
  chart: "M4 20h16M7 16v-5M12 16V5M17 16V9",
};

/** An action that has no icon gets a dot. */
export function Icon({ name }: { name: keyof typeof PATHS | Action }): ReactElement {
  const paths: Partial<Record<typeof name, string>> = PATHS;
  return (
    <svg className={styles.icon} viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name] ?? "M12 12h.01"} />
    </svg>
  );
}
