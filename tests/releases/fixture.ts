/** The fixtures' signing keys are encrypted with this, in plain sight. It protects nothing else. */
export const fixtureSettings = { FALAJ_ENCRYPTION_KEY: "test-only-key-of-the-release-fixtures-0123456789" };

/** What the release that wrote a fixture answered for the tenant `demo`. */
export interface Recorded {
  readonly documents: { integrationId: string; sha256: string; invoice: unknown; legs: Record<string, string> }[];
  readonly auditHead: { sequence: number; hash: string };
}
