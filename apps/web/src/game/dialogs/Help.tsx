import { actionsIn, isOffered } from "@guerra/core/frontend";
import type { ReactElement } from "react";
import { useTexts } from "../../i18n/texts";
import { Dialog } from "../../ui/Dialog";
import { RulesList } from "../../ui/RulesList";
import type { TableProps } from "../parts/table";
import styles from "./Help.module.css";

const LISTED = actionsIn(
  "play",
  "turn",
  "guess",
  "speed",
  "skip",
  "question",
  "timeline",
  "move",
  "panel",
  "result",
  "app",
);

export default function Help({ snapshot, perform }: TableProps): ReactElement {
  const { setup } = snapshot;
  const texts = useTexts();
  return (
    <Dialog title={texts.start.howToPlay} isWide onClose={() => perform("help", "Escape")}>
      <div translate="yes">
        <RulesList {...setup} />
      </div>
      <h3 className={styles.title}>{texts.table.keys}</h3>
      <dl className={styles.keys}>
        {LISTED.filter((action) => isOffered(action, snapshot)).map((action) => (
          <div key={action}>
            <dt>
              <kbd>{texts.key(action)}</kbd>
            </dt>
            <dd translate="yes">{texts.actionHelp[action]}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
