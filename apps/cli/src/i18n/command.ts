/**
 * What this player types to run the game, for every hint that names a command. Someone who plays from
 * a clone has no `guerra`, so the launcher behind `npm start` says what they typed.
 */
export const COMMAND: string = process.env.GUERRA_COMMAND || "guerra";
