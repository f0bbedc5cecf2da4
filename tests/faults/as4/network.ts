import { rm } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { endpointFinder, reachOf, readKeys, routingOf, sendMessage } from "@falaj/peppol/as4";
import { groupBy, type Running, sha256Of } from "@falaj/platform";
import { ensurePki, settingsOf, startTestNetwork, type TakenReport } from "@falaj/sandbox/test-network";
import { readSbdh, textAt } from "@falaj/ubl/sbdh";
import { until } from "../../harness/index.ts";
import type { TestNetwork } from "../../real/deployment/network.ts";
import { freePort, LOOPBACK } from "../../real/servers/ports.ts";
import { scratchFolder } from "../../real/servers/scratch-folder.ts";
import type { Transmission, World } from "../world.ts";
import { type As4Proxy, type Passage, startAs4Proxy } from "./proxy.ts";

/** A private test network with one member, whose `/as4` is behind a proxy. */
export interface Network extends TestNetwork, Pick<World, "readTransmissions"> {
  readonly proxy: As4Proxy;
  /** Every report that the stand-in authority took, repeats too. */
  readonly reports: readonly TakenReport[];
  /** The SMP and the authority are one server. */
  readonly smp: { start(): Promise<void>; stop(): Promise<void> };
  /** Delivers an envelope in the member's name, behind its back. */
  send(envelope: Buffer): Promise<void>;
  close(): Promise<void>;
}

export async function startNetwork(): Promise<Network> {
  const [folder, port] = await Promise.all([scratchFolder(), freePort()]);
  const [pkiFolder, smpUrl] = [join(folder, "pki"), `http://${LOOPBACK}:${port}/smp`];
  await ensurePki(pkiFolder);
  const reach = reachOf({ zone: "", testSmp: smpUrl });
  const keys = readKeys(settingsOf("seller", pkiFolder, smpUrl), reach);
  const proxy = await startAs4Proxy(keys.accessPoint);
  const reports: TakenReport[] = [];

  let server: Running | undefined;
  const smp = {
    start: async () => {
      const smpsOf = (): string[] => [`${proxy.gatewayUrl}/smp`];
      server = await startTestNetwork({ pkiFolder, port, smpsOf, onReport: (report) => reports.push(report) });
    },
    stop: async () => server?.stop(),
  };
  await smp.start();

  return {
    pkiFolder,
    smpUrl,
    publicUrl: proxy.url,
    proxy,
    reports,
    smp,
    readTransmissions: async () => [...invoicesIn(proxy.passages), ...taxReportsIn(reports)],
    send: async (envelope) => {
      const [routing, gzipped] = [routingOf(sbdhOf(envelope)), gzipSync(envelope)];
      const tryOnce = async () => {
        const endpoint = await endpointFinder(reach, keys).find(routing);
        const message = { routing, gzipped, signal: AbortSignal.timeout(60_000) };
        return endpoint.kind === "found"
          ? sendMessage(reach, keys.accessPoint.credentials[0], endpoint, message)
          : endpoint;
      };
      await until(tryOnce, ({ kind }) => kind === "delivered");
    },
    close: async () => {
      proxy.close();
      await smp.stop();
      await rm(folder, { recursive: true });
    },
  };
}

function invoicesIn(passages: readonly Passage[]): Transmission[] {
  const invoices = passages.filter(({ kind }) => kind === "invoice");
  return [...groupBy(invoices, ({ subject }) => subject).values()].map((tries) =>
    transmissionOf(
      "invoice",
      tries,
      tries.some(({ result }) => result === "receipt"),
    ),
  );
}

/** One for each invoice and side. */
function taxReportsIn(reports: readonly TakenReport[]): Transmission[] {
  const sideOf = ({ subject, envelope }: TakenReport): string =>
    `${subject} ${textAt(sbdhOf(envelope).payload, "pxs:ReporterRole")}`;
  return [...groupBy(reports, sideOf).values()].map((tries) =>
    transmissionOf(
      "tax-report",
      tries,
      tries.every(({ problems }) => problems.length === 0),
    ),
  );
}

/** AS4 repeats what has had no receipt, so only envelopes that differ count as two. */
function transmissionOf(kind: string, tries: readonly (Passage | TakenReport)[], isAccepted: boolean): Transmission {
  const digests = [...new Set(tries.map(({ envelope }) => sha256Of(envelope)))];
  return {
    kind,
    subject: tries[0]?.subject ?? "",
    submissions: digests.length,
    outcome: isAccepted ? "accepted" : "not accepted",
    sha256: digests.join(),
  };
}

function sbdhOf(envelope: Buffer) {
  const sbdh = readSbdh(envelope);
  if (sbdh.kind === "unreadable") throw new Error(sbdh.reason);
  return sbdh;
}
