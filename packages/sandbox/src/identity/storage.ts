import { LRUCache } from "lru-cache";
import type { Adapter, AdapterFactory, AdapterPayload } from "oidc-provider";
import type { Directory } from "./directory.ts";
import type { PasswordHash } from "./hashes.ts";

const RECORDS_OF_A_KIND = 10_000;

/** Machine clients come from the directory. Sessions, codes and refresh tokens end with the process. */
export function storageOver(directory: Directory): AdapterFactory {
  return (kind) => {
    const memory = inMemory(directory);
    return kind === "Client" ? { ...memory, find: async (id) => machineClient(directory, id) } : memory;
  };
}

function machineClient(directory: Directory, clientId: string): AdapterPayload | undefined {
  const client = directory.client(clientId);
  if (!client?.enabled) return undefined;
  return {
    client_id: clientId,
    client_secret: client.secretHash,
    grant_types: ["client_credentials"],
    response_types: [],
  };
}

function inMemory(directory: Directory): Adapter {
  const records = new LRUCache<string, AdapterPayload>({ max: RECORDS_OF_A_KIND });
  // A session lasts only as long as its user, and the password that began it.
  const passwords = new WeakMap<AdapterPayload, PasswordHash | undefined>();
  const passwordOf = ({ accountId = "" }: AdapterPayload): PasswordHash | undefined =>
    directory.user(accountId)?.passwordHash;
  const unlessEnded = (record: AdapterPayload | undefined): AdapterPayload | undefined => {
    if (!record?.accountId) return record;
    const password = passwordOf(record);
    return password && password === passwords.get(record) ? record : undefined;
  };

  return {
    async upsert(id, record, seconds = 0) {
      passwords.set(record, passwordOf(record));
      records.set(id, record, { ttl: seconds * 1000 });
    },
    find: async (id) => unlessEnded(records.get(id)),
    findByUid: async (uid) => unlessEnded(records.find((record) => record.uid === uid)),
    findByUserCode: async (code) => records.find((record) => record.userCode === code),
    async consume(id) {
      const record = records.get(id);
      if (record) record.consumed = Math.floor(Date.now() / 1000);
    },
    async destroy(id) {
      records.delete(id);
    },
    async revokeByGrantId(grantId) {
      for (const [id, record] of [...records]) if (record.grantId === grantId) records.delete(id);
    },
  };
}
