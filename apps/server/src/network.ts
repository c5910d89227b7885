import type { networkInterfaces } from "node:os";

/** Home and school networks come first. Docker and most VPNs use the others. */
const LIKELY_FIRST = ["192.168.", "10.", ""];

/** Lists the IPv4 addresses that another device might reach, most likely first. */
export function listAddresses(interfaces: ReturnType<typeof networkInterfaces>): string[] {
  const rank = (address: string) => LIKELY_FIRST.findIndex((start) => address.startsWith(start));
  return Object.values(interfaces)
    .flatMap((list) => list ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address)
    .sort((one, other) => rank(one) - rank(other));
}
