import { type ReactElement, useRef } from "react";
import { useTexts } from "../i18n/texts";
import { useLanguageKey } from "../platform/useKeys";
import { usePageLink } from "../platform/usePageLink";
import { Button, LinkButton } from "../ui/Button";
import { Choices } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { Notices } from "../ui/Notices";
import { SiteBar } from "../ui/SiteBar";
import shared from "../ui/shared.module.css";
import { Stack } from "../ui/stacks/Stack";
import { useFlights } from "../ui/stacks/useFlights";
import { Chain } from "./Chain";
import { Outcome } from "./Outcome";
import { Slots } from "./Slots";
import styles from "./StacksPage.module.css";
import { STACKS_TEXTS } from "./texts";
import { useTwoStacks } from "./useTwoStacks";

const CAPACITIES = [2, 4, 6, 8];
const NAMES = ["p1", "p2"] as const;
const METHODS = ["push", "pop", "peek", "putUnder"] as const;

/** A link to a small deal, at the moment when one side is about to turn its prisoners over. */
const IN_A_GAME = "?a=9C,KD,3H&b=5D,7S,JC,2H,QS&step=4&view=stacks&move=0";

/** Two real stacks to try, with the array inside each and the code that each operation runs. */
export function StacksPage(): ReactElement {
  const common = useTexts();
  const texts = STACKS_TEXTS[common.language];
  const { shape, stacks, last, reshape, attempt } = useTwoStacks();
  const linkTo = usePageLink();
  const row = useRef<HTMLDivElement>(null);
  useFlights(row, last);
  useLanguageKey();

  const menu = <Value extends string | number>(
    label: string,
    values: readonly Value[],
    chosen: Value,
  ) => ({
    label,
    choices: values.map((value) => ({ label: `${value}`, isSelected: value === chosen, value })),
  });
  return (
    <main className={styles.page}>
      <Notices className={styles.wide} />
      <SiteBar current="tryStack" />
      <header className={styles.wide}>
        <h1>{texts.title}</h1>
        <p>{texts.intro}</p>
      </header>
      <div className={`${shared.panel} ${shared.form}`}>
        <div ref={row} className={styles.stacks}>
          {NAMES.map((name) => {
            const { kind, cards, slots, top } = stacks[name];
            return (
              <section key={name} data-name={name} aria-label={texts.stack[name]}>
                <Stack
                  id={name}
                  name={name}
                  cards={cards}
                  lit={last?.card}
                  capacity={slots.length}
                  isOpenBelow={kind === "HandPile"}
                />
                <Slots
                  name={name}
                  {...stacks[name]}
                  label={`${texts.array}: ${texts.describeArray(top, cards.length, slots.length)}`}
                />
                <div className={styles.buttons}>
                  {METHODS.map((method) => (
                    <Button
                      key={method}
                      isPrimary={method === "push"}
                      translate="no"
                      onClick={() => attempt(name, method)}
                    >
                      {method}
                    </Button>
                  ))}
                  <Button onClick={() => attempt(name, "pour")}>
                    {name === "p1" ? `${texts.pour} →` : `← ${texts.pour}`}
                  </Button>
                </div>
              </section>
            );
          })}
          <div
            className={styles.outcome}
            data-part="outcome"
            data-failed={last?.error ? true : undefined}
            role="status"
          >
            {last ? (
              <Outcome key={last.number} {...last} top={stacks[last.stack].cards[0]} />
            ) : (
              <p>{texts.tryOne}</p>
            )}
          </div>
        </div>
        <p className={shared.quiet}>
          <b>{texts.array}.</b> {texts.arrayMeans}{" "}
          {shape.firstKind === "HandPile" && texts.ringMeans}
        </p>
        <div className={styles.shape} data-screen-only>
          <Choices
            menu={menu(texts.capacity, CAPACITIES, shape.capacity)}
            onChange={(capacity) => reshape({ capacity })}
          />
          <Choices
            menu={menu(texts.firstKind, ["Pilha", "HandPile"] as const, shape.firstKind)}
            onChange={(firstKind) => reshape({ firstKind })}
          />
        </div>
        <small data-screen-only>{texts.startsOver}</small>
      </div>
      <section className={`${shared.panel} ${shared.form}`} data-part="last">
        <h2>{texts.chain}</h2>
        <Chain
          kind={last?.operation === "pour" ? shape.firstKind : stacks[last?.stack ?? "p1"].kind}
          ran={last?.code ?? []}
          texts={texts}
        />
        <LinkButton href={linkTo(IN_A_GAME)}>
          <Icon name="inside" />
          {texts.inAGame}
        </LinkButton>
      </section>
    </main>
  );
}
