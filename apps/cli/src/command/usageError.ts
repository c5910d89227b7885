/** A bad flag or file, already worded for the player. It ends the command with status 2. */
export class UsageError extends Error {}
