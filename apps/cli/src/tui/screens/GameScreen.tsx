import {
  describeOdds,
  describeQuestion,
  describeScore,
  type TableScreen,
  type TableSnapshot,
} from "@guerra/core/frontend";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { type Launch, replayHint } from "../../platform/launch.js";
import { Board } from "../components/Board.js";
import { useSize, useTexts } from "../components/context.js";
import { EndPanel } from "../components/EndPanel.js";
import { Help } from "../components/Help.js";
import { Inside } from "../components/Inside.js";
import { Log } from "../components/Log.js";
import { Page } from "../components/Page.js";
import { Question } from "../components/Question.js";
import { STYLES } from "../components/styles.js";
import { Footer } from "./Footer.js";
import type { Focus } from "./focus.js";

interface GameScreenProps {
  launch: Launch;
  screen: TableScreen;
  focus: Focus;
  warning: string | undefined;
  asksWhoWon: boolean;
}

export function GameScreen({
  launch,
  screen,
  focus,
  warning,
  asksWhoWon,
}: GameScreenProps): ReactElement {
  const texts = useTexts();
  const { table: snapshot, id } = screen;
  const { setup, showing, summary, remote } = snapshot;
  const question = describeQuestion(snapshot, texts);

  const deck = setup.deck ? `, ${texts.table.cards(setup.deck, setup.ranks)}` : "";
  const subtitle = `${texts.form.rules}: ${texts.rulesName(setup.rules)}${deck}`;
  const deal = `${texts.table.deal(setup)} · `;
  const { score } = describeScore(snapshot, texts);
  const hasRoomForDeal = `GUERRA · ${subtitle} ${deal}${score}`.length <= useSize().columns;

  function body(): ReactElement {
    if (showing.help) return <Help table={snapshot} asksWhoWon={asksWhoWon} />;
    if (showing.inside) return <Inside snapshot={snapshot} />;
    if (summary) return <EndPanel {...screen} replayHint={replayHint(launch, { setup, id })} />;
    return (
      <Box flexDirection="column" flexGrow={1} rowGap={1} paddingBottom={1}>
        <Board snapshot={snapshot} />
        {showing.odds && <Odds snapshot={snapshot} />}
        <Log snapshot={snapshot} />
      </Box>
    );
  }
  return (
    <Page
      subtitle={subtitle}
      corner={
        <Text>
          {hasRoomForDeal && <Text {...STYLES.quiet}>{deal}</Text>}
          {score}
        </Text>
      }
      warning={warning}
      footer={
        question ? (
          <Question
            {...question}
            agreed={remote ? null : snapshot.agreed}
            isOnYes={focus.isOnYes}
          />
        ) : (
          <Footer snapshot={snapshot} />
        )
      }
    >
      {body()}
    </Page>
  );
}

function Odds({ snapshot }: { snapshot: TableSnapshot }): ReactElement {
  const texts = useTexts(useSize().columns / 2 - 26);
  return (
    <Box flexDirection="column" alignItems="center" flexShrink={0}>
      <Text bold>{describeOdds(snapshot, texts)}</Text>
      <Text {...STYLES.quiet}>{texts.table.oddsMean}</Text>
    </Box>
  );
}
