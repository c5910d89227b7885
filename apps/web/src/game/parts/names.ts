import { textOptionsFor } from "@guerra/core";
import { bySide, shortenNames } from "@guerra/core/frontend";
import { useMemo, useSyncExternalStore } from "react";
import { useTexts } from "../../i18n/texts";
import type { TableProps } from "./table";

const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Thaana}\p{Script=Syriac}]/u;
/** Any larger screen has room for the longest name. */
const PHONE = { query: "(max-width: 44rem), (max-height: 35rem)", longestName: 13 };

/** The players' names in full, and shortened for sentences if the screen is a phone's. */
export function useNames({
  players,
  remote,
}: TableProps["snapshot"]): Pick<TableProps, "names" | "textOptions"> {
  const { language } = useTexts();
  const isPhone = useSyncExternalStore(onResize, () => matchMedia(PHONE.query).matches);
  const seat = remote?.side;
  return useMemo(
    () => namesFor(textOptionsFor(players, language, seat), isPhone),
    [players, language, seat, isPhone],
  );
}

function onResize(listener: () => void): () => void {
  addEventListener("resize", listener);
  return () => removeEventListener("resize", listener);
}

function namesFor({ language, names, you }: TableProps["textOptions"], isPhone: boolean) {
  const short = isPhone ? shortenNames(names, PHONE.longestName) : names;
  return {
    names: bySide((side) => isolateRightToLeft(names[side])),
    textOptions: { language, you, names: bySide((side) => isolateRightToLeft(short[side])) },
  };
}

/** Without Unicode isolation marks, a right-to-left name would reorder the numbers beside it. */
function isolateRightToLeft(name: string): string {
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}
