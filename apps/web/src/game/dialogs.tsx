import type { Action, Side } from "@guerra/core";
import type { ReactElement } from "react";
import { Dialog } from "../shared/Dialog";
import { useWords } from "../shared/InLanguage";
import { RulesList } from "../shared/RulesList";
import type { TableProps } from "./table";

const LISTED: readonly Action[] = [
  "play",
  "autoplay",
  "faster",
  "slower",
  "nextTie",
  "end",
  "stop",
  "quit",
  "back",
  "forward",
  "first",
  "latest",
  "inside",
  "odds",
  "language",
  "help",
];

export function HelpDialog({ snapshot, perform }: TableProps): ReactElement {
  const { labels, words } = useWords();
  const close = () => perform("help");
  return (
    <Dialog title={words.start.howToPlay} onClose={close}>
      <button type="button" className="button dismiss" onClick={close}>
        {words.close}
      </button>
      <RulesList rules={snapshot.setup.rules} />
      <h3>{labels.table.keys}</h3>
      <dl className="keys">
        {LISTED.map((action) => (
          <div key={action}>
            <dt>
              <kbd>{labels.key(action)}</kbd>
            </dt>
            <dd>{labels.actionHelp[action]}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}

/** No comes first, so it has the focus. */
export function StopDialog({ names, perform, side }: TableProps & { side: Side }): ReactElement {
  const { labels } = useWords();
  return (
    <Dialog
      role="alertdialog"
      title={labels.table.askStop(names[side])}
      onClose={() => perform("no")}
    >
      <p>{labels.table.stopMeans}</p>
      <div className="pairs">
        <button type="button" className="button primary" onClick={() => perform("no")}>
          {labels.actions.no}
        </button>
        <button type="button" className="button" onClick={() => perform("yes")}>
          {labels.actions.yes}
        </button>
      </div>
    </Dialog>
  );
}
