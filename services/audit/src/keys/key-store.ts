import { createPrivateKey, createPublicKey, generateKeyPairSync, type KeyObject } from "node:crypto";
import type { SigningKey } from "@falaj/contracts/audit";
import { keyIdOf, publicKeyText, type Signer } from "@falaj/evidence";
import {
  type Database,
  dbNow,
  isoTimestamp,
  type Logger,
  type Queryable,
  SettingsError,
  sql,
  type Vault,
  type Write,
} from "@falaj/platform";
import { tables } from "#tables";

export interface Keyring {
  readonly signer: Signer;
  /** Of the keys that this installation made, retired ones too. */
  publicKey(keyId: string): KeyObject | undefined;
}

interface StoredKey extends Pick<SigningKey, "keyId" | "createdAt" | "retiredAt"> {
  readonly sealed: Buffer;
}

interface KeyPair {
  readonly publicKey: KeyObject;
  readonly privateKey?: KeyObject;
}

const ownerOf = (keyId: string): string => `audit signing key ${keyId}`;

/** The installation's Ed25519 keys. They are read at each use, so a rotation reaches every replica at once. */
export class KeyStore {
  readonly #db: Database;
  readonly #vault: Vault;
  readonly #log: Logger;
  readonly #opened = new Map<string, KeyPair>();

  /** Makes the first key if there is none, and fails if the vault cannot open the one in use. */
  static async open(db: Database, vault: Vault, log: Logger): Promise<KeyStore> {
    const store = new KeyStore(db, vault, log);
    await db.write(store.#insertNewKey());
    await store.keyring();
    await store.#reseal();
    return store;
  }

  private constructor(db: Database, vault: Vault, log: Logger) {
    this.#db = db;
    this.#vault = vault;
    this.#log = log;
  }

  async keyring(db: Queryable = this.#db): Promise<Keyring> {
    const keys = await this.#trustedKeys(db);
    const { keyId, privateKey } = keys.find(({ retiredAt }) => retiredAt === null) ?? {};
    if (!keyId || !privateKey) {
      throw new SettingsError("FALAJ_ENCRYPTION_KEY does not hold the key that sealed the audit signing key.");
    }
    return { signer: { keyId, privateKey }, publicKey: (id) => keys.find((key) => key.keyId === id)?.publicKey };
  }

  async list(db: Queryable = this.#db): Promise<SigningKey[]> {
    return (await this.#trustedKeys(db)).map(({ keyId, publicKey, createdAt, retiredAt }) => ({
      keyId,
      algorithm: "Ed25519",
      publicKey: publicKeyText(publicKey),
      createdAt,
      retiredAt,
    }));
  }

  /** Erases the private key in use, keeps its public key, and makes a new pair. */
  async rotate(actor: string): Promise<SigningKey> {
    const [newest] = await this.#db.transaction(async (tx) => {
      // Untyped SQL: the builder has no LOCK.
      await tx.query(sql`LOCK TABLE audit.signing_keys IN EXCLUSIVE MODE`);
      const retirements = (await this.#trustedKeys(tx)).map(({ keyId, publicKey }) => {
        const sealed = this.#vault.seal(String(publicKey.export({ type: "spki", format: "pem" })), ownerOf(keyId));
        return tables
          .updateTable("signingKeys")
          .set(({ fn }) => ({ sealed, retiredAt: fn.coalesce("retiredAt", dbNow) }))
          .where("keyId", "=", keyId);
      });
      await tx.write(retirements);
      await tx.write(this.#insertNewKey());
      return this.list(tx);
    });
    this.#opened.clear();
    this.#log.info({ actor, keyId: newest?.keyId }, "the audit signing key was rotated");
    return newest as SigningKey;
  }

  /** Under the first encryption key, so that the others can be dropped after this start. */
  async #reseal(): Promise<void> {
    const changes = (await this.#trustedKeys(this.#db)).map(({ keyId, sealed }) => {
      const resealed = this.#vault.reseal(sealed, ownerOf(keyId));
      return (
        resealed &&
        tables
          .updateTable("signingKeys")
          .set({ sealed: resealed })
          .where((eb) => eb.and({ keyId, sealed }))
      );
    });
    await this.#db.write(changes);
  }

  /** Unless a key is in use. */
  #insertNewKey(): Write {
    const { publicKey, privateKey } = generateKeyPairSync("ed25519");
    const keyId = keyIdOf(publicKey);
    const sealed = this.#vault.seal(String(privateKey.export({ type: "pkcs8", format: "pem" })), ownerOf(keyId));
    return tables
      .insertInto("signingKeys")
      .values({ keyId, sealed })
      .onConflict((conflict) => conflict.doNothing());
  }

  /** Newest first. Anybody with the database can add a row, but not one that the vault opens. */
  async #trustedKeys(db: Queryable): Promise<(StoredKey & KeyPair)[]> {
    const stored = await db.query(
      tables
        .selectFrom("signingKeys")
        .select(({ ref }) => [
          "keyId",
          "sealed",
          isoTimestamp(ref("createdAt")).as("createdAt"),
          isoTimestamp(ref("retiredAt")).as("retiredAt"),
        ])
        .orderBy("signingKeys.retiredAt", (order) => order.desc().nullsFirst()),
    );
    return stored.flatMap((key) => {
      const pair = this.#unsealed(key);
      return pair ? [{ ...key, ...pair }] : [];
    });
  }

  #unsealed({ keyId, sealed }: StoredKey): KeyPair | undefined {
    const name = `${keyId} ${sealed.toString("base64")}`;
    if (!this.#opened.has(name)) {
      const pem = this.#vault.open(sealed, ownerOf(keyId));
      if (pem) this.#opened.set(name, pairOf(pem));
      else this.#log.error({ keyId }, "FALAJ_ENCRYPTION_KEY does not open a signing key, so it is not trusted");
    }
    return this.#opened.get(name);
  }
}

function pairOf(pem: string): KeyPair {
  return { publicKey: createPublicKey(pem), privateKey: pem.includes("PRIVATE") ? createPrivateKey(pem) : undefined };
}
