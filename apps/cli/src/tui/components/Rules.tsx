import { describeRules, type Setup, type SetupOptions } from "@guerra/core";
import { ranksOf } from "@guerra/core/frontend";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import wrapAnsi from "wrap-ansi";
import { useSize, useTexts } from "./context.js";
import { Paragraph } from "./Paragraph.js";
import { FACE } from "./styles.js";

/** The extra rows needed to draw the ranks as cards instead of text. */
export const RANK_CARD_ROWS = 2;

type RulesInForce = Pick<Setup, "rules"> & Pick<SetupOptions, "deck" | "ranks">;

interface RulesProps extends RulesInForce {
  /** Whether the order of the ranks is drawn as small cards. */
  hasCards?: boolean;
}

/** Lists the rules, one to a row. This box is the one that shrinks when the screen is too short. */
export function Rules({ rules, deck, ranks: kept, hasCards = false }: RulesProps): ReactElement {
  const lines = describeRules(rules, { ...useTexts(), deck, ranks: kept });
  const ranks = ranksOf(rules.ace, deck, kept);
  return (
    <Box flexDirection="column" overflowY="hidden">
      {lines.map((line) => {
        const ranksAt = hasCards ? line.indexOf(ranks.join(" ")) : -1;
        return (
          <Box key={line} flexShrink={0} alignItems="center">
            <Paragraph>{ranksAt < 0 ? line : line.slice(0, ranksAt)}</Paragraph>
            {ranksAt >= 0 && ranks.map((rank) => <RankCard key={rank} rank={rank} />)}
          </Box>
        );
      })}
    </Box>
  );
}

/** How many rows the rules take as text, once long ones have wrapped. */
export function useRuleRows({ rules, deck, ranks }: RulesInForce): number {
  const text = describeRules(rules, { ...useTexts(), deck, ranks }).join("\n");
  return wrapAnsi(text, useSize().columns).split("\n").length;
}

function RankCard({ rank }: { rank: string }): ReactElement {
  return (
    <Box borderStyle="round">
      <Text bold color={FACE.black} backgroundColor={FACE.paper}>
        {rank.padEnd(2)}
      </Text>
    </Box>
  );
}
