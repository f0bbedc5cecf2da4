import type { BodyOf, ErrorBody, ParamsOf, ResponseOf, Route } from "@falaj/contracts";
import type { Violation } from "@falaj/invoice";

type Success<R extends Route> = ResponseOf<R, Extract<keyof R["responses"], 200 | 201>>;

/** Calls a route of the ops listener. A refusal throws, in the gateway's own words. */
export type Ops = <R extends Route>(
  route: R,
  request?: { params?: ParamsOf<R>; body?: BodyOf<R> },
) => Promise<Success<R>>;

export function opsClient(opsUrl: string, token: string): Ops {
  return async (route, { params, body } = {}) => {
    const values = new Map(Object.entries(params ?? {}));
    const path = route.path.replace(/\{(\w+)\}/g, (_, name: string) => encodeURIComponent(String(values.get(name))));
    const response = await fetch(`${opsUrl}${path}`, {
      method: route.method,
      headers: { authorization: `Bearer ${token}`, ...(route.body && { "content-type": "application/json" }) },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(30_000),
    }).catch(unreachable(opsUrl));
    if (response.ok) return response.json() as never;
    const refusal = (await response.json().catch(() => ({}))) as Partial<ErrorBody & { violations: Violation[] }>;
    const reason =
      refusal.violations?.map(({ message }) => message).join(" ") ?? refusal.message ?? response.statusText;
    throw new Error(`${route.method} ${path} answered ${response.status}: ${reason}`);
  };
}

/** When `fetch` cannot connect or runs out of time, its error does not say to what. */
export function unreachable(url: string): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof TypeError || error instanceof DOMException)) throw error;
    throw new Error(`${new URL(url).origin} gave no answer. Is Falaj running?`, { cause: error });
  };
}
