import type { Connect } from "@guerra/core/frontend";
import { useEffect, useState } from "react";
import { IS_ONE_FILE, pathTo } from "./paths";

/** Our server answers true, and a static host serves the file, which says false. Null if neither. */
async function askForRelay(): Promise<boolean | null> {
  if (IS_ONE_FILE) return false;
  if (!navigator.onLine) return null;
  const answer = fetch(pathTo("relay.json"), { cache: "no-store" });
  return answer.then((response) => response.json()).catch(() => null);
}

export const connect: Connect = async (site, secret) => {
  if ((await askForRelay()) === false) throw new Error("This site has no relay.");
  const { io } = await import("socket.io-client");
  const { origin, pathname } = new URL("socket.io/", site);
  return io(origin, { path: pathname, auth: { secret }, transports: ["websocket"], timeout: 5000 });
};

/** Whether a relay answers at this site. It is false until one has. */
export function useHasRelay(): boolean {
  const [hasRelay, setHasRelay] = useState(false);
  useEffect(() => void askForRelay().then((answer) => setHasRelay(answer === true)), []);
  return hasRelay;
}
