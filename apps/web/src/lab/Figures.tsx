import { writeLink } from "@guerra/core";
import type { Simulation } from "@guerra/core/analysis";
import { figuresOf } from "@guerra/core/frontend";
import type { ReactElement, ReactNode } from "react";
import { type Texts, useTexts } from "../i18n/texts";
import { pathTo } from "../platform/paths";
import styles from "./Figures.module.css";
import swatches from "./Swatch.module.css";

export function Figures({ results }: { results: readonly Simulation[] }): ReactElement {
  const texts = useTexts();
  const columns = results.map((result, set) => ({ result, set, cells: cellsOf(result, texts) }));
  return (
    <table className={styles.figures} translate="no">
      <thead>
        <tr>
          <th scope="col">{texts.form.rules}</th>
          {columns.map(({ result, set }) => (
            <th key={set} scope="col">
              <span className={`${swatches.paint} ${swatches.swatch}`} data-set={set}>
                {texts.rulesName(result.rules)}
              </span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {columns[0]?.cells.map(({ label }, row) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            {columns.map(({ cells, set }) => (
              <td key={set}>
                {cells[row]?.value} {cells[row]?.note}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function cellsOf(
  result: Simulation,
  texts: Texts,
): { label: string; value: string; note?: ReactNode }[] {
  const { games, outcomes, lengths, records } = figuresOf(result, texts.language);
  const watch = (seed: number) => {
    const link = writeLink({
      setup: { rules: result.rules, deck: result.deck, seed },
      step: 0,
      stopped: false,
    });
    return <a href={pathTo(link)}>{texts.lab.watch(seed)}</a>;
  };
  return [
    { label: texts.lab.games, value: games },
    ...outcomes.map((figure) => ({ ...figure, note: <small>{figure.share}</small> })),
    ...lengths,
    ...records.map((figure) => ({ ...figure, note: figure.deal && watch(figure.deal.seed) })),
  ];
}
