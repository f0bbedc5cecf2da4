import { expect, test, vi } from "vitest";
import { guardOf } from "./guard.ts";

// The guard only judges: no test here opens a connection or asks a name server.
const PUBLIC = "94.200.0.10";
const TARGET = "https://erp.example.ae/callbacks";
const judge = (url, addresses = [PUBLIC], allowLoopback = false) =>
  guardOf(async () => addresses, { allowLoopback })(url);

test.each([TARGET, "https://ERP.example.ae:443", "https://erp.example.ae./a@b", "https://مثال.امارات/فواتير"])(
  "%s is pinned to its public address",
  async (url) => expect(await judge(url)).toMatchObject({ kind: "pinned", address: PUBLIC }),
);

test.each([
  [
    "absolute URL",
    ["", "erp.example.ae", "https:erp.example.ae", "https:///erp.example.ae", "https://[", "https://a.ae:99999"],
  ],
  ["https://", ["http://erp.example.ae/", "ftp://erp.example.ae/", "http://127.0.0.1:9000/"]],
  ["port 443", ["https://erp.example.ae:8443/", "https://erp.example.ae:80/"]],
  ["credentials", ["https://user:word@erp.example.ae/", "https://user@erp.example.ae/", "https://@erp.example.ae/"]],
  ["query string", [`${TARGET}?a=1`, `${TARGET}?`]],
  ["fragment", [`${TARGET}#a`, `${TARGET}#`]],
  [
    "IP address",
    [
      `https://${PUBLIC}/`,
      "https://[::1]/",
      "https://2130706433/",
      "https://0x7f.1/",
      "https://127.0.0.1./",
      "https://①②⑦.0.0.1/",
    ],
  ],
  [
    "internal or local",
    [
      "https://localhost/",
      "https://LOCALHOST./",
      "https://erp/",
      "https://a.localhost/",
      "https://erp.local/",
      "https://db.internal/",
    ],
  ],
  [
    "valid DNS name",
    ["https://a..ae/", "https://localhost../", "https://*.example.ae/", `https://${"a".repeat(64)}.ae/`],
  ],
  [
    "control characters",
    [` ${TARGET}`, `${TARGET}\0`, "https://erp.exa\nmple.ae/", "https://erp.example.ae\\.other.ae/", `${TARGET}\ud800`],
  ],
  ["2048 characters", [`${TARGET}/${"a".repeat(2048)}`]],
])("a refusal for its text says '%s', and DNS is not asked", async (reason, urls) => {
  const resolve = vi.fn();
  for (const url of urls) {
    expect(await guardOf(resolve, { allowLoopback: false })(url), url).toEqual({
      kind: "refused",
      reason: expect.stringContaining(reason),
    });
  }
  expect(resolve).not.toHaveBeenCalled();
});

test.each([
  ["0.0.0.0", "0.255.255.255", ["1.0.0.0"]],
  ["10.0.0.0", "10.255.255.255", ["9.255.255.255", "11.0.0.0"]],
  ["100.64.0.0", "100.127.255.255", ["100.63.255.255", "100.128.0.0"]],
  ["127.0.0.0", "127.255.255.255", ["126.255.255.255", "128.0.0.0"]],
  ["168.63.129.16", "168.63.129.16", ["168.63.129.15", "168.63.129.17"]],
  ["169.254.0.0", "169.254.255.255", ["169.253.255.255", "169.255.0.0"]],
  ["172.16.0.0", "172.31.255.255", ["172.15.255.255", "172.32.0.0"]],
  ["192.0.0.0", "192.0.0.255", ["191.255.255.255", "192.0.1.0"]],
  ["192.0.2.0", "192.0.2.255", ["192.0.1.255", "192.0.3.0"]],
  ["192.31.196.0", "192.31.196.255", ["192.31.195.255", "192.31.197.0"]],
  ["192.52.193.0", "192.52.193.255", ["192.52.192.255", "192.52.194.0"]],
  ["192.88.99.0", "192.88.99.255", ["192.88.98.255", "192.88.100.0"]],
  ["192.168.0.0", "192.168.255.255", ["192.167.255.255", "192.169.0.0"]],
  ["192.175.48.0", "192.175.48.255", ["192.175.47.255", "192.175.49.0"]],
  ["198.18.0.0", "198.19.255.255", ["198.17.255.255", "198.20.0.0"]],
  ["198.51.100.0", "198.51.100.255", ["198.51.99.255", "198.51.101.0"]],
  ["203.0.113.0", "203.0.113.255", ["203.0.112.255", "203.0.114.0"]],
  ["224.0.0.0", "239.255.255.255", ["223.255.255.255"]],
  ["240.0.0.0", "255.255.255.255", []],
])("answers from %s to %s are refused, and their neighbours are not", async (first, last, neighbours) => {
  for (const address of [first, last]) expect((await judge(TARGET, [address])).kind).toBe("refused");
  for (const address of neighbours) expect((await judge(TARGET, [address])).kind).toBe("pinned");
});

test.each(["10.0.0.1", "::1", "::ffff:10.0.0.1", "010.0.0.1"])(
  "one answer of %s among public ones refuses the target",
  async (address) => {
    const verdict = await judge(TARGET, [PUBLIC, address, PUBLIC]);
    expect(verdict.kind).toBe("refused");
    expect(verdict.reason).not.toContain(address);
  },
);

test("a name that DNS cannot resolve is unresolved, not refused", async () => {
  const failing = guardOf(() => Promise.reject(new Error("ETIMEOUT")), { allowLoopback: false });
  expect([(await failing(TARGET)).kind, (await judge(TARGET, [])).kind]).toEqual(["unresolved", "unresolved"]);
});

test("allowing loopback admits http://127.0.0.1:<port> and nothing else", async () => {
  expect(await judge("http://127.0.0.1:9000/hook", [], true)).toMatchObject({ kind: "pinned", address: "127.0.0.1" });
  for (const url of [
    "http://localhost:9000/",
    "http://127.0.0.2:9000/",
    "http://127.0.0.1/",
    "https://127.0.0.1:9000/",
    "http://127.0.0.1:9000/?a",
    "http://127.0.0.1:1@a.ae/",
    TARGET,
  ]) {
    expect((await judge(url, ["127.0.0.1"], true)).kind, url).toBe("refused");
  }
});
