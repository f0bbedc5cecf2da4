export interface Login {
  readonly username: string;
  readonly password: string;
}

export interface TenantCredentials {
  readonly id: string;
  readonly participantId: string;
  readonly client: { readonly clientId: string; readonly clientSecret: string };
  readonly admin: Login;
  readonly auditor: Login;
}

/** What local mode writes to `credentials.json`. */
export interface Credentials {
  readonly baseUrl: string;
  readonly opsUrl: string;
  readonly tokenUrl: string;
  readonly operator: Login;
  readonly webhookSecrets: Readonly<Record<"inbound" | "receipt" | "mls", string>>;
  readonly tenants: readonly TenantCredentials[];
}

export const credentialsFile = "credentials.json";
