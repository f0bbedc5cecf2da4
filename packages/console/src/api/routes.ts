import type { BodyOf, ParamsOf, QueryOf, ResponseOf, Route } from "@falaj/contracts";
import type * as accessPoint from "@falaj/contracts/access-point";
import type * as apiClients from "@falaj/contracts/api-clients";
import type * as audit from "@falaj/contracts/audit";
import type * as callbacks from "@falaj/contracts/callbacks";
import type * as failures from "@falaj/contracts/failures";
import type * as files from "@falaj/contracts/files";
import type * as gateway from "@falaj/contracts/gateway";
import type * as inbound from "@falaj/contracts/inbound";
import type * as ledger from "@falaj/contracts/ledger";
import type * as mail from "@falaj/contracts/mail";
import type * as masterData from "@falaj/contracts/master-data";
import type * as network from "@falaj/contracts/network";
import type * as preferences from "@falaj/contracts/preferences";
import type * as publication from "@falaj/contracts/publication";
import type * as reconciliation from "@falaj/contracts/reconciliation";
import type * as reporting from "@falaj/contracts/reporting";
import type * as review from "@falaj/contracts/review";
import type * as upkeep from "@falaj/contracts/upkeep";
import type * as usage from "@falaj/contracts/usage";
import type * as users from "@falaj/contracts/users";

type RoutesIn<Module> = Extract<Module[keyof Module], Route>;
type At<R, Path extends string> = R extends Route ? Omit<R, "path"> & { path: Path } : never;

type Collection<Path extends string, Routes extends Record<"list" | "get" | "create" | "replace" | "remove", Route>> =
  | At<Routes["list"], Path>
  | At<Routes["create"], Path>
  | At<Routes["get"], `${Path}/{id}`>
  | At<Routes["replace"], `${Path}/{id}`>
  | At<Routes["remove"], `${Path}/{id}`>;

type ApiRoute =
  | RoutesIn<typeof accessPoint>
  | RoutesIn<typeof failures>
  | RoutesIn<typeof inbound>
  | RoutesIn<typeof publication>
  | RoutesIn<typeof upkeep>
  | RoutesIn<typeof usage>
  | RoutesIn<typeof apiClients>
  | RoutesIn<typeof audit>
  | RoutesIn<typeof callbacks>
  | RoutesIn<typeof files>
  | RoutesIn<typeof gateway>
  | RoutesIn<typeof ledger>
  | RoutesIn<typeof mail>
  | RoutesIn<typeof network>
  | RoutesIn<typeof preferences>
  | RoutesIn<typeof reporting>
  | RoutesIn<typeof reconciliation>
  | RoutesIn<typeof review>
  | RoutesIn<typeof users>
  | typeof masterData.getProfile
  | typeof masterData.saveProfile
  | typeof masterData.validateProfile
  | typeof masterData.validatePartner
  | typeof masterData.listCsvMappings
  | typeof masterData.listCsvPresets
  | At<
      typeof masterData.getCsvMapping | typeof masterData.saveCsvMapping | typeof masterData.deleteCsvMapping,
      "/csv-mappings/{name}"
    >
  | Collection<"/partners", typeof masterData.partners>
  | Collection<"/products", typeof masterData.products>;

type Routes = { [R in ApiRoute as `${R["method"]} ${R["path"]}`]: R };
type RouteOf<O extends Operation> = Extract<Routes[O], Route>;

/** Such as `GET /documents/{integrationId}`. Only types come from the contract, so none of its code is shipped. */
export type Operation = keyof Routes;

export interface Input<O extends Operation> {
  readonly params?: ParamsOf<RouteOf<O>>;
  readonly query?: Partial<QueryOf<RouteOf<O>>>;
  readonly body?: BodyOf<RouteOf<O>>;
  readonly file?: Blob;
  readonly accept?: string;
  readonly ifMatch?: string;
  /** Nothing that is saved may be replaced. */
  readonly isNew?: boolean;
}

export type Answer<O extends Operation> = ResponseOf<
  RouteOf<O>,
  Extract<keyof RouteOf<O>["responses"], 200 | 201 | 202 | 204>
>;
