import { constants, createReadStream, fstatSync, openSync } from "node:fs";
import { Socket } from "node:net";
import type { Readable } from "node:stream";

const SECONDS = { beforeHint: 2, ofSilence: 10, inAll: 60 };

/** The stream timed out before it ended or reached the size limit. */
export class StillOpenError extends Error {
  readonly seconds: number;

  constructor(seconds: number) {
    super(`Still open after ${seconds} s.`);
    this.seconds = seconds;
  }
}

/**
 * Reads a file, or standard input, up to `most` bytes. It times out, because the program that
 * writes to a pipe may be waiting for a key or may never finish.
 * @param onSlow - Called once if reading takes more than a moment.
 */
export async function readStream(
  path: string | undefined,
  most: number,
  onSlow: () => void,
): Promise<Uint8Array> {
  const stream = path === undefined ? process.stdin : open(path);
  const giveUpAfter = (seconds: number) =>
    setTimeout(() => stream.destroy(new StillOpenError(seconds)), seconds * 1000);
  const silence = giveUpAfter(SECONDS.ofSilence);
  const timers = [
    silence,
    giveUpAfter(SECONDS.inAll),
    setTimeout(onSlow, SECONDS.beforeHint * 1000),
  ];
  const bytes = Buffer.allocUnsafe(most);
  let length = 0;
  try {
    for await (const chunk of stream) {
      length += (chunk as Buffer).copy(bytes, length);
      if (length === most) break;
      silence.refresh();
    }
  } finally {
    for (const timer of timers) clearTimeout(timer);
  }
  return bytes.subarray(0, length);
}

/** Opens a named pipe as a socket, because a blocked file read cannot be cancelled. */
function open(path: string): Readable {
  const fd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  return fstatSync(fd).isFIFO()
    ? new Socket({ fd, writable: false })
    : createReadStream(path, { fd });
}
