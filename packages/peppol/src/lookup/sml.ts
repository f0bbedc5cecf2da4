import { createHash } from "node:crypto";
import type { NaptrRecord } from "node:dns";
import { codeOf } from "@falaj/platform";
import { PARTICIPANT_SCHEME } from "@falaj/ubl/sbdh";

export type ResolveNaptr = (name: string) => Promise<NaptrRecord[]>;

const BASE32 = "abcdefghijklmnopqrstuvwxyz234567";

/** The address of a participant's SMP, or nothing if it is not registered. Throws when DNS gives no answer. */
export async function smpOf(participantId: string, zone: string, resolve: ResolveNaptr): Promise<string | undefined> {
  const hash = createHash("sha256").update(participantId.toLowerCase()).digest();
  const records = await resolve(`${base32(hash)}.${PARTICIPANT_SCHEME}.${zone}`).catch((error: unknown) => {
    if (codeOf(error) === "ENOTFOUND" || codeOf(error) === "ENODATA") return [];
    throw error;
  });
  const [record] = records
    .filter(({ service }) => service.toLowerCase() === "meta:smp")
    .sort((a, b) => a.order - b.order || a.preference - b.preference);
  // The field has the form `!pattern!address!`, and any character may stand for the `!`.
  return record && (record.regexp.split(record.regexp.charAt(0))[2] ?? "").replace(/\/+$/, "");
}

function base32(bytes: Uint8Array): string {
  const bits = Array.from(bytes, (byte) => byte.toString(2).padStart(8, "0")).join("");
  return bits.replace(/.{1,5}/g, (group) => BASE32.charAt(Number.parseInt(group.padEnd(5, "0"), 2)));
}
