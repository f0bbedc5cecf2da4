import type { Scanner } from "./scanner.ts";

/** In two halves, so that no scanner takes this file for the test file. */
export const EICAR = ["X5O!P%@AP[4\\PZX54(P^)7CC)7}$EICAR", "STANDARD-ANTIVIRUS-TEST-FILE!$H+H*"].join("-");

/** How programs begin, in hex. A text may begin with "MZ" too, but has no control character so soon after. */
const EXECUTABLES: readonly [signature: string, opening: RegExp][] = [
  ["Executable.Windows", /^4d5a(..)*?0[0-8]/],
  ["Executable.ELF", /^7f454c46/],
  ["Executable.MachO", /^(feedfac[ef]|c[ef]faedfe|cafebabe)/],
  ["Executable.Script", /^2321(20)?2f/],
];

/** For local mode without clamd. It knows the EICAR test string and executables, and no real malware. */
export const basicScanner: Scanner = {
  name: "basic",
  async scan(bytes) {
    const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    const opening = file.toString("hex", 0, 64);
    const signature = file.includes(EICAR)
      ? "Eicar-Test-Signature"
      : EXECUTABLES.find(([, form]) => form.test(opening))?.[0];
    return signature ? { kind: "infected", signature } : { kind: "clean" };
  },
};
