import type { Player, Side, View } from "@guerra/core";
import { computerMood, type Mood, type WhoWonState } from "@guerra/core/frontend";
import { Text } from "ink";
import type { ReactElement } from "react";
import { useTexts } from "./context.js";
import { STYLES } from "./styles.js";

/**
 * The faces are ASCII and equally wide, so they work on any terminal and never shift the layout.
 */
export const FACES: Record<Mood, string> = {
  waiting: "(o.o)",
  pleased: "(^o^)",
  annoyed: "(>_<)",
  tense: "(O_O)",
  gracious: "(^_^)",
};

interface NameProps {
  side: Side;
  player: Player;
  view: View;
  quiz?: WhoWonState;
  /** The name's maximum width, in columns. */
  room: number;
}

/** A player's name in their colour. The computer has its face beside it. */
export function Name({ side, player, view, quiz, room }: NameProps): ReactElement {
  const { names } = useTexts(room);
  return (
    <Text {...STYLES[side]}>
      {player.kind === "computer" && `${FACES[computerMood(view, side, quiz)]} `}
      {names[side]}
    </Text>
  );
}
