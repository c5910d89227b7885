import type { ReactElement } from "react";
import { useTexts } from "../i18n/texts";
import { Card } from "../ui/cards/Card";
import styles from "./Hero.module.css";

const FANNED = ["10C", "JD", "QS", "KH", "AS"] as const;

export function Hero(): ReactElement {
  return (
    <header className={styles.hero}>
      <div className={styles.cards} aria-hidden="true">
        {FANNED.map((card, index) => (
          <Card key={card} card={card} faceUp style={{ rotate: `${(index - 2) * 13}deg` }} />
        ))}
      </div>
      <div>
        <h1 translate="no" tabIndex={-1}>
          Guerra
        </h1>
        <p>{useTexts().tagline}</p>
      </div>
    </header>
  );
}
