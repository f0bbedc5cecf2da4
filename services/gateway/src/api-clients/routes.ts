import {
  createApiClient,
  listApiClients,
  resumeApiClient,
  revokeApiClient,
  rotateApiClient,
} from "@falaj/contracts/api-clients";
import { withStandingChecked } from "../access/standing.ts";
import { type Served, serve } from "../http/index.ts";
import { type ClientParts, createClient, listClients, resumeClient, revokeClient, rotateClient } from "./clients.ts";

export function apiClientRoutes(parts: ClientParts): Served[] {
  return withStandingChecked(parts.identity, [
    serve(listApiClients, async ({ caller }) => ({ status: 200, body: { items: await listClients(parts, caller) } })),
    serve(createApiClient, async ({ caller, body: { name, scopes = ["svc:ingest"] } }) => ({
      status: 201,
      body: await createClient(parts, caller, { name, scopes }),
    })),
    serve(resumeApiClient, async ({ caller, params }) => ({
      status: 200,
      body: await resumeClient(parts, caller, params.clientId),
    })),
    serve(rotateApiClient, async ({ caller, params }) => ({
      status: 200,
      body: await rotateClient(parts, caller, params.clientId),
    })),
    serve(revokeApiClient, async ({ caller, params }) => ({
      status: 200,
      body: await revokeClient(parts, caller, params.clientId),
    })),
  ]);
}
