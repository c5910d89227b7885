import type { Action, Match } from "@guerra/core";
import { actionsIn } from "@guerra/core/frontend";
import type { ReactElement } from "react";
import { useTexts } from "../../i18n/texts";
import { IS_ONE_FILE } from "../../platform/paths";
import { usePageLink } from "../../platform/usePageLink";
import { ToolLink } from "../../ui/Button";
import { Delayed } from "../parts/Delayed";
import { Tool } from "../parts/Tool";
import type { TableProps } from "../parts/table";
import styles from "./StudyBar.module.css";
import { Timeline } from "./Timeline";

/** Stop and Help are left out because the menu already has them. */
const TOOLS = actionsIn("skip", "panel").filter((action) => action !== "stop" && action !== "help");

/** What the Study view adds to the table: the timeline, the skips, the stacks and the odds. */
export default function StudyBar({
  displayed,
  match,
  ...table
}: TableProps & { displayed: TableProps["snapshot"]; match: Match }): ReactElement {
  const texts = useTexts();
  const linkTo = usePageLink();
  const { open } = table.snapshot;
  const showing: { [Name in Action]?: boolean } = table.snapshot.showing;
  return (
    <div className={styles.bar}>
      <Delayed part="timeline" snapshot={displayed}>
        <Timeline {...table} snapshot={displayed} match={match} />
      </Delayed>
      <div className={styles.tools}>
        {TOOLS.map((action) => (
          <Tool
            key={action}
            action={action}
            isEnabled={open[action]}
            isOn={showing[action]}
            perform={table.perform}
          />
        ))}
        {!IS_ONE_FILE && (
          <ToolLink icon="stacks" href={linkTo("stacks/")}>
            {texts.start.tryStack}
          </ToolLink>
        )}
      </div>
    </div>
  );
}
