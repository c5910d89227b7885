import type { Excerpt, StackState } from "@guerra/core/frontend";
import type { ReactElement } from "react";
import { Code } from "../ui/stacks/Code";
import styles from "./Chain.module.css";
import type { StacksTexts } from "./texts";

const CHAINS = {
  Pilha: ["Pilha", "Lista"],
  HandPile: ["HandPile", "PilhaCarta", "Pilha", "Lista"],
} as const;

interface ChainProps {
  kind: StackState["kind"];
  ran: readonly Excerpt[];
  texts: StacksTexts;
}

/** Shows a class and its base classes, each with its methods that just ran. */
export function Chain({ kind, ran, texts }: ChainProps): ReactElement {
  return (
    <ol className={styles.chain} data-part="chain">
      {CHAINS[kind].map((name) => {
        const own = ran.filter(({ method }) => method.startsWith(`${name}.`));
        return (
          <li key={name} data-lit={own.length > 0 || undefined}>
            <p>
              <b translate="no">{name}</b> {texts.classes[name]}
            </p>
            {own.map((excerpt) => (
              <Code key={excerpt.method} {...excerpt} />
            ))}
          </li>
        );
      })}
    </ol>
  );
}
