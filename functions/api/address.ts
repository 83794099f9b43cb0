import { createHash, timingSafeEqual } from "node:crypto";
import { isIPv6 } from "node:net";
import type { HttpRequest } from "./http.ts";

function isSecret(given: string | undefined, secret: string | undefined): boolean {
  const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
  return !!given && !!secret && timingSafeEqual(digest(given), digest(secret));
}

/** One subscriber has a whole /64, and can send from any address in it. */
function networkOf(address: string): string {
  if (!isIPv6(address) || address.includes(".")) return address;
  const [head = [], tail = []] = address.split("::").map((part) => part.split(":").filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill("0"), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16))
    .join(":");
}

/** Anyone can write a header, so CloudFront's counts only beside the secret that CloudFront alone sends. */
export function clientAddress({ headers, sourceIp }: HttpRequest, originSecret: string | undefined): string | null {
  const viewer = isSecret(headers["x-origin-secret"], originSecret) ? headers["cloudfront-viewer-address"] : undefined;
  // The port follows the last colon.
  const address = viewer?.slice(0, viewer.lastIndexOf(":")).replace(/[[\]]/g, "") ?? sourceIp;
  return address ? networkOf(address) : null;
}
