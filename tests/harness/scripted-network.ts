// An access point that a test can script. Like a real one it takes an envelope twice, and outlives any restore.
import { readSbdh, textAt } from "@falaj/ubl/sbdh";

const KINDS = { "pxs:TaxData": "report", "mls:ApplicationResponse": "answer" };

export function scriptedNetwork(taken = []) {
  const statusOf = ({ instanceId, kind, fate }) => {
    if (fate === "silent") return { instanceId, transport: { state: "sending" } };
    if (fate === "lookup-failed") return { instanceId, transport: { state: fate, outcome: "failure" } };
    if (fate === "failed") return { instanceId, transport: { state: fate, outcome: "failure", detail: "No SMP." } };
    const mls = kind === "report" && { mls: { messageId: `mls-${instanceId}`, outcome: "POSITIVE" } };
    return { instanceId, transport: { state: "sent", outcome: "success" }, ...mls };
  };
  const network = {
    /** Every envelope that it has taken, repeats included. */
    taken,
    /**
     * Taken: `delivered`, `failed`, `lookup-failed`, `silent` (no result yet), `unconfirmed` (the connection breaks).
     * Not taken: `refused`, `unsent`, `lost` (the connection breaks).
     */
    fateOf: (_envelope) => "delivered",
    answersPolls: true,
    /** A document is known by its tenant's participant, an answer by the envelope that it answers. */
    copiesOf: (kind, about) => taken.filter((each) => each.kind === kind && each.about === about),
    neighbour: {
      service: "sandbox",
      handlers: {
        submit: async ({ envelopes }) =>
          envelopes.map(({ instanceId, bytes }) => {
            const envelope = { instanceId, ...describe(bytes) };
            const fate = network.fateOf(envelope);
            if (fate === "refused" || fate === "unsent")
              return { kind: fate, reason: `It is ${fate} at internal-host.` };
            if (fate !== "lost") taken.push({ ...envelope, fate, xml: Buffer.from(bytes).toString() });
            if (fate === "lost" || fate === "unconfirmed") return { kind: "unconfirmed", reason: "Connection reset." };
            return fate === "delivered" ? { kind: "accepted", status: statusOf(envelope) } : { kind: "accepted" };
          }),
        status: async ({ instanceIds }) => {
          if (!network.answersPolls) throw new Error("The access point is not answering.");
          return taken.filter(({ instanceId }) => instanceIds.includes(instanceId)).map(statusOf);
        },
      },
    },
  };
  return network;
}

function describe(bytes) {
  const { sender, receiver, payload } = readSbdh(bytes);
  const kind = KINDS[payload?.name] ?? "invoice";
  const answered = kind === "answer" && textAt(payload, "cac:DocumentResponse", "cac:DocumentReference", "cbc:ID");
  return { kind, receiver, about: answered || sender };
}
