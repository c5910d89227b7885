import type { TableScreen } from "@guerra/core/frontend";
import type { ReactElement } from "react";
import { useFrame } from "../components/frame.js";
import { Page } from "../components/Page.js";
import type { Line } from "../components/spans.js";
import { drawEnd } from "./end.js";
import type { Focus } from "./focus.js";
import { drawFooter } from "./footer.js";
import { drawHelp } from "./help.js";
import { drawInside } from "./inside.js";
import { drawTable } from "./table.js";

interface GameScreenProps {
  screen: TableScreen;
  focus: Focus;
  replayCommand: string;
}

export function GameScreen({ screen, focus, replayCommand }: GameScreenProps): ReactElement {
  const frame = useFrame();
  const { rulesName, table } = frame.texts;
  const snapshot = screen.table;
  const { setup, score, showing, summary } = snapshot;

  function body(rows: number): Line[] {
    if (showing.help) return drawHelp(snapshot, frame);
    if (showing.inside) return drawInside(snapshot, rows, frame);
    if (summary) return drawEnd(screen.match, replayCommand, rows, frame);
    return drawTable(snapshot, rows, frame);
  }
  return (
    <Page
      subtitle={`${frame.texts.form.rules}: ${rulesName(setup.rules)}`}
      corner={[[`${table.deal(setup)} · `, "quiet"], [table.score(score)]]}
      body={body}
      footer={drawFooter(snapshot, focus.isOnYes, frame)}
    />
  );
}
