import { randomUUID } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { type Credential, readCredentials } from "@falaj/as4/pki";
import { ensurePki, type Member, settingsOf } from "@falaj/sandbox/test-network";
import { startLocalProcess } from "@falaj/tests/harness";
import { type Phase4, startPhase4 } from "@falaj/tools/as4-peers";
import { documentTypeOf, wrapInSbdh } from "@falaj/ubl/sbdh";
import { type AtEnd, startPostgres } from "../throughput/stages.ts";
import { standardInvoice } from "../validator/documents.ts";
import { bundleBareFalaj, startBareFalaj } from "./bare.ts";
import { blindReceipt } from "./counterpart.ts";
import { CONCURRENCY } from "./load.ts";
import { post, requestsOf } from "./requests.ts";
import type { Contender } from "./rounds.ts";
import { serve } from "./serve.ts";

export type Role = `${"phase4" | "Falaj"} ${"sends" | "receives"}` | "Falaj receives and stores";

/** Addressed to a demo tenant, so that the whole product takes it too. */
const envelope = wrapInSbdh(standardInvoice(1), {
  instanceId: randomUUID(),
  sender: "0235:1000000001",
  receiver: "0235:1000000002",
  documentType: documentTypeOf({ documentKind: "tax-invoice" }),
  createdAt: new Date(),
}).bytes.toString();

/** Each has a process to itself, and handles `count` messages a round. Senders have one key, and receivers another. */
export async function startContenders(atEnd: AtEnd, count: number): Promise<Record<Role, Contender>> {
  // In memory, so that phase4's temporary files wait for no disk.
  const tmpFolder = mkdtempSync("/dev/shm/falaj-bench-");
  atEnd(() => rmSync(tmpFolder, { recursive: true }));
  const pki = join(tmpFolder, "pki");
  await ensurePki(pki);
  const pem = (name: string): string => readFileSync(join(pki, `${name}.pem`), "utf8");
  const credentialOf = (member: Member): Credential =>
    readCredentials(pem(`${member}-as4-key`), pem(`${member}-as4-cert`))[0];
  const [seller, buyer] = [credentialOf("seller"), credentialOf("buyer")];

  const { url, server } = await serve(async (request) => blindReceipt(request, buyer));
  // This process is busy between rounds, and its late timers would close connections that are in use again.
  server.keepAliveTimeout = 0;
  atEnd(() => server.close());
  const counterpart = { url, certificate: pem("buyer-as4-cert") };
  // Nobody is looked up. Naming a test SMP keeps the product away from DNS, the SML and revocation lists.
  const settings = (member: Member): Record<string, string> => settingsOf(member, pki, new URL(url).origin);

  const phase4As = async (member: Member): Promise<Phase4> => {
    const keys = { key: pem(`${member}-as4-key`), certificate: pem(`${member}-as4-cert`) };
    const trust = { accessPointTrust: pem("as4-trust"), smpTrust: pem("smp-trust") };
    const phase4 = await startPhase4({ ...keys, ...trust, keep: false, tmpFolder });
    atEnd(phase4.stop);
    return phase4;
  };
  const receiver = (to: { url: string; pid: number }): Contender => ({
    pid: to.pid,
    run: async () => post(to.url, await requestsOf(envelope, count, seller, buyer.certificate)),
  });

  const bundle = bundleBareFalaj();
  const [phase4, falaj] = [await phase4As("seller"), await startBareFalaj(atEnd, bundle, settings("seller"))];
  const product = await startLocalProcess({
    ...settings("buyer"),
    DATABASE_URL: await startPostgres(atEnd),
    FALAJ_BACKGROUND_WORK: "0",
    FALAJ_CALLBACK_ALLOW_LOOPBACK: "0",
    FALAJ_LOG_LEVEL: "warn",
  });
  atEnd(product.stop);

  return {
    "phase4 sends": {
      pid: phase4.pid,
      run: async () => {
        const load = { count, concurrency: CONCURRENCY };
        const { seconds, failed } = await phase4.sendMany(Buffer.from(envelope), counterpart, load);
        if (failed > 0) throw new Error(`${failed} of phase4's messages got no sound receipt.`);
        return seconds;
      },
    },
    "Falaj sends": { pid: falaj.pid, run: () => falaj.send({ envelope, ...counterpart, count }) },
    "phase4 receives": receiver(await phase4As("buyer")),
    "Falaj receives": receiver(await startBareFalaj(atEnd, bundle, settings("buyer"))),
    "Falaj receives and stores": receiver({ url: `${product.falaj.credentials.baseUrl}/as4`, pid: product.pid }),
  };
}
