import { labelsFor } from "../../text/labelsFor.js";
import { resolveTextOptions, type TextOptions } from "../../text/textOptions.js";
import { FRONTEND_TEXTS } from "../texts/index.js";
import type { TableSnapshot } from "./tableSnapshot.js";

/** The question that waits for `yes` or `no`, and what a yes means. Null if there is none. */
export function describeQuestion(
  { asking, isAskingToEnd }: Pick<TableSnapshot, "asking" | "isAskingToEnd">,
  options: TextOptions = {},
): { readonly question: string; readonly meaning: string } | null {
  const { language, who } = resolveTextOptions(options);
  const { askEnd, endMeans, askYouToStop } = FRONTEND_TEXTS[language];
  if (isAskingToEnd) return { question: askEnd, meaning: endMeans };
  if (!asking) return null;
  const { askStop, stopMeans } = labelsFor(language).table;
  const { name, isYou } = who[asking];
  return { question: isYou ? askYouToStop : askStop(name), meaning: stopMeans };
}
