import { randomBytes } from "node:crypto";
import type { ApiClient, ApiClientWithSecret } from "@falaj/contracts/api-clients";
import { type Acting, actionEvent, isOutage, logFailure } from "@falaj/platform";
import type { ApiClient as Row } from "../../generated/client.ts";
import type { Gateway } from "../gateway.ts";
import { HttpError } from "../http/index.ts";

export type ClientParts = Pick<Gateway, "prisma" | "change" | "identity" | "providerChanges" | "log">;

/** A client that is still pending after this long was interrupted, and is not merely being created. */
const CREATION_MS = 10_000;

export async function listClients({ prisma }: ClientParts, { tenantId }: Acting): Promise<ApiClient[]> {
  return (await prisma.apiClient.findMany({ where: { tenantId }, orderBy: { createdAt: "asc" } })).map(shown);
}

/** Our row comes first, so that whatever happens the provider holds no client that its tenant cannot see. */
export async function createClient(
  parts: ClientParts,
  acting: Acting,
  { name, scopes }: Pick<ApiClient, "name" | "scopes">,
): Promise<ApiClientWithSecret> {
  const { tenantId } = acting;
  const row = await parts.change(async (tx, publish) => {
    const createdAt = { lt: new Date(Date.now() - CREATION_MS) };
    const unfinished = await tx.apiClient.findFirst({ where: { tenantId, name, state: "PENDING", createdAt } });
    if (unfinished) throw new HttpError(409, `A client of this name is pending. ${howToResume(unfinished)}`);
    const clientId = `erp-${randomBytes(10).toString("hex")}`;
    await publish(actionEvent(acting, "api-client.created", clientId, { name, scopes }));
    return tx.apiClient.create({ data: { clientId, tenantId, name, scopes, state: "PENDING" } });
  });
  return activate(parts, acting, shown(row)).catch((error: unknown) => {
    if (!isOutage(error)) throw error;
    logFailure(parts.log, error, "API client left pending", { requestId: acting.requestId });
    throw new HttpError(503, `The client could not be finished, and is pending. ${howToResume(row)}`);
  });
}

export async function resumeClient(parts: ClientParts, acting: Acting, clientId: string): Promise<ApiClientWithSecret> {
  const client = await findClient(parts, acting, clientId);
  if (client.state !== "PENDING") {
    throw new HttpError(409, `Only a PENDING client can be resumed, and this one is ${client.state}.`);
  }
  return activate(parts, acting, client);
}

export async function rotateClient(parts: ClientParts, acting: Acting, clientId: string): Promise<ApiClientWithSecret> {
  const client = await findClient(parts, acting, clientId);
  if (client.state !== "ACTIVE") {
    throw new HttpError(409, `Only an ACTIVE client can be rotated, and this one is ${client.state}.`);
  }
  const rotation = await parts.providerChanges.begin(acting, "api-client.rotated", clientId);
  const clientSecret = await parts.identity.rotateSecret(clientId);
  if (!clientSecret) {
    await rotation.forget();
    throw new HttpError(409, "The identity provider no longer has this client. Revoke it and create another.");
  }
  await rotation.succeeded();
  return { ...client, clientSecret };
}

/** The provider comes first, so that a client shown as revoked can never get a token. */
export async function revokeClient(parts: ClientParts, acting: Acting, clientId: string): Promise<ApiClient> {
  const client = await findClient(parts, acting, clientId);
  const revocation = await parts.providerChanges.begin(acting, "api-client.revoked", clientId);
  await parts.identity.disableClient(clientId);
  await moveUnlessRevoked(parts, acting, clientId, "REVOKED");
  await revocation.forget();
  // A creation in flight may have reached the provider since we first asked it.
  if (client.state === "PENDING") await parts.identity.disableClient(clientId);
  return { ...client, state: "REVOKED" };
}

async function activate(parts: ClientParts, acting: Acting, client: ApiClient): Promise<ApiClientWithSecret> {
  const { clientId, scopes } = client;
  const clientSecret = await parts.identity.provisionClient({ clientId, tenantId: acting.tenantId, scopes });
  if (await moveUnlessRevoked(parts, acting, clientId, "ACTIVE")) return { ...client, state: "ACTIVE", clientSecret };
  await parts.identity.disableClient(clientId);
  throw new HttpError(409, "The client was revoked while it was being created.");
}

function moveUnlessRevoked(
  { change }: ClientParts,
  acting: Acting,
  clientId: string,
  state: "ACTIVE" | "REVOKED",
): Promise<boolean> {
  return change(async (tx, publish) => {
    const where = { tenantId: acting.tenantId, clientId, state: { not: "REVOKED" } };
    const { count } = await tx.apiClient.updateMany({ where, data: { state } });
    const action = state === "ACTIVE" ? "api-client.activated" : "api-client.revoked";
    if (count > 0) await publish(actionEvent(acting, action, clientId));
    return count > 0;
  });
}

async function findClient({ prisma }: ClientParts, { tenantId }: Acting, clientId: string): Promise<ApiClient> {
  const row = await prisma.apiClient.findFirst({ where: { tenantId, clientId } });
  if (!row) throw new HttpError(404, "There is no such client.");
  return shown(row);
}

function shown({ clientId, name, state, scopes, createdAt }: Row): ApiClient {
  return { clientId, name, purpose: "erp-ingest", state, scopes, createdAt: createdAt.toISOString() } as ApiClient;
}

function howToResume({ clientId }: Row): string {
  return `Finish it with POST /api-clients/${clientId}/resume.`;
}
