import { writeLink } from "@guerra/core";
import type { Simulation } from "@guerra/core/analysis";
import type { ReactElement, ReactNode } from "react";
import { useWords } from "../shared/InLanguage";
import { pathTo } from "../shared/paths";

export function Figures({ results }: { results: readonly Simulation[] }): ReactElement {
  const { labels, words, language } = useWords();
  const { report } = labels;
  const digits = new Intl.NumberFormat(language, { maximumFractionDigits: 1 }).format;
  const percent = new Intl.NumberFormat(language, { style: "percent", minimumFractionDigits: 2 })
    .format;
  const length = (battles: number | null) => (battles === null ? "–" : digits(battles));
  const share = (count: number, { games }: Simulation) => (
    <>
      {digits(count)} <small>{percent(count / games)}</small>
    </>
  );
  const record = (which: "longest" | "shortest") => (result: Simulation) => {
    const deal = result[which];
    if (!deal) return "–";
    const link = writeLink({
      setup: { rules: result.rules, seed: deal.seed },
      step: 0,
      stopped: false,
    });
    return (
      <>
        {digits(deal.battles)} <a href={pathTo(link)}>{words.lab.watch(deal.seed)}</a>
      </>
    );
  };

  const rows: [string, (result: Simulation) => ReactNode][] = [
    [words.lab.games, ({ games }) => digits(games)],
    [report.wins("A"), (result) => share(result.wins.A, result)],
    [report.wins("B"), (result) => share(result.wins.B, result)],
    [report.draws, (result) => share(result.draws, result)],
    [report.endless, (result) => share(result.endless, result)],
    [report.mean, ({ battles }) => length(battles.mean)],
    [report.median, ({ battles }) => length(battles.median)],
    [report.percentile(90), ({ battles }) => length(battles.p90)],
    [report.percentile(99), ({ battles }) => length(battles.p99)],
    [report.longest, record("longest")],
    [report.shortest, record("shortest")],
  ];
  const columns = results.map((result, set) => ({ result, set }));
  return (
    <table className="figures">
      <thead>
        <tr>
          <th scope="col">{labels.form.rules}</th>
          {columns.map(({ result, set }) => (
            <th key={set} scope="col" data-set={set}>
              <span className="swatch">{labels.rulesName(result.rules)}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([label, cell]) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            {columns.map(({ result, set }) => (
              <td key={set}>{cell(result)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
