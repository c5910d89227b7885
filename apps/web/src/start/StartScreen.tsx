import { KEYS, Match, readStartForm } from "@guerra/core";
import { type ReactElement, useRef } from "react";
import { Card } from "../cards/Card";
import { FileButton } from "../shared/fields";
import { Icon } from "../shared/Icon";
import { useWords } from "../shared/InLanguage";
import { LanguageButton } from "../shared/LanguageButton";
import { Notices } from "../shared/Notices";
import { pathTo } from "../shared/paths";
import { MoreRules, PresetChoices } from "../shared/RuleFields";
import { RulesList } from "../shared/RulesList";
import { isPressable, useKeys } from "../shared/useKeys";
import { switchLanguage } from "../state/settings";
import { editForm, type StartState, sitAt } from "../state/sitting";
import { games, preferences } from "../state/storage";
import { ContinueButton } from "./ContinueButton";
import { CustomDeal } from "./CustomDeal";
import { MatchFields } from "./MatchFields";
import { openFile, useDroppedFiles } from "./openFile";

const CONTINUE_KEY = "c";
const FANNED = ["10C", "JD", "QS", "KH", "AS"] as const;

export function StartScreen({ form, unfinished, previous }: StartState): ReactElement {
  const { labels, words } = useWords();
  const element = useRef<HTMLFormElement>(null);
  const { options, rules, names, errors } = readStartForm(form, labels.form, previous);

  function start(): void {
    const wrong = element.current?.querySelector<HTMLElement>("[aria-invalid=true]");
    wrong?.closest("details")?.setAttribute("open", "");
    wrong?.focus();
    if (wrong || !options) return;
    preferences.keep(names);
    sitAt({ match: new Match(options), slot: games.own });
  }

  useDroppedFiles();
  useKeys((event, target) => {
    if (event.repeat) return;
    if (event.key === "Enter" && !isPressable(target)) {
      event.preventDefault();
      start();
    } else if (event.key === KEYS.language) switchLanguage();
    else if (event.key === CONTINUE_KEY && unfinished[0]) sitAt(unfinished[0]);
  });

  return (
    <main className="start">
      <Notices />
      <div className="corner">
        <FileButton label={words.start.openSave} onPick={openFile} />
        <a className="button" href={pathTo("lab/")}>
          <Icon name="lab" />
          {words.start.lab}
        </a>
        <LanguageButton className="button" />
      </div>
      <header className="hero">
        <div className="hero-cards" aria-hidden="true">
          {FANNED.map((card, index) => (
            <Card key={card} card={card} faceUp style={{ rotate: `${(index - 2) * 13}deg` }} />
          ))}
        </div>
        <div>
          <h1>Guerra</h1>
          <p>{labels.tagline}</p>
        </div>
      </header>
      <section className="how">
        <h2>{words.start.howToPlay}</h2>
        <RulesList rules={rules} />
      </section>
      <form
        ref={element}
        className="panel setup"
        onSubmit={(event) => {
          event.preventDefault();
          start();
        }}
      >
        {unfinished.map((kept) => (
          <ContinueButton key={String(kept.slot === games.own)} kept={kept} />
        ))}
        <PresetChoices rules={form.rules} onChange={(rules) => editForm({ rules })} />
        <MatchFields form={form} errors={errors} />
        <div>
          <MoreRules rules={form.rules} onChange={(rules) => editForm({ rules })} />
          <CustomDeal hands={form.hands} />
        </div>
        <button type="submit" className="button primary deal">
          {labels.form.start}
        </button>
      </form>
    </main>
  );
}
