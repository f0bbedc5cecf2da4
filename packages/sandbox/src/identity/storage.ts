import { LRUCache } from "lru-cache";
import type { Adapter, AdapterFactory, AdapterPayload } from "oidc-provider";
import type { Directory } from "./directory.ts";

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
  const unlessUserIsGone = (record: AdapterPayload | undefined): AdapterPayload | undefined =>
    record?.accountId && !directory.user(record.accountId) ? undefined : record;

  return {
    async upsert(id, record, seconds = 0) {
      records.set(id, record, { ttl: seconds * 1000 });
    },
    find: async (id) => unlessUserIsGone(records.get(id)),
    findByUid: async (uid) => unlessUserIsGone(records.find((record) => record.uid === uid)),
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
