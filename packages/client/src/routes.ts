import type { Route } from "@falaj/contracts";
import type { Static, TObject, TSchema } from "@sinclair/typebox";
import type * as declarations from "./declarations.ts";
import type { Result } from "./transport.ts";

type Exported = {
  [Part in keyof typeof declarations]: (typeof declarations)[Part][keyof (typeof declarations)[Part]];
}[keyof typeof declarations];

/** A route, or a group of them such as the partners'. */
type RoutesIn<Value> = Value extends Route ? Value : Value extends Record<string, Route> ? Value[keyof Value] : never;

type TenantRoute = Exclude<
  RoutesIn<Exclude<Exported, TSchema>>,
  { access: "operator" | "webhook" | "peer" } | { path: `/ops/${string}` }
>;

type Routes = { [R in TenantRoute as `${R["method"]} ${R["path"]}`]: R };

/** Such as `GET /partners/{id}`. */
export type Address = keyof Routes;

/** Fails to compile once a route is declared with a path that is any string, since it would have no types. */
export type _EveryPathIsLiteral<Loose extends never = Extract<`${Route["method"]} ?`, Address>> = Loose;

type Body<R> = R extends { body: { bytes: unknown } }
  ? { readonly file: { readonly bytes: Uint8Array; readonly mediaType: string } }
  : R extends { body: { json: infer Schema extends TSchema; isOptional: true } }
    ? { readonly body?: Static<Schema> }
    : R extends { body: { json: infer Schema extends TSchema } | { uncheckedJson: infer Schema extends TSchema } }
      ? { readonly body: Static<Schema> }
      : { readonly body?: never };

export type Call<A extends Address> = Body<Routes[A]> &
  (Routes[A] extends { params: infer Params extends TObject } ? { readonly params: Static<Params> } : unknown) &
  (Routes[A] extends { query: infer Query extends TObject } ? { readonly query?: Partial<Static<Query>> } : unknown) & {
    /** Such as `if-match` or `accept`. */
    readonly headers?: Readonly<Record<string, string>>;
    readonly signal?: AbortSignal;
  };

export interface Called<A extends Address> {
  readonly status: number;
  readonly headers: Headers;
  /** Parsed JSON, or a file's bytes. */
  readonly body: Exclude<Result<Routes[A]>, AsyncIterable<unknown>>;
}
