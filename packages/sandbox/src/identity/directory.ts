import { randomBytes, randomUUID } from "node:crypto";
import { roles as knownRoles, type TenantRole } from "@falaj/contracts/principals";
import type { Account, IdentityAdmin, MachineClient, NewUser, Standing, UserCreation } from "@falaj/identity";
import { hashPassword, hashSecret, isPassword, type PasswordHash } from "./hashes.ts";
import { readPrivateFile, writePrivateFile } from "./private-file.ts";

interface KeptClient extends MachineClient {
  readonly enabled: boolean;
  readonly secretHash: string;
}

interface KeptUser extends Omit<Account, "tenantIds"> {
  readonly tenantId: string | null;
  readonly furtherTenantIds?: readonly string[];
  readonly passwordHash: PasswordHash;
  /** In seconds, as a token's `iat` is. */
  readonly notBefore?: number;
}

export function accountOf({ id, username, roles, tenantId, furtherTenantIds = [] }: KeptUser): Account {
  const tenantIds = tenantId === null ? [] : [tenantId, ...furtherTenantIds];
  return { id, username, roles: knownRoles.filter((role) => roles.includes(role)), tenantIds };
}

interface Entries {
  readonly clients: readonly KeptClient[];
  readonly users: readonly KeptUser[];
}

/** The sandbox's clients and users. Every change is on disk before it is answered. */
export class Directory implements IdentityAdmin {
  readonly #path: string;
  #entries: Entries;

  constructor(path: string) {
    this.#path = path;
    this.#entries = readPrivateFile(path) ?? { clients: [], users: [] };
  }

  client(clientId: string): KeptClient | undefined {
    return this.#entries.clients.find((client) => client.clientId === clientId);
  }

  user(userId: string): KeptUser | undefined {
    return this.#entries.users.find((user) => user.id === userId);
  }

  async signIn(username: string, password: string): Promise<KeptUser | undefined> {
    const user = this.#userNamed(username);
    return user && (await isPassword(password, user.passwordHash)) ? user : undefined;
  }

  async provisionClient(client: MachineClient): Promise<string> {
    return this.#renewSecret({ ...client, enabled: this.client(client.clientId)?.enabled ?? true });
  }

  async rotateSecret(clientId: string): Promise<string | undefined> {
    const client = this.client(clientId);
    return client && this.#renewSecret(client);
  }

  async disableClient(clientId: string): Promise<void> {
    const client = this.client(clientId);
    if (client) this.#saveClient({ ...client, enabled: false });
  }

  async createUser({ username, password, tenantId, roles }: NewUser): Promise<UserCreation> {
    const passwordHash = await hashPassword(password);
    if (this.#userNamed(username)) return { kind: "username-taken" };
    const user = { id: randomUUID(), username: username.toLowerCase(), roles, tenantId, passwordHash };
    this.#save({ users: [...this.#entries.users, user] });
    return { kind: "created", user: { ...accountOf(user), roles } };
  }

  async listUsers(tenantId: string): Promise<Account[]> {
    return this.#entries.users
      .map(accountOf)
      .filter(({ tenantIds }) => tenantIds.includes(tenantId))
      .sort((a, b) => a.username.localeCompare(b.username));
  }

  async findUser(username: string): Promise<Account | undefined> {
    const user = this.#userNamed(username);
    return user && accountOf(user);
  }

  async findMember(tenantId: string, userId: string): Promise<Account | undefined> {
    const user = this.#member(tenantId, userId);
    return user && accountOf(user);
  }

  async standingOf(userId: string): Promise<Standing | undefined> {
    const user = this.user(userId);
    return user && { ...accountOf(user), notBefore: new Date((user.notBefore ?? 0) * 1000) };
  }

  async addTenant(tenantId: string, userId: string): Promise<boolean> {
    const user = this.user(userId);
    if (!user?.tenantId) return false;
    if (this.#member(tenantId, userId)) return true;
    this.#saveUser({ ...user, furtherTenantIds: [...(user.furtherTenantIds ?? []), tenantId] });
    return true;
  }

  async setRoles(tenantId: string, userId: string, roles: readonly TenantRole[]): Promise<boolean> {
    const user = this.#member(tenantId, userId);
    if (user) this.#saveUser({ ...user, roles: [...roles, ...user.roles.filter((role) => role === "operator")] });
    return user !== undefined;
  }

  async resetPassword(tenantId: string, userId: string, password: string): Promise<boolean> {
    const passwordHash = await hashPassword(password);
    const user = this.#member(tenantId, userId);
    if (user) this.#saveUser({ ...user, passwordHash, notBefore: Math.floor(Date.now() / 1000) });
    return user !== undefined;
  }

  async removeUser(tenantId: string, userId: string): Promise<boolean> {
    const user = this.#member(tenantId, userId);
    if (!user) return false;
    const [next, ...furtherTenantIds] = accountOf(user).tenantIds.filter((each) => each !== tenantId);
    if (next) this.#saveUser({ ...user, tenantId: next, furtherTenantIds });
    else this.#save({ users: this.#entries.users.filter(({ id }) => id !== userId) });
    return true;
  }

  #member(tenantId: string, userId: string): KeptUser | undefined {
    const user = this.user(userId);
    return user && accountOf(user).tenantIds.includes(tenantId) ? user : undefined;
  }

  #saveUser(user: KeptUser): void {
    this.#save({ users: this.#entries.users.map((each) => (each.id === user.id ? user : each)) });
  }

  #userNamed(username: string): KeptUser | undefined {
    return this.#entries.users.find((user) => user.username === username.toLowerCase());
  }

  #renewSecret(client: Omit<KeptClient, "secretHash">): string {
    const secret = randomBytes(32).toString("hex");
    this.#saveClient({ ...client, secretHash: hashSecret(secret) });
    return secret;
  }

  #saveClient(client: KeptClient): void {
    this.#save({ clients: [...this.#entries.clients.filter(({ clientId }) => clientId !== client.clientId), client] });
  }

  #save(change: Partial<Entries>): void {
    const entries = { ...this.#entries, ...change };
    writePrivateFile(this.#path, entries);
    this.#entries = entries;
  }
}
