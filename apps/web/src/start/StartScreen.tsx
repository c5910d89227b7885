import type { Rules } from "@guerra/core";
import type { Press, StartScreen as Screen } from "@guerra/core/frontend";
import { type ReactElement, useRef } from "react";
import { useTexts } from "../i18n/texts";
import { pressOf, useApp } from "../platform/app";
import { pathTo } from "../platform/paths";
import { isPressable, useKeys } from "../platform/useKeys";
import { Card } from "../ui/cards/Card";
import { FileButton } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { LanguageButton } from "../ui/LanguageButton";
import { Notices } from "../ui/Notices";
import { MoreRules, PresetChoices } from "../ui/RuleFields";
import { RulesList } from "../ui/RulesList";
import { CustomDeal } from "./CustomDeal";
import { KeptGames } from "./KeptGames";
import { MatchFields } from "./MatchFields";
import { openFile, useDroppedFiles } from "./openFile";

const FANNED = ["10C", "JD", "QS", "KH", "AS"] as const;

export function StartScreen({ form, rules, errors, games }: Screen): ReactElement {
  const app = useApp();
  const texts = useTexts();
  const element = useRef<HTMLFormElement>(null);
  const changeRules = (changed: Rules) => app.editForm({ rules: changed });

  function deal(press: Press): void {
    const wrong = element.current?.querySelector<HTMLElement>("[aria-invalid=true]");
    wrong?.closest("details")?.setAttribute("open", "");
    wrong?.focus();
    if (!wrong) app.deal(press);
  }

  useDroppedFiles();
  useKeys((event, target) => {
    const { key, repeat } = event;
    if (key !== "Enter") app.press(key, { repeat });
    else if (repeat || !isPressable(target)) {
      event.preventDefault();
      if (!repeat) deal(key);
    }
  });

  return (
    <main className="start">
      <Notices />
      <div className="corner">
        <FileButton label={texts.start.openSave} onPick={(file) => openFile(app, file)} />
        <a className="button" href={pathTo("lab/")}>
          <Icon name="lab" />
          {texts.start.lab}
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
          <p>{texts.tagline}</p>
        </div>
      </header>
      <section className="how">
        <h2>{texts.start.howToPlay}</h2>
        <RulesList rules={rules} />
      </section>
      <form ref={element} className="panel setup">
        <KeptGames games={games} />
        <PresetChoices rules={form.rules} onChange={changeRules} />
        <MatchFields form={form} errors={errors} />
        <div>
          <MoreRules rules={form.rules} onChange={changeRules} />
          <CustomDeal hands={form.hands} />
        </div>
        {/* Enter in a field clicks it too, and a click, unlike a submit, says where it was. */}
        <button
          type="submit"
          className="button primary deal"
          onClick={(event) => {
            event.preventDefault();
            deal(pressOf(event));
          }}
        >
          {texts.form.start}
        </button>
      </form>
    </main>
  );
}
