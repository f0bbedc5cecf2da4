import { PARTICIPANT_SCHEME } from "@falaj/ubl/sbdh";
import { localNameOf, parseXml } from "@falaj/xml";
import type { Reach } from "./reach.ts";

const DEADLINE_MS = 5000;

/** A participant's SMP and what it can receive, or nothing if it is not registered. Throws when there is no answer. */
export async function serviceGroupOf(
  reach: Reach,
  participantId: string,
): Promise<{ smp: string; documentTypes: string[] } | undefined> {
  const smp = await reach.smpOf(participantId);
  if (smp === undefined) return undefined;
  const body = await askSmp(reach, `${smp}/${encodeURIComponent(`${PARTICIPANT_SCHEME}::${participantId}`)}`);
  if (!body) return undefined;
  const group = parseXml(body);
  if (localNameOf(group.name) !== "ServiceGroup") throw new Error("The participant's SMP gave no ServiceGroup.");
  const documentTypes = group.children
    .flatMap(({ children }) => children)
    .flatMap(({ attributes }) => attributes.href?.split("/services/").slice(1).at(-1) ?? [])
    .map(decodeURIComponent);
  return { smp, documentTypes };
}

/** Nothing, if the SMP does not know what is asked for. */
export async function askSmp(reach: Reach, address: string): Promise<Buffer | undefined> {
  const { status, body } = await reach.request(address, { signal: AbortSignal.timeout(DEADLINE_MS) });
  if (status === 404) return undefined;
  if (status !== 200) throw new Error(`The participant's SMP answered ${status}.`);
  return body;
}
