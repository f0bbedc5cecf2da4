import type { Static, TObject, TSchema } from "@sinclair/typebox";

/** Who may call a route. All but `public`, `webhook`, `peer`, `token` and `operator` take `x-tenant-id`. */
export type Access =
  | "public"
  /** Signed with a shared secret, which the inbound service checks. */
  | "webhook"
  /** Another Peppol provider. What it posts is signed with its certificate, which the access point checks. */
  | "peer"
  /** Any valid token. */
  | "token"
  /** A human of the tenant, or its machine with `svc:ingest`. It stores nothing, whatever its method. */
  | "read"
  /** As `read`, but no `viewer`. */
  | "write"
  /** As `write`, while the tenant is active. */
  | "submit"
  /** A human `auditor` of the tenant, or its machine with `svc:audit-read`. */
  | "audit"
  /** A human `auditor` of the tenant, even one who is a `viewer`. */
  | "auditor"
  /** A human `tenant-admin` of the tenant. A `viewer` may only GET. */
  | "admin"
  /** A human `operator`, on the ops listener. A `viewer` may only GET. */
  | "operator";

export type RequestBody =
  /** Checked against the schema. A bad one gets 422 violations, or a 400 where the route lists no 422. */
  | { readonly json: TSchema; readonly isOptional?: true }
  /** Parsed, and shown in the contract, but judged by the handler. */
  | { readonly uncheckedJson: TSchema }
  /** Untouched bytes of any media type, up to the limit for files. The schemas, by media type, are for the contract. */
  | { readonly bytes: Readonly<Record<string, TSchema>> };

/** One declaration gives a route its checks, its handler's types and its OpenAPI operation. */
export interface Route {
  /** The OpenAPI `operationId`. */
  readonly id: string;
  readonly method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  /** With `{name}` for a parameter. A path under `/ops/` is served by the ops listener alone. */
  readonly path: string;
  readonly access: Access;
  readonly tag: string;
  readonly summary: string;
  readonly description?: string;
  readonly params?: TObject;
  /** Values are converted to their types, and defaults are filled in. A bad one gets 400. */
  readonly query?: TObject;
  readonly body?: RequestBody;
  /** By status. The thrown errors that follow from `access` and `body` need no entry. */
  readonly responses: Readonly<Record<number, TSchema>>;
}

export function route<const Declared extends Route>(declared: Declared): Declared {
  return declared;
}

export type ParamsOf<R extends Route> = R extends { params: TSchema } ? Static<R["params"]> : undefined;

export type QueryOf<R extends Route> = R extends { query: TSchema } ? Static<R["query"]> : undefined;

export type BodyOf<R extends Route> = R["body"] extends { json: infer Schema extends TSchema }
  ? Static<Schema>
  : R["body"] extends { bytes: unknown }
    ? Uint8Array
    : unknown;

export type ResponseOf<R extends Route, Status extends keyof R["responses"]> = R["responses"][Status] extends TSchema
  ? Static<R["responses"][Status]>
  : never;
