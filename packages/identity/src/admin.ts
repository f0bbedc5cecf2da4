import { randomBytes } from "node:crypto";
import type { MachineScope, Role } from "@falaj/contracts/principals";
import type { User } from "@falaj/contracts/users";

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

export type UserCreation = { readonly kind: "created"; readonly user: User } | { readonly kind: "username-taken" };

/** `shared`: the user also belongs to another tenant, which whoever got the password would reach. */
export type PasswordReset = "replaced" | "no-such-user" | "shared";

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
  listUsers(tenantId: string): Promise<User[]>;
  /** Replaces the user's password and ends their sessions. */
  resetPassword(tenantId: string, userId: string, password: string): Promise<PasswordReset>;
  /** Removes the user and ends their sessions; false if the tenant has no such user. */
  removeUser(tenantId: string, userId: string): Promise<boolean>;
}

/** A password of 144 random bits, for a user's next sign-in. */
export function generatePassword(): string {
  return randomBytes(18).toString("base64url");
}
