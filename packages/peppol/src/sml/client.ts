import { messageOf } from "@falaj/platform/outage";
import { Agent, request } from "undici";
import { resultOf, type SmlResult } from "./answers.ts";
import { certificateRequest, participantRequest, type SmlRequest, smpRequest } from "./requests.ts";

export interface SmlOptions {
  /** The SML's base address, which usually ends in `/edelivery-sml`. */
  readonly url: string;
  readonly smpId: string;
  /** The SMP's key and certificate in PEM, for TLS. */
  readonly credential: { readonly key: string; readonly cert: string };
  /** Trusted instead of the system's authorities. */
  readonly ca?: string;
  /** For each request, from connecting to the answer's last byte. */
  readonly timeoutMs?: number;
}

/** No method throws. Participants are like `0235:1000000001`. */
export interface Sml {
  /** Creates the SMP's record, or updates it if it is there. */
  saveSmp(address: string): Promise<SmlResult>;
  create(participantId: string): Promise<SmlResult>;
  remove(participantId: string): Promise<SmlResult>;
  /** Lets the SMP that knows the key take one of our participants. */
  prepareToMigrate(participantId: string, key: string): Promise<SmlResult>;
  /** Takes a participant from the SMP that gave the key. */
  migrate(participantId: string, key: string): Promise<SmlResult>;
  /** Announces the certificate that we use from a day to come, such as `2027-03-01`. */
  changeCertificate(certificatePem: string, date: string): Promise<SmlResult>;
  /** Requests under way end as `no-answer`. */
  close(): Promise<void>;
}

const LARGEST_ANSWER = 256 * 1024;

export function smlClient({ url, smpId, credential, ca, timeoutMs = 60_000 }: SmlOptions): Sml {
  const dispatcher = new Agent({
    connect: { key: credential.key, cert: credential.cert, ca, timeout: Math.min(timeoutMs, 10_000) },
    maxResponseSize: LARGEST_ANSWER,
  });

  async function post({ service, action, body }: SmlRequest): Promise<SmlResult> {
    try {
      const answer = await request(`${url.replace(/\/$/, "")}/${service}`, {
        method: "POST",
        headers: { "content-type": "text/xml; charset=utf-8", soapaction: `"${action}"` },
        body,
        dispatcher,
        signal: AbortSignal.timeout(timeoutMs),
      });
      return resultOf(answer.statusCode, await answer.body.bytes());
    } catch (error) {
      return { kind: "no-answer", reason: `The SML did not answer: ${messageOf(error)}` };
    }
  }

  async function send(write: () => SmlRequest): Promise<SmlResult> {
    try {
      return post(write());
    } catch (error) {
      return { kind: "refused", fault: "bad-request", reason: `The request cannot be written: ${messageOf(error)}` };
    }
  }

  return {
    async saveSmp(address): Promise<SmlResult> {
      const created = await send(() => smpRequest("create", smpId, address));
      const isThere = created.kind === "refused" && created.fault === "already-there";
      return isThere ? send(() => smpRequest("update", smpId, address)) : created;
    },
    create: (participantId) => send(() => participantRequest("create", smpId, participantId)),
    remove: (participantId) => send(() => participantRequest("delete", smpId, participantId)),
    prepareToMigrate: (participantId, key) =>
      send(() => participantRequest("prepareMigrate", smpId, participantId, key)),
    migrate: (participantId, key) => send(() => participantRequest("migrate", smpId, participantId, key)),
    changeCertificate: (certificatePem, date) => send(() => certificateRequest(certificatePem, date)),
    close: () => dispatcher.destroy(),
  };
}
