import { expect, test } from "vitest";
import { listAddresses } from "../src/network.js";

test("the Wi-Fi's address comes before Docker's, and loopback and IPv6 are left out", () => {
  const v4 = (address, internal = false) => ({ address, family: "IPv4", internal });
  const interfaces = {
    lo: [v4("127.0.0.1", true)],
    docker0: [v4("172.17.0.1")],
    wlan0: [{ address: "fe80::1", family: "IPv6", internal: false }, v4("192.168.0.7")],
  };
  expect(listAddresses(interfaces)).toEqual(["192.168.0.7", "172.17.0.1"]);
});
