/** A GET, or with `request` a POST. It throws on failure, and must limit its own time and size. */
export type Download = (url: URL, request?: { type: string; body: Uint8Array }) => Promise<Uint8Array>;

/** What a verified OCSP response or CRL says about one certificate. */
export interface RevocationAnswer {
  readonly revoked: boolean;
  readonly thisUpdate: Date;
  readonly nextUpdate: Date | undefined;
}

const CLOCK_SKEW_MS = 5 * 60_000;
const LIFE_WITHOUT_NEXT_UPDATE_MS = 10 * 60_000;

/** When the answer stops being current. Throws if it is not current now. */
export function currentUntil({ thisUpdate, nextUpdate }: RevocationAnswer, now: number): number {
  const until = nextUpdate?.getTime() ?? thisUpdate.getTime() + LIFE_WITHOUT_NEXT_UPDATE_MS;
  if (thisUpdate.getTime() > now + CLOCK_SKEW_MS) throw new Error("the answer is dated in the future");
  if (now < until) return until;
  throw new Error("the answer is out of date");
}
