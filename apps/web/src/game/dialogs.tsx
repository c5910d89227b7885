import type { Side } from "@guerra/core";
import { actionsIn } from "@guerra/core/frontend";
import type { ReactElement } from "react";
import { useTexts } from "../i18n/texts";
import { Dialog } from "../ui/Dialog";
import { RulesList } from "../ui/RulesList";
import type { TableProps } from "./table";

const LISTED = actionsIn("play", "speed", "skip", "result", "timeline", "panel", "app");

export function HelpDialog({ snapshot, perform }: TableProps): ReactElement {
  const texts = useTexts();
  return (
    <Dialog title={texts.start.howToPlay} onClose={() => perform("help", "Escape")}>
      <button type="button" className="button dismiss" onClick={(event) => perform("help", event)}>
        {texts.close}
      </button>
      <RulesList rules={snapshot.setup.rules} />
      <h3>{texts.table.keys}</h3>
      <dl className="keys">
        {LISTED.map((action) => (
          <div key={action}>
            <dt>
              <kbd>{texts.key(action)}</kbd>
            </dt>
            <dd>{texts.actionHelp[action]}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}

/** No comes first, so it has the focus. */
export function StopDialog({ names, perform, side }: TableProps & { side: Side }): ReactElement {
  const texts = useTexts();
  return (
    <Dialog
      role="alertdialog"
      title={texts.table.askStop(names[side])}
      onClose={() => perform("no", "Escape")}
    >
      <p>{texts.table.stopMeans}</p>
      <div className="pairs">
        <button type="button" className="button primary" onClick={(event) => perform("no", event)}>
          {texts.actions.no}
        </button>
        <button type="button" className="button" onClick={(event) => perform("yes", event)}>
          {texts.actions.yes}
        </button>
      </div>
    </Dialog>
  );
}
