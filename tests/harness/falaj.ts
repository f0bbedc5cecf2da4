import { createHmac, randomInt } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Envelope } from "@falaj/invoice";
import { anEnvelope } from "@falaj/invoice/testing";
import type { Credentials, Login, TenantCredentials } from "../../packages/cli/src/local/credentials.ts";
import { tokenFor } from "../../packages/cli/src/local/tokens.ts";
import { type ContractCheck, contractCheck } from "./contract.ts";
import { type Answer, Session } from "./session.ts";

export interface Tenant {
  readonly id: string;
  readonly participantId: string;
  readonly trn: string;
  readonly client: TenantCredentials["client"];
  readonly erp: Session;
  readonly admin: Session;
  /** The parts of a party that say who it is. */
  readonly party: { endpoint: { scheme: string; value: string }; taxRegistrationId: string };
  /** A valid envelope that this tenant issues, to `demo-buyer` unless the overrides say otherwise. */
  anEnvelope(overrides?: Parameters<typeof anEnvelope>[0]): Envelope;
}

const webhookPaths = {
  inbound: "/inbound/webhook",
  receipt: "/outbound/receipt/webhook",
  mls: "/reporting/mls/webhook",
};

/** A running product, however it was started. */
export class Falaj {
  readonly credentials: Credentials;
  readonly anonymous: Session;
  /** On the ops listener. */
  readonly operator: Session;
  readonly #check: ContractCheck;

  static async at(credentialsFile: string): Promise<Falaj> {
    const credentials: Credentials = JSON.parse(readFileSync(credentialsFile, "utf8"));
    return new Falaj(credentials, await contractCheck(credentials.baseUrl), await contractCheck(credentials.opsUrl));
  }

  constructor(credentials: Credentials, check: ContractCheck, opsCheck: ContractCheck) {
    this.credentials = credentials;
    this.#check = check;
    this.anonymous = new Session(credentials.baseUrl, check);
    this.operator = new Session(credentials.opsUrl, opsCheck, this.#headersOf(credentials.operator));
  }

  signIn(who: Login | TenantCredentials["client"], tenantId: string): Session {
    return new Session(this.credentials.baseUrl, this.#check, this.#headersOf(who, tenantId));
  }

  /** Other tests use these two at the same time. One that counts, or changes settings, takes a `newTenant`. */
  tenant(id: "demo" | "demo-buyer"): Tenant & { auditor: Session } {
    const found = this.credentials.tenants.find((tenant) => tenant.id === id) as TenantCredentials;
    return { ...this.#tenantOf(found), auditor: this.signIn(found.auditor, id) };
  }

  /** With a participant, an admin and a machine client, but no profile. */
  async newTenant(): Promise<Tenant> {
    const tin = `1${randomInt(100_000_000, 1_000_000_000)}`;
    const [id, participantId] = [`tenant-${tin}`, `0235:${tin}`];
    created(await this.operator.post("/ops/tenants", { id, name: `Tenant ${tin}` }));
    created(await this.operator.post(`/ops/tenants/${id}/participants`, { participantId }));
    const { username, password } = created(
      await this.operator.post(`/ops/tenants/${id}/admins`, { username: `admin-${tin}` }),
    );
    const admin = { username, password };
    const { clientId, clientSecret } = created(await this.signIn(admin, id).post("/api-clients", { name: "ERP" }));
    return this.#tenantOf({ id, participantId, admin, client: { clientId, clientSecret } });
  }

  /** Posts as the network would, signed. */
  webhook(name: keyof typeof webhookPaths, content: unknown, mediaType = "application/json"): Promise<Answer> {
    const body = typeof content === "string" || content instanceof Uint8Array ? content : JSON.stringify(content);
    const signature = createHmac("sha256", this.credentials.webhookSecrets[name]).update(body).digest("hex");
    return this.anonymous.post(webhookPaths[name], body, {
      "content-type": mediaType,
      "x-svc-signature": `sha256=${signature}`,
    });
  }

  #tenantOf({ id, participantId, client, admin }: Omit<TenantCredentials, "auditor">): Tenant {
    const tin = participantId.slice(5);
    const party = { endpoint: { scheme: "0235", value: tin }, taxRegistrationId: `${tin}00003` };
    return {
      id,
      participantId,
      trn: party.taxRegistrationId,
      client,
      party,
      erp: this.signIn(client, id),
      admin: this.signIn(admin, id),
      anEnvelope: (overrides = {}) => anEnvelope({ ...overrides, seller: { ...party, ...overrides.seller } }),
    };
  }

  #headersOf(who: Login | TenantCredentials["client"], tenantId?: string): Session["headers"] {
    let token: Promise<string> | undefined;
    return async () => {
      token ??= tokenFor(this.credentials.tokenUrl, who);
      return { authorization: `Bearer ${await token}`, "x-tenant-id": tenantId };
    };
  }
}

function created({ status, body }: Answer): Answer["body"] {
  if (status !== 201) throw new Error(`Onboarding answered ${status}: ${JSON.stringify(body)}`);
  return body;
}
