/** With `AlertExceedsMax`, clamd reports a file that it could not scan to its end as a find of this name. */
export const BEYOND_LIMITS = "Heuristics.Limits.Exceeded";

/** The last two are neither a pass nor a rejection: the caller is asked to try again. */
export type Verdict =
  | { readonly kind: "clean" }
  | { readonly kind: "infected"; readonly signature: string }
  | { readonly kind: "beyond-limits"; readonly signature: string }
  | { readonly kind: "unavailable"; readonly reason: string };

export interface Scanner {
  /** Shown by `GET /info`. */
  readonly name: string;
  /** Never rejects: a scanner that cannot answer says `unavailable`. */
  scan(bytes: Uint8Array): Promise<Verdict>;
}
