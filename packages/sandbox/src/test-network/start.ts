import type { AddressInfo } from "node:net";
import { splitIdentifier } from "@falaj/as4";
import type { Credential } from "@falaj/as4/pki";
import { smpAddressOf } from "@falaj/as4/smp";
import { type Reach, reachOf, readKeys, receiveMessage, type Smp, smpPublisher } from "@falaj/peppol/as4";
import { isOutage, messageOf, type Running, Unavailable } from "@falaj/platform";
import { fastify } from "fastify";
import { standInAuthority, type TakenReport } from "./authority.ts";
import { ensurePki, settingsOf } from "./pki.ts";

export interface TestNetworkOptions {
  readonly pkiFolder: string;
  readonly port: number;
  /** What DNS would say: the members' own SMPs that may know a participant. Null for one that is not running. */
  smpsOf(participantId: string): readonly (string | null)[];
  onReport(report: TakenReport): void;
}

type Query = Parameters<Smp>[0];

/** A private network's one SMP and its stand-in tax authority, on loopback. */
export async function startTestNetwork(options: TestNetworkOptions): Promise<Running & { smpUrl: string }> {
  const { pkiFolder, port, smpsOf, onReport } = options;
  await ensurePki(pkiFolder);
  const app = fastify({
    bodyLimit: 32 * 2 ** 20,
    routerOptions: { maxParamLength: 4096 },
    forceCloseConnections: true,
  });
  const origin = (): string => `http://127.0.0.1:${(app.server.address() as AddressInfo).port}`;
  const loopback = reachOf({ zone: "", testSmp: "http://127.0.0.1" });
  const reach: Reach = { ...loopback, smpOf: async () => `${origin()}/smp` };
  const keys = readKeys(settingsOf("authority", pkiFolder, ""), reach);
  const authority = standInAuthority(reach, keys, onReport);
  const own = smpPublisher({
    ...authority,
    signer: keys.smp.credentials[0] as Credential,
    certificate: keys.accessPoint.credentials[0].certificate,
    description: "A stand-in, on a private test network",
    publicUrl: origin,
  });

  app.removeAllContentTypeParsers();
  app.addContentTypeParser("*", { parseAs: "buffer" }, (_request, body, done) => done(null, body));
  app.setErrorHandler((error, _request, reply) => reply.code(isOutage(error) ? 503 : 400).send(messageOf(error)));
  app.post<{ Body: Buffer }>("/as4", async ({ body, headers }, reply) => {
    const answer = await receiveMessage(
      { body, contentType: headers["content-type"] ?? "" },
      keys.accessPoint,
      authority,
    );
    return reply.type(answer.contentType).send(answer.body);
  });
  for (const path of ["/smp/:participant", "/smp/:participant/services/:documentType"]) {
    app.get<{ Params: Query }>(path, async ({ params }, reply) => {
      const xml = (await own(params)) ?? (await relay(reach, smpsOf(splitIdentifier(params.participant)[1]), params));
      return xml ? reply.type("text/xml; charset=UTF-8").send(xml) : reply.code(404).send();
    });
  }
  await app.listen({ host: "127.0.0.1", port });
  return { smpUrl: `${origin()}/smp`, stop: () => app.close() };
}

/** A member that is down may be the one that has the participant, so its silence is not "unknown". */
async function relay(reach: Reach, smps: readonly (string | null)[], query: Query): Promise<Buffer | undefined> {
  let isSure = true;
  for (const smp of smps) {
    const address = smp && smpAddressOf(smp, query.participant, query.documentType);
    const answer = address && (await reach.request(address, { signal: AbortSignal.timeout(3000) }).catch(() => null));
    if (answer && answer.status === 200) return answer.body;
    isSure &&= Boolean(answer && answer.status === 404);
  }
  if (isSure) return undefined;
  throw new Unavailable("A member of the test network is not running.");
}
