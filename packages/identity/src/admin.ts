import { randomBytes } from "node:crypto";
import type { MachineScope, Role, TenantRole } from "@falaj/contracts/principals";

export interface MachineClient {
  readonly clientId: string;
  readonly tenantId: string;
  readonly scopes: readonly MachineScope[];
}

export interface NewUser {
  /** Unique in the whole realm, and kept in lower case. */
  readonly username: string;
  readonly password: string;
  /** Null for an operator. */
  readonly tenantId: string | null;
  readonly roles: Role[];
}

/** A user as the provider has them now. Their roles hold in all their tenants. */
export interface Account {
  readonly id: string;
  readonly username: string;
  readonly roles: Role[];
  readonly tenantIds: string[];
}

export interface Standing extends Account {
  /** When their sessions were last ended, to the second. A token from before then is of one that has ended. */
  readonly notBefore: Date;
}

export type UserCreation = { readonly kind: "created"; readonly user: Account } | { readonly kind: "username-taken" };

/** The provider will refuse the same again. The cause is in what was asked of it, or in how it is set up. */
export class ProviderRefusal extends Error {
  readonly blame: "request" | "set-up";

  constructor(blame: ProviderRefusal["blame"], message: string) {
    super(message);
    this.blame = blame;
  }
}

/** What Falaj asks of an identity provider. No answer throws `Unavailable`; a foreseen refusal is a return value. */
export interface IdentityAdmin {
  /**
   * Creates the client, or finishes one that an interrupted call left behind, and returns a new secret.
   * A disabled client stays disabled.
   */
  provisionClient(client: MachineClient): Promise<string>;
  /** Returns a new secret and ends the old one at once; undefined if the provider has no such client. */
  rotateSecret(clientId: string): Promise<string | undefined>;
  /** Refuses the client any further token. Does nothing if the provider has no such client. */
  disableClient(clientId: string): Promise<void>;

  createUser(user: NewUser): Promise<UserCreation>;
  /** The tenant's users, by username. */
  listUsers(tenantId: string): Promise<Account[]>;
  /** By username, in any case and of any tenant. */
  findUser(username: string): Promise<Account | undefined>;
  /** By id, disabled or not. Undefined if the tenant has no such user. */
  findMember(tenantId: string, userId: string): Promise<Account | undefined>;
  /** By a token's subject. Undefined for a user who is gone or disabled. */
  standingOf(userId: string): Promise<Standing | undefined>;
  /** Gives a user who has a tenant a further one; false if there is no such user. */
  addTenant(tenantId: string, userId: string): Promise<boolean>;
  /** Replaces the roles that a tenant may give; false if the tenant has no such user. */
  setRoles(tenantId: string, userId: string, roles: readonly TenantRole[]): Promise<boolean>;
  /** Replaces the user's password and ends their sessions; false if the tenant has no such user. */
  resetPassword(tenantId: string, userId: string, password: string): Promise<boolean>;
  /** Takes the tenant from the user, and with their last removes them and their sessions; false if they lack it. */
  removeUser(tenantId: string, userId: string): Promise<boolean>;
}

/** A password of 144 random bits, for a user's next sign-in. */
export function generatePassword(): string {
  return randomBytes(18).toString("base64url");
}
