import {
  GuerraError,
  KEYS,
  LENGTH_CHOICES,
  parseInteger,
  type Rules,
  resolveRules,
} from "@guerra/core";
import { type ReactElement, useRef, useState } from "react";
import { Select, TextField } from "../shared/fields";
import { Icon } from "../shared/Icon";
import { useWords } from "../shared/InLanguage";
import { LanguageButton } from "../shared/LanguageButton";
import { Notices } from "../shared/Notices";
import { pathTo } from "../shared/paths";
import { MoreRules, PresetChoices } from "../shared/RuleFields";
import { useKeys } from "../shared/useKeys";
import { switchLanguage } from "../state/settings";
import { Figures } from "./Figures";
import { Histogram } from "./Histogram";
import { useSimulations } from "./useSimulations";

const DEAL_NUMBERS = 2 ** 32;

export function Lab(): ReactElement {
  const { labels, words } = useWords();
  const [ruleSets, setRuleSets] = useState<readonly Rules[]>([resolveRules()]);
  const [typed, setTyped] = useState({ games: "1000000", firstSeed: "0" });
  const [limit, setLimit] = useState<string | null>(null);
  const run = useSimulations();
  const results = useRef<HTMLElement>(null);
  useKeys(({ key, repeat }) => key === KEYS.language && !repeat && switchLanguage());

  const firstSeed = readNumber(typed.firstSeed, words.lab.firstSeed, 0, DEAL_NUMBERS - 1);
  const games = readNumber(typed.games, words.lab.games, 1, DEAL_NUMBERS - (firstSeed.value ?? 0));
  const isRunning = run.state === "running";
  const isComparing = ruleSets.length > 1;
  const message = {
    failed: words.lab.failed,
    cancelled: labels.report.interrupted,
    idle: words.lab.empty,
    running: "",
    done: "",
  }[run.state];

  function submit(): void {
    if (isRunning) run.cancel();
    else if (games.value !== undefined && firstSeed.value !== undefined) {
      // On a phone the results are below the fold.
      results.current?.scrollIntoView({ block: "nearest" });
      const range = { games: games.value, firstSeed: firstSeed.value };
      run.start(
        ruleSets.map((rules) => ({
          ...range,
          rules: { ...rules, maxBattles: limit === null ? null : Number(limit) },
        })),
      );
    }
  }

  return (
    <main className="lab">
      <Notices />
      <div className="corner">
        <a className="button" href={pathTo("")}>
          <Icon name="play" />
          {words.lab.backToGame}
        </a>
        <LanguageButton className="button" />
      </div>
      <header>
        <h1>{words.start.lab}</h1>
        <p>{words.lab.intro}</p>
      </header>
      <form
        className="panel setup"
        onSubmit={(event) => {
          event.preventDefault();
          submit();
        }}
      >
        {ruleSets.map((rules, index) => {
          const onChange = (changed: Rules) => setRuleSets(ruleSets.with(index, changed));
          const title = words.lab.set(index + 1);
          return (
            <section key={index === 0 ? "first" : "second"} aria-label={title} data-set={index}>
              {isComparing && <h2 className="swatch">{title}</h2>}
              <PresetChoices rules={rules} onChange={onChange} />
              <MoreRules rules={rules} onChange={onChange} />
            </section>
          );
        })}
        <button
          type="button"
          className="button"
          onClick={() =>
            setRuleSets(isComparing ? ruleSets.slice(0, 1) : [...ruleSets, resolveRules("classic")])
          }
        >
          {isComparing ? words.lab.stopComparing : words.lab.compare}
        </button>
        <div className="pairs">
          <TextField
            label={words.lab.games}
            inputMode="numeric"
            value={typed.games}
            error={games.error}
            onChange={(text) => setTyped({ ...typed, games: text })}
          />
          <TextField
            label={words.lab.firstSeed}
            inputMode="numeric"
            value={typed.firstSeed}
            error={firstSeed.error}
            onChange={(text) => setTyped({ ...typed, firstSeed: text })}
          />
          <Select
            label={words.lab.limit}
            value={limit}
            options={[null, ...LENGTH_CHOICES].map(
              (length) => [length, length ?? labels.form.toLastCard] as const,
            )}
            onChange={setLimit}
          />
        </div>
        <button type="submit" className="button primary deal">
          {isRunning ? words.lab.cancel : words.lab.run}
        </button>
      </form>
      <section
        ref={results}
        className="panel results"
        aria-label={words.lab.results}
        aria-busy={isRunning}
      >
        <h2>{labels.report.lengths}</h2>
        <progress
          aria-label={words.lab.progress}
          max={run.games || 1}
          value={run.results.reduce((sum, result) => sum + result.games, 0)}
        />
        <p role="status" className="quiet">
          {message}
        </p>
        {run.results.length > 0 && <Histogram results={run.results} />}
        {run.results.length > 0 && <Figures results={run.results} />}
      </section>
    </main>
  );
}

function readNumber(
  text: string,
  field: string,
  min: number,
  max: number,
): { value?: number; error?: GuerraError } {
  try {
    return { value: parseInteger(text, { field, min, max }) };
  } catch (error) {
    if (error instanceof GuerraError) return { error };
    throw error;
  }
}
