import { randomBytes, randomUUID } from "node:crypto";
import type { User } from "@falaj/contracts/users";
import type { IdentityAdmin, MachineClient, NewUser, PasswordReset, UserCreation } from "@falaj/identity";
import { hashPassword, hashSecret, isPassword, type PasswordHash } from "./hashes.ts";
import { readPrivateFile, writePrivateFile } from "./private-file.ts";

interface KeptClient extends MachineClient {
  readonly enabled: boolean;
  readonly secretHash: string;
}

interface KeptUser extends User {
  readonly tenantId: string | null;
  readonly passwordHash: PasswordHash;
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
    const user = { id: randomUUID(), username: username.toLowerCase(), roles };
    this.#save({ users: [...this.#entries.users, { ...user, tenantId, passwordHash }] });
    return { kind: "created", user };
  }

  async listUsers(tenantId: string): Promise<User[]> {
    return this.#entries.users
      .filter((user) => user.tenantId === tenantId)
      .map(({ id, username, roles }) => ({ id, username, roles }))
      .sort((a, b) => a.username.localeCompare(b.username));
  }

  async resetPassword(tenantId: string, userId: string, password: string): Promise<PasswordReset> {
    const passwordHash = await hashPassword(password);
    if (this.user(userId)?.tenantId !== tenantId) return "no-such-user";
    this.#save({ users: this.#entries.users.map((user) => (user.id === userId ? { ...user, passwordHash } : user)) });
    return "replaced";
  }

  async removeUser(tenantId: string, userId: string): Promise<boolean> {
    if (this.user(userId)?.tenantId !== tenantId) return false;
    this.#save({ users: this.#entries.users.filter((user) => user.id !== userId) });
    return true;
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
