import type { Credential, Trust } from "@falaj/as4/pki";
import { getProviderStatus } from "@falaj/contracts/access-point";
import { lookupSettings, networkOf } from "@falaj/peppol";
import {
  capabilityOf,
  type Discovery,
  endpointFinder,
  type ProviderKeys,
  reachOf,
  readKeys,
  withScheme,
} from "@falaj/peppol/as4";
import { type Environment, readSettings } from "@falaj/platform";
import { type DocumentType, MLS, TAX_REPORT } from "@falaj/ubl/sbdh";
import { connectAsOperator } from "../ops/connect.ts";
import { counted } from "../terminal/text.ts";
import { type Diagnosis, note, ok, problem } from "./check.ts";

const RENEW_WITHIN_DAYS = 30;

function keysOf(env: Environment): ProviderKeys {
  return readKeys(env, reachOf(readSettings(lookupSettings, env)));
}

export function as4Certificate(env: Environment): Promise<Diagnosis> {
  return examineCertificates(keysOf(env).accessPoint);
}

export function smpCertificate(env: Environment): Promise<Diagnosis> {
  return examineCertificates(keysOf(env).smp);
}

/** As a peer would judge the one in use. The other of a rollover may be early or expired. */
async function examineCertificates(own: { credentials: readonly Credential[]; trust: Trust }): Promise<Diagnosis> {
  const [inUse, other] = own.credentials.map(({ certificate }) => certificate);
  if (!inUse) return note("There is none, so another SMP must publish your participants.");
  const standing = await own.trust.check(inUse);
  if (standing.kind !== "trusted") return problem(standing.reason);
  const days = Math.floor((Date.parse(inUse.validTo) - Date.now()) / 86_400_000);
  const message = `It is trusted, and expires in ${counted(days, "day")}.${other ? " A second one is loaded for a rollover." : ""}`;
  return days < RENEW_WITHIN_DAYS ? note(`${message} Renew it now.`) : ok(message);
}

function find(env: Environment, participantId: string, type: DocumentType): Promise<Discovery> {
  const endpoints = endpointFinder(reachOf(readSettings(lookupSettings, env)), keysOf(env));
  return endpoints.find({ receiver: withScheme(participantId), ...capabilityOf(type) });
}

/** Looks us up as a peer would that has an answer for us. */
export async function published(env: Environment): Promise<Diagnosis> {
  const { providerId } = networkOf(env);
  const found = await find(env, providerId, MLS);
  if (found.kind !== "found") return problem(`No answer can reach ${providerId}. ${found.reason}`);
  const isOurs = keysOf(env).accessPoint.credentials.some(({ certificate }) =>
    certificate.raw.equals(found.certificate.raw),
  );
  return isOurs
    ? ok(`${providerId} receives at ${found.address}.`)
    : problem(`The SMP gives ${providerId} a certificate that is not in FALAJ_AS4_CERT.`);
}

export async function taxAuthority(env: Environment): Promise<Diagnosis> {
  const found = await find(env, networkOf(env).taxAuthorityId, TAX_REPORT);
  return found.kind === "found" ? ok(`It receives at ${found.address}.`) : problem(found.reason);
}

export async function networkBacklog(env: Environment): Promise<Diagnosis> {
  const { waiting, registrations, reports } = await (await connectAsOperator(env))(getProviderStatus);
  const advice = "Read GET /ops/peppol.";
  const refused = [...registrations, ...reports.filter(({ state }) => state === "failed")].find((each) => each.problem);
  if (refused)
    return problem(`${"month" in refused ? refused.month : refused.participantId}: ${refused.problem} ${advice}`);
  const stuck = waiting.find((each) => each.problem);
  if (stuck) return note(`Envelopes wait for ${stuck.receiver}. ${stuck.problem} ${advice}`);
  return ok("Nothing is stuck or refused.");
}
