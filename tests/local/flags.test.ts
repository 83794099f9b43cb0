import { resolve } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { readFlags } from "../../infra/local/flags.ts";
import { invitation, networkUrls } from "../../infra/local/invitation.ts";

test("flags become options: a path is from where it was typed, and what adds can be repeated", () => {
  vi.stubEnv("INIT_CWD", "club");
  const args = "--port 80 --no-uploads --site-name 7 --add-lists a --add-lists=b --trusted-proxy ::1".split(" ");
  expect(readFlags(args)).toEqual({
    port: 80,
    uploads: false,
    siteName: "7",
    addLists: [resolve("club/a"), resolve("club/b")],
    trustedProxy: "::1",
  });
});

test.each([
  ["--siteName=Club", "There is no option --siteName. Did you mean --site-name?"],
  ["--add-list=a", "Did you mean --add-lists?"],
  ["--uploads", "Did you mean --no-uploads?"],
  ["--colour", "There is no option --colour. --help lists them."],
  ["--web-acl-arn=a", "--web-acl-arn is for AWS only: npx cdk deploy -c webAclArn=…"],
  ["--port=65536", "--port must be a number from 0 to 65535, not 65536."],
  ["--trusted-proxy=localhost", "--trusted-proxy must be an IP address"],
  ["--site-name=a\nb", "--site-name must be one line"],
  ["--add-songs=", "--add-songs needs a value."],
])("%j is refused", (flag, message) => {
  expect(() => readFlags([flag])).toThrow(message);
});

describe("the address for phones", () => {
  const v4 = (address, internal = false) => ({ family: "IPv4", address, internal });
  const laptop = {
    lo: [v4("127.0.0.1", true)],
    docker0: [v4("172.17.0.1")],
    eth0: [v4("169.254.3.4")],
    wlan0: [{ family: "IPv6", address: "fe80::1", internal: false }, v4("192.168.1.20")],
  };

  test.each([
    ["http://0.0.0.0:4000", ["http://192.168.1.20:4000", "http://172.17.0.1:4000"]],
    ["http://[::]:80", ["http://192.168.1.20", "http://172.17.0.1"]],
    ["http://192.168.1.20:4000", ["http://192.168.1.20:4000"]],
    ["http://127.0.0.1:4000", []],
    ["http://[::1]:4000", []],
  ])("of %s is %j", (url, expected) => {
    expect(networkUrls(url, laptop)).toEqual(expected);
  });

  test("comes with a QR code, and only on a network", () => {
    expect(invitation("Club", "http://192.168.1.20:4000").join("\n")).toMatch(/^Club is at http:\/\/192.*█/s);
    expect(invitation("Club", "http://127.0.0.1:4000")).toEqual(["Club is at http://127.0.0.1:4000"]);
  });
});
