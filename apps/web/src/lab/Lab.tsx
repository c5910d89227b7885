import { GuerraError, LENGTH_CHOICES, parseInteger, type Rules, resolveRules } from "@guerra/core";
import { DEAL_NUMBERS, DECK_SIZES, QUICK_GAME } from "@guerra/core/frontend";
import { type ReactElement, useRef, useState } from "react";
import { useTexts } from "../i18n/texts";
import { useLanguageKey } from "../platform/useKeys";
import { Button } from "../ui/Button";
import { Select, TextField } from "../ui/fields";
import { Notices } from "../ui/Notices";
import { MoreRules, PresetChoices } from "../ui/RuleFields";
import { SiteBar } from "../ui/SiteBar";
import shared from "../ui/shared.module.css";
import { Figures } from "./Figures";
import { Histogram } from "./Histogram";
import styles from "./Lab.module.css";
import swatches from "./Swatch.module.css";
import { useSimulations } from "./useSimulations";

export function Lab(): ReactElement {
  const texts = useTexts();
  const [ruleSets, setRuleSets] = useState<readonly Rules[]>([resolveRules()]);
  const [typed, setTyped] = useState({ games: "1000000", firstSeed: "0" });
  const [limit, setLimit] = useState<string | null>(null);
  const [deck, setDeck] = useState(52);
  const run = useSimulations();
  const results = useRef<HTMLElement>(null);
  useLanguageKey();

  const firstSeed = readNumber(typed.firstSeed, texts.lab.firstSeed, 0, DEAL_NUMBERS - 1);
  const games = readNumber(typed.games, texts.lab.games, 1, DEAL_NUMBERS - (firstSeed.value ?? 0));
  const isRunning = run.state === "running";
  const isComparing = ruleSets.length > 1;
  const message = {
    failed: texts.lab.failed,
    cancelled: texts.report.interrupted,
    idle: texts.lab.empty,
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
          deck,
          rules: { ...rules, maxBattles: limit === null ? null : Number(limit) },
        })),
      );
    }
  }

  return (
    <main className={styles.lab}>
      <Notices className={styles.notices} />
      <SiteBar />
      <header>
        <h1>{texts.start.lab}</h1>
        <p>{texts.lab.intro}</p>
      </header>
      <form
        className={`${shared.panel} ${shared.form}`}
        onSubmit={(event) => {
          event.preventDefault();
          submit();
        }}
      >
        {ruleSets.map((rules, index) => {
          const onChange = (changed: Rules) => setRuleSets(ruleSets.with(index, changed));
          const title = texts.lab.set(index + 1);
          return (
            <section key={index === 0 ? "first" : "second"} aria-label={title}>
              {isComparing && (
                <h2 className={`${swatches.paint} ${swatches.swatch}`} data-set={index}>
                  {title}
                </h2>
              )}
              <PresetChoices rules={rules} onChange={onChange} />
              <MoreRules rules={rules} onChange={onChange} />
            </section>
          );
        })}
        <Button
          onClick={() =>
            setRuleSets(isComparing ? ruleSets.slice(0, 1) : [...ruleSets, resolveRules("classic")])
          }
        >
          {isComparing ? texts.lab.stopComparing : texts.lab.compare}
        </Button>
        <div className={shared.pairs}>
          <TextField
            label={texts.lab.games}
            inputMode="numeric"
            value={typed.games}
            error={games.error}
            onChange={(text) => setTyped({ ...typed, games: text })}
          />
          <TextField
            label={texts.lab.firstSeed}
            inputMode="numeric"
            value={typed.firstSeed}
            error={firstSeed.error}
            onChange={(text) => setTyped({ ...typed, firstSeed: text })}
          />
          <Select
            menu={{
              label: texts.lab.limit,
              choices: [null, ...LENGTH_CHOICES].map((value) => ({
                label: value ?? texts.form.toLastCard,
                isSelected: value === limit,
                value,
              })),
            }}
            onChange={setLimit}
          />
          <Select
            menu={{
              label: texts.lab.deck,
              choices: DECK_SIZES.toReversed().map((value) => ({
                label:
                  texts.table.cards(value) +
                  (value === QUICK_GAME.deck ? ` (${texts.form.quick})` : ""),
                isSelected: value === deck,
                value,
              })),
            }}
            onChange={setDeck}
          />
        </div>
        <Button type="submit" isPrimary>
          {isRunning ? texts.lab.cancel : texts.lab.run}
        </Button>
      </form>
      <section
        ref={results}
        className={`${shared.panel} ${styles.results}`}
        data-part="last"
        aria-label={texts.lab.results}
        aria-busy={isRunning}
      >
        <h2>{texts.report.lengths}</h2>
        <progress
          aria-label={texts.lab.progress}
          max={run.games || 1}
          value={run.results.reduce((sum, result) => sum + result.games, 0)}
        />
        <p role="status" className={shared.quiet}>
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
