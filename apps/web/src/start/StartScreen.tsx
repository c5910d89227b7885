import {
  describeDeals,
  describeRecord,
  opponentMenu,
  type Press,
  QUICK_GAME,
  type StartScreen as Screen,
} from "@guerra/core/frontend";
import { type MouseEvent, type ReactElement, useId, useRef, useState } from "react";
import { useTexts } from "../i18n/texts";
import { toPress, useApp } from "../platform/app";
import { IS_ONE_FILE } from "../platform/paths";
import { useHasRelay } from "../platform/relay";
import { isPressable, useKeys } from "../platform/useKeys";
import { usePageLink } from "../platform/usePageLink";
import { Button, FileButton, LinkButton } from "../ui/Button";
import { Choices, showFirstError } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { Notices } from "../ui/Notices";
import { PresetChoices } from "../ui/RuleFields";
import { RulesList } from "../ui/RulesList";
import { SiteBar } from "../ui/SiteBar";
import shared from "../ui/shared.module.css";
import { CustomDeal } from "./CustomDeal";
import { Hero } from "./Hero";
import { MatchFields } from "./MatchFields";
import { Options } from "./Options";
import { openFile } from "./openFile";
import { SavedGames } from "./SavedGames";
import styles from "./StartScreen.module.css";

export function StartScreen(screen: Screen): ReactElement {
  const { form, errors, record, games, isReturning } = screen;
  const app = useApp();
  const texts = useTexts();
  const formId = useId();
  const linkTo = usePageLink();
  const element = useRef<HTMLFormElement>(null);
  const hasRelay = useHasRelay();
  const [wantsAllRules, setWantsAllRules] = useState(false);
  const isBrief = isReturning && !wantsAllRules;
  const deals = describeDeals(screen, texts.language);
  const standing = record && describeRecord(record, texts.language);

  function dealOrShowError(press: Press): void {
    if (!showFirstError(element.current)) app.deal(press);
  }

  function dealShort(event: MouseEvent, kind: "quick" | "children"): void {
    // These set their own length and cards, so only errors in the other fields can block them.
    app.deal(toPress(event), { [kind]: true });
    if (app.getSnapshot().screen.name === "start") showFirstError(element.current);
  }

  useKeys((key, event, target) => {
    const { repeat } = event;
    if (target.closest("dialog")) return;
    if (key === " " && (isPressable(target) || target.matches("input"))) return;
    if (key !== "Enter" && key !== " ") app.press(key, { repeat });
    else if (repeat || !isPressable(target)) {
      event.preventDefault();
      if (!repeat) dealOrShowError(key);
    }
  });

  return (
    <main className={styles.start}>
      <Notices className={styles.notices} />
      <SiteBar>
        {!IS_ONE_FILE && (
          <LinkButton href={linkTo("learn/")}>
            <Icon name="study" />
            {texts.start.learn}
          </LinkButton>
        )}
      </SiteBar>
      <Hero />
      <section className={styles.how} data-brief={isBrief || undefined}>
        <header>
          <h2>{texts.start.howToPlay}</h2>
          {isReturning && (
            <button type="button" aria-pressed={!isBrief} onClick={() => setWantsAllRules(isBrief)}>
              {texts.start.allRules}
            </button>
          )}
        </header>
        <RulesList {...screen} />
      </section>
      <div className={styles.play}>
        <SavedGames games={games} />
        <Choices
          menu={opponentMenu(form, texts.language, hasRelay)}
          onChange={(changes) => app.editForm(changes)}
        />
        {standing && (
          <p data-part="standing" translate="no">
            <strong>{standing.score}</strong>
            {standing.streak && ` · ${standing.streak}`}
          </p>
        )}
        {/* Unlike a submit, a click has a position for the debounce. Enter in a field also clicks. */}
        <Button
          isPrimary
          type="submit"
          form={formId}
          onClick={(event) => {
            event.preventDefault();
            dealOrShowError(toPress(event));
          }}
        >
          {form.opponent === "remote" ? texts.invitation.invite : texts.form.start}
          <small aria-hidden="true" translate="no">
            {deals.deal}
          </small>
        </Button>
        <div className={styles.short}>
          <Button onClick={(event) => dealShort(event, "quick")}>
            {texts.form.quickGame}
            <small aria-hidden="true">{texts.table.cards(QUICK_GAME.deck)}</small>
          </Button>
          <Button onClick={(event) => dealShort(event, "children")}>
            {texts.form.children}
            <small aria-hidden="true">{deals.children}</small>
          </Button>
        </div>
      </div>
      <form ref={element} id={formId} className={`${shared.panel} ${shared.form} ${styles.setup}`}>
        <Options form={form}>
          <PresetChoices
            rules={form.rules}
            onChange={(changed) => app.editForm({ rules: changed })}
          />
          <MatchFields form={form} errors={errors} record={record} />
          <CustomDeal form={form} />
          <FileButton label={texts.start.openSave} onPick={(file) => openFile(app, file)} />
        </Options>
      </form>
    </main>
  );
}
