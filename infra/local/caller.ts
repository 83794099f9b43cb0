import type { IncomingMessage } from "node:http";
import { BlockList, type IPVersion, isIP, isIPv6 } from "node:net";

export type CallerOf = (request: IncomingMessage) => string;

const versionOf = (address: string): IPVersion => (isIPv6(address) ? "ipv6" : "ipv4");

/** A socket that listens on both versions gives an IPv4 caller as `::ffff:1.2.3.4`. */
const unmapped = (address: string): string => address.replace(/^::ffff:(?=\d+\.)/i, "");

/** Anyone can send X-Forwarded-For, so only its last entry counts, and only when the trusted proxy added it. */
export function callerBehind(trustedProxy: string | undefined): CallerOf {
  const proxies = new BlockList();
  if (trustedProxy) proxies.addAddress(trustedProxy, versionOf(trustedProxy));
  return ({ socket, headers }) => {
    const peer = unmapped(socket.remoteAddress ?? "");
    if (!trustedProxy || !proxies.check(peer, versionOf(peer))) return peer;
    const forwarded = String(headers["x-forwarded-for"]).split(",").at(-1)?.trim() ?? "";
    return isIP(forwarded) ? unmapped(forwarded) : peer;
  };
}
