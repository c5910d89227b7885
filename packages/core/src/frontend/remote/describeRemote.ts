import { opponentOf } from "../../game/sides.js";
import { nameOf } from "../../match/players.js";
import type { Language } from "../../text/languages.js";
import { resolveTextOptions, type TextOptions } from "../../text/textOptions.js";
import type { InvitationScreen, TableSnapshot } from "../snapshot.js";
import { frontendTextsFor } from "../texts/index.js";

const THIS_COMPUTER = /^\w+:\/\/(localhost|127\.[\d.]+|\[::1\])[:/]/;

/** The words of the screen that comes before a game between two devices. */
export interface InvitationTexts {
  /** "Invite a friend", or "Ana invites you to play". */
  readonly title: string;
  /** What is being waited for, or why the game cannot go on. Null while a guest can join. */
  readonly status: string | null;
  /** Says that the link works only on this computer, or is the player's own. Otherwise null. */
  readonly warning: string | null;
}

/** Puts an invitation into words, for its host or its guest. */
export function describeInvitation(
  { side, status, link, game, canJoin, isOwnLink }: InvitationScreen,
  language: Language,
): InvitationTexts {
  const texts = frontendTextsFor(language).invitation;
  const isWell = status === "connecting" || status === "present";
  const waiting = link ? texts.waiting : texts.status.connecting;
  const invites = game ? texts.from(nameOf(game.players.A)) : texts.untitled;
  const onlyHere = link && THIS_COMPUTER.test(link) ? texts.onlyHere : null;
  return {
    title: side === "A" && game ? texts.invite : invites,
    status: isWell ? (canJoin ? null : waiting) : texts.status[status],
    warning: canJoin && isOwnLink ? texts.ownLink : onlyHere,
  };
}

/** One line on the other device's player: whether they are away, or what they want. Otherwise null. */
export function describeRemote(
  { remote, asking, summary }: Pick<TableSnapshot, "remote" | "asking" | "summary">,
  options: TextOptions = {},
): string | null {
  if (!remote) return null;
  const { language, who } = resolveTextOptions(options);
  const texts = frontendTextsFor(language).remote;
  const { side, status, notes, wasRefused } = remote;
  const other = opponentOf(side);
  const { name } = who[other];
  if (status === "offline" || status === "outdated") return texts[status];
  if (status === "away") return texts.away(name);
  if (asking === other) return texts.askedToStop(name);
  if (notes[side].again) return texts.waitingFor(name);
  if (notes[other].again) return texts.wantsRematch(name);
  return wasRefused && !summary ? texts.refused(name) : null;
}
