import type { Controls } from "@guerra/core";
import type { ReactElement } from "react";
import { useFrame } from "../parts/frame.js";
import { Page } from "../parts/Page.js";
import type { Line } from "../parts/spans.js";
import type { Session } from "../session.js";
import { drawEnd } from "./end.js";
import { drawFooter } from "./footer.js";
import { drawHelp } from "./help.js";
import { drawInside } from "./inside.js";
import { drawTable } from "./table.js";

export function GameScreen({
  controls,
  session,
}: {
  controls: Controls;
  session: Session;
}): ReactElement {
  const frame = useFrame();
  const { rulesName, table } = frame.labels;
  const snapshot = controls.getSnapshot();
  const { setup, score, showing, summary } = snapshot;

  function body(rows: number): Line[] {
    if (showing.help) return drawHelp(snapshot, frame);
    if (showing.inside) return drawInside(snapshot, rows, frame);
    if (summary) return drawEnd(controls.match, session.replayCommand(setup), rows, frame);
    return drawTable(snapshot, rows, frame);
  }
  return (
    <Page
      subtitle={`${frame.labels.form.rules}: ${rulesName(setup.rules)}`}
      corner={[[`${table.deal(setup)} · `, "quiet"], [table.score(score)]]}
      body={body}
      footer={drawFooter(snapshot, session.leansToYes, frame)}
    />
  );
}
