import type { IncomingHttpHeaders } from "node:http";
import type { BodyOf, ParamsOf, QueryOf, ResponseOf, Route } from "@falaj/contracts";
import type { CallerFor } from "../access/guard.ts";
import type { Reservation } from "./capacity.ts";

export interface Request<R extends Route> {
  readonly caller: CallerFor<R["access"]>;
  readonly params: ParamsOf<R>;
  readonly query: QueryOf<R>;
  readonly body: BodyOf<R>;
  readonly rawBody: Uint8Array;
  readonly headers: IncomingHttpHeaders;
  /** The content type in lower case, without its parameters; "" if there is none. */
  readonly mediaType: string;
  /** For a streamed answer that keeps more than a page in memory. */
  readonly reservation: Pick<Reservation, "hold"> | undefined;
}

export type Reply<R extends Route> = {
  [Status in keyof R["responses"]]: {
    readonly status: Status;
    readonly body: ResponseOf<R, Status>;
    readonly headers?: Readonly<Record<string, string>>;
  };
}[keyof R["responses"]];

type Handler<R extends Route> = (request: Request<R>) => Promise<Reply<R>>;

export interface Served {
  readonly route: Route;
  readonly handle: Handler<Route>;
}

/** Gives a declared route its handler, which is called only once access and input have been checked. */
export function serve<R extends Route>(route: R, handle: NoInfer<Handler<R>>): Served {
  return { route, handle } as unknown as Served;
}
