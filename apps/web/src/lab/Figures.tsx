import { type Rules, writeLink } from "@guerra/core";
import type { Simulation } from "@guerra/core/analysis";
import {
  type Figure,
  figuresOf,
  resolveRules,
  ruleMenus,
  shortenRules,
} from "@guerra/core/frontend";
import type { ReactElement, ReactNode } from "react";
import { type Texts, useTexts } from "../i18n/texts";
import { usePageLink } from "../platform/usePageLink";
import styles from "./Figures.module.css";
import swatches from "./Swatch.module.css";
import { LAB_TEXTS } from "./texts";

export function Figures({ results }: { results: readonly Simulation[] }): ReactElement {
  const texts = useTexts();
  const linkTo = usePageLink();
  const columns = results.map((result, set) => ({
    result,
    set,
    cells: buildCells(result, texts, linkTo),
  }));
  const [first] = columns;
  return (
    <table className={styles.figures} translate="no">
      <caption>{first && texts.report.games(first.result.games, first.result.firstSeed)}</caption>
      <thead>
        <tr>
          <th scope="col">{texts.form.rules}</th>
          {columns.map(({ result, set }) => (
            <th key={set} scope="col">
              <span className={`${swatches.paint} ${swatches.swatch}`} data-set={set}>
                {columns.length > 1 && `${set + 1}. `}
                {texts.rulesName(result.rules)}
              </span>
              {listDifferences(result, results, texts).map((line) => (
                <small key={line}>{line}</small>
              ))}
            </th>
          ))}
        </tr>
      </thead>
      {(["outcomes", "lengths"] as const).map((group) => (
        <tbody key={group}>
          {group === "lengths" && (
            <tr>
              <th scope="rowgroup" colSpan={columns.length + 1}>
                {texts.report.lengths}
              </th>
            </tr>
          )}
          {first?.cells[group].map(({ label }, row) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              {columns.map(({ cells, set }) => (
                <td key={set}>
                  {cells[group][row]?.value} {cells[group][row]?.note}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      ))}
    </table>
  );
}

/**
 * Lists what a column's name omits: rules that any column changes, the battle limit and the deck.
 */
function listDifferences(
  { rules, deck }: Simulation,
  all: readonly Simulation[],
  texts: Texts,
): string[] {
  const describeRuleChoices = (some: Rules) =>
    ruleMenus(some, texts.language).map(
      ({ label, choices }) => `${label}: ${choices.find(({ isSelected }) => isSelected)?.label}`,
    );
  const isChanged = (row: number) =>
    all.some(
      (other) =>
        describeRuleChoices(other.rules)[row] !==
        describeRuleChoices(resolveRules(shortenRules(other.rules).preset))[row],
    );
  return [
    ...describeRuleChoices(rules).filter((_, row) => isChanged(row)),
    ...(rules.maxBattles === null
      ? []
      : [`${LAB_TEXTS[texts.language].limit}: ${rules.maxBattles}`]),
    ...(deck ? [texts.table.cards(deck)] : []),
  ];
}

function buildCells(
  result: Simulation,
  { language }: Texts,
  linkTo: (page: string) => string,
): Record<"outcomes" | "lengths", (Figure & { note: ReactNode })[]> {
  const lab = LAB_TEXTS[language];
  const { rules, deck, endless, longest } = result;
  const { outcomes, lengths, records } = figuresOf(result, language);
  const linkToDeal = (seed: number) => (
    <a href={linkTo(writeLink({ setup: { rules, deck, seed }, step: 0, stopped: false }))}>
      {lab.open(seed)}
    </a>
  );
  const ofEnded = endless > 0 && longest && <small>{lab.ofEnded}</small>;
  return {
    outcomes: outcomes.map((figure) => ({ ...figure, note: <small>{figure.share}</small> })),
    lengths: [
      ...lengths.map((figure) => ({ ...figure, note: ofEnded })),
      ...records.map((figure) => ({
        ...figure,
        note: figure.deal && linkToDeal(figure.deal.seed),
      })),
    ],
  };
}
