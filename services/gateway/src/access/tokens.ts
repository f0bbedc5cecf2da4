import { Unavailable } from "@falaj/platform";
import { createRemoteJWKSet, errors, type JWTVerifyGetKey, jwtVerify } from "jose";
import { LRUCache } from "lru-cache";
import { type Principal, principalOf } from "./principal.ts";

/** Gives nothing for a bad token, and rejects with `Unavailable` when it cannot tell. */
export type VerifyToken = (token: string) => Promise<Principal | undefined>;

const REFRESH_KEYS_MS = 300_000;

export function tokenVerifier({
  issuer,
  realmUrl,
  audience,
}: {
  issuer: string;
  realmUrl?: string;
  audience: string;
}): VerifyToken {
  const keyFor = signingKeys(new URL(`${realmUrl ?? issuer}/protocol/openid-connect/certs`));
  // A client sends the same token for minutes, and checking its signature costs as much as validating an invoice.
  const verified = new LRUCache<string, { principal: Principal; expiresAt: number }>({ max: 10_000, ttl: 60_000 });

  return async (token) => {
    const known = verified.get(token);
    if (known && known.expiresAt > Date.now()) return known.principal;
    try {
      const { payload } = await jwtVerify(token, keyFor, {
        algorithms: ["RS256"],
        issuer,
        audience,
        requiredClaims: ["exp"],
      });
      const principal = principalOf(payload);
      verified.set(token, { principal, expiresAt: (payload.exp ?? 0) * 1000 });
      return principal;
    } catch (error) {
      if (error instanceof Unavailable) throw error;
      return undefined;
    }
  };
}

/** Known keys outlast an outage of the provider. An unknown one makes it be asked again, at most once a second. */
function signingKeys(url: URL): JWTVerifyGetKey {
  const keys = createRemoteJWKSet(url, { cacheMaxAge: Number.POSITIVE_INFINITY, cooldownDuration: 1000 });
  let refreshedAt = Date.now();
  return async (header, token) => {
    if (Date.now() - refreshedAt > REFRESH_KEYS_MS) {
      refreshedAt = Date.now();
      keys.reload().catch(() => {});
    }
    try {
      return await keys(header, token);
    } catch (cause) {
      if (cause instanceof errors.JWKSNoMatchingKey || cause instanceof errors.JWKSMultipleMatchingKeys) throw cause;
      throw new Unavailable("The identity provider's keys cannot be fetched.", { cause });
    }
  };
}
