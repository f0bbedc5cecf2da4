import { isIP } from "node:net";
import { PARTICIPANT_SCHEME } from "@falaj/ubl/sbdh";
import { localNameOf, parseXml } from "@falaj/xml";

interface Answer {
  readonly status: number;
  readonly body: AsyncIterable<Uint8Array> | null;
}

export type Fetch = (url: URL, options: { redirect: "error"; signal: AbortSignal }) => Promise<Answer>;

const DEADLINE_MS = 5000;
const LARGEST_ANSWER = 1024 * 1024;

/** What a participant can receive, or nothing if its SMP does not know it. Throws when the SMP gives no answer. */
export async function documentTypesAt(smp: string, participantId: string, get: Fetch): Promise<string[] | undefined> {
  const url = new URL(`${smp}/${encodeURIComponent(`${PARTICIPANT_SCHEME}::${participantId}`)}`);
  // Strangers write these records, so the host must prove its name with a certificate.
  if (url.protocol !== "https:" || isIP(url.hostname.replace(/^\[|]$/g, "")) || url.username) {
    throw new Error("The participant's SMP is not at an HTTPS host name.");
  }
  const response = await get(url, { redirect: "error", signal: AbortSignal.timeout(DEADLINE_MS) });
  const body = await bodyOf(response);
  if (response.status === 404) return undefined;
  if (response.status !== 200) throw new Error(`The participant's SMP answered ${response.status}.`);
  const group = parseXml(body);
  if (localNameOf(group.name) !== "ServiceGroup") throw new Error("The participant's SMP gave no ServiceGroup.");
  return group.children
    .flatMap(({ children }) => children)
    .flatMap(({ attributes }) => attributes.href?.split("/services/")[1] ?? [])
    .map(decodeURIComponent);
}

async function bodyOf(response: Answer): Promise<Buffer> {
  const parts: Uint8Array[] = [];
  let size = 0;
  for await (const part of response.body ?? []) {
    size += part.length;
    if (size > LARGEST_ANSWER) throw new Error("The answer of the participant's SMP is too large.");
    parts.push(part);
  }
  return Buffer.concat(parts);
}
