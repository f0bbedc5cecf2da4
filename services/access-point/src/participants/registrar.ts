import type { OperatorResult, SmlRegistration } from "@falaj/contracts/access-point";
import { isMigrationKey, newMigrationKey, type Sml, type SmlResult } from "@falaj/peppol/sml";
import { excluded, messageOf, storable, Unavailable } from "@falaj/platform";
import { tables } from "#tables";
import type { OwnAccessPoint } from "../access-point.ts";

type Standing = Pick<SmlRegistration, "state"> & Partial<SmlRegistration>;
type Settled = Exclude<SmlResult, { kind: "no-answer" }>;

const ELSEWHERE = "Another provider has registered it. Ask them for a migration key.";
const KEY_FORM =
  "migrationKey must have 8 to 24 characters, with two or more each of capitals, small letters, digits and signs.";

/** Keeps the SML in step with the participants that we serve. Each step is safe to repeat, and throws in an outage. */
export class Registrar {
  readonly #point: OwnAccessPoint;
  readonly #sml: Sml;
  readonly #smpAddress: string;
  #isSmpSaved = false;

  constructor(point: OwnAccessPoint, sml: Sml, smpAddress: string) {
    this.#point = point;
    this.#sml = sml;
    this.#smpAddress = smpAddress;
  }

  /** Events come in any order, so what counts is whether we serve the participant now. */
  async follow(participantId: string): Promise<void> {
    await this.#saveSmp();
    const isServed = await this.#isServed(participantId);
    const before = await this.#read(participantId);
    if (isServed && before?.state !== "registered" && before?.state !== "moving-out") await this.#claim(participantId);
    if (!isServed && before) await this.#release(before);
    if (isServed !== (await this.#isServed(participantId))) await this.follow(participantId);
  }

  async register(participantId: string, migrationKey?: string): Promise<OperatorResult<SmlRegistration>> {
    if (migrationKey !== undefined && !isMigrationKey(migrationKey)) return conflict(KEY_FORM);
    if (!(await this.#isServed(participantId)))
      return conflict(`No tenant has ${participantId}. Give it to one first.`);
    await this.#saveSmp();
    const value = await this.#claim(participantId, migrationKey);
    return value.problem ? conflict(value.problem) : { kind: "done", value };
  }

  /** We go on serving it until it is released, since senders remember us for a while. */
  async moveOut(participantId: string): Promise<OperatorResult<SmlRegistration>> {
    const before = await this.#read(participantId);
    if (before?.state === "moving-out") return { kind: "done", value: before };
    if (before?.state !== "registered") return conflict(`${participantId} is not registered with our SMP.`);
    const migrationKey = newMigrationKey();
    const result = settled(await this.#sml.prepareToMigrate(participantId, migrationKey));
    if (result.kind === "refused") return conflict(result.reason);
    return { kind: "done", value: await this.#save(participantId, { state: "moving-out", migrationKey }) };
  }

  async announceCertificate(date: string): Promise<OperatorResult<null>> {
    const next = this.#point.keys.smp.credentials[1]?.certificate;
    if (!next) return conflict("Put the next certificate second in FALAJ_SMP_CERT, and its key in FALAJ_SMP_KEY.");
    const result = settled(await this.#sml.changeCertificate(next.toString(), date));
    return result.kind === "done" ? { kind: "done", value: null } : conflict(result.reason);
  }

  async #claim(participantId: string, migrationKey?: string): Promise<SmlRegistration> {
    // First, so that a release still removes it if the SML's answer is lost.
    await this.#point.db.write(
      tables
        .insertInto("registrations")
        .values({ participantId })
        .onConflict((existing) => existing.doNothing()),
    );
    const asked = migrationKey ? this.#sml.migrate(participantId, migrationKey) : this.#sml.create(participantId);
    const result = settled(await asked);
    if (result.kind === "done") return this.#save(participantId, { state: "registered" });
    // The SML refuses alike what is another's, and what an earlier try of ours has done. DNS tells them apart.
    const holder = await this.#point.reach.smpOf(participantId).catch((error: unknown) => {
      throw new Unavailable(`DNS did not answer: ${messageOf(error)}`);
    });
    if (holder === this.#smpAddress) return this.#save(participantId, { state: "registered" });
    const isTaken = result.fault === "already-there";
    if (isTaken && holder === undefined) throw new Unavailable(`DNS does not yet show who has ${participantId}.`);
    return this.#save(participantId, { state: "refused", problem: isTaken ? ELSEWHERE : result.reason });
  }

  async #release({ participantId, state }: SmlRegistration): Promise<void> {
    // To remove one that is moving would take it off the network before its new provider has it.
    const result = state === "moving-out" ? undefined : settled(await this.#sml.remove(participantId));
    if (result?.kind === "refused" && result.fault !== "not-found" && state === "registered") {
      await this.#save(participantId, { state, problem: `It is released, but not removed. ${result.reason}` });
    } else await this.#point.db.write(tables.deleteFrom("registrations").where("participantId", "=", participantId));
  }

  /** Nothing can be registered without it, so even a refusal is waited out. */
  async #saveSmp(): Promise<void> {
    if (this.#isSmpSaved) return;
    const result = await this.#sml.saveSmp(this.#smpAddress);
    if (result.kind !== "done") throw new Unavailable(`The SMP is not registered with the SML. ${result.reason}`);
    this.#isSmpSaved = true;
  }

  async #isServed(participantId: string): Promise<boolean> {
    return (await this.#point.capabilitiesOf(participantId)).length > 0;
  }

  async #read(participantId: string): Promise<SmlRegistration | undefined> {
    const query = tables.selectFrom("registrations").selectAll().where("participantId", "=", storable(participantId));
    return (await this.#point.db.query(query))[0];
  }

  async #save(participantId: string, { state, problem, migrationKey = null }: Standing): Promise<SmlRegistration> {
    const row = { participantId, state, problem: problem ? storable(problem) : null, migrationKey };
    await this.#point.db.write(
      tables
        .insertInto("registrations")
        .values(row)
        .onConflict((existing) =>
          existing
            .column("participantId")
            .doUpdateSet(excluded(["state", "problem", "migrationKey"]))
            // A slow refusal must not undo a move that an operator has made meanwhile.
            .where((eb) =>
              eb.or([eb("excluded.state", "<>", "refused"), eb("registrations.state", "in", ["pending", "refused"])]),
            ),
        ),
    );
    return row;
  }
}

function settled(result: SmlResult): Settled {
  if (result.kind === "no-answer") throw new Unavailable(result.reason);
  return result;
}

export function conflict(reason: string): OperatorResult<never> {
  return { kind: "conflict", reason };
}
