import { describeInvitation, type InvitationScreen as Screen } from "@guerra/core/frontend";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { hintFor } from "../../i18n/texts.js";
import { useTexts } from "../components/context.js";
import { Keys } from "../components/Keys.js";
import { Page } from "../components/Page.js";
import { Paragraph } from "../components/Paragraph.js";

interface InvitationScreenProps {
  screen: Screen;
  warning: string | undefined;
}

/** A saved invitation that is still waiting, or a seat that has moved to another window. */
export function InvitationScreen({ screen, warning }: InvitationScreenProps): ReactElement {
  const texts = useTexts();
  const { title, status } = describeInvitation(screen, texts.language);
  const footer = <Keys hints={[["Esc", texts.startKeys.back], hintFor("quit", texts)]} />;
  return (
    <Page subtitle={title} warning={warning} footer={footer}>
      <Box flexDirection="column" rowGap={1} paddingTop={1}>
        {screen.link && <Text>{`${texts.sendLink}\n${screen.link}`}</Text>}
        <Paragraph bold>{status}</Paragraph>
      </Box>
    </Page>
  );
}
