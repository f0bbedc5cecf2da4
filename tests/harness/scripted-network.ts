// An access point that a test can script. Like a real one it takes an envelope twice, and outlives any restore.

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
    answersPollOf: (_envelope) => true,
    /** A document is known by its tenant, an answer by the envelope that it answers. */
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
          const known = instanceIds.map((id) => taken.find(({ instanceId }) => instanceId === id));
          if (!known.every(network.answersPollOf)) throw new Error("The access point is not answering.");
          return known.filter(Boolean).map(statusOf);
        },
      },
    },
  };
  return network;
}

/** By patterns, since a test may send XML that is not well formed. */
function describe(bytes) {
  const xml = Buffer.from(bytes).toString();
  const [sender, receiver] = [...xml.matchAll(/Identifier Authority="[^"]*">([^<]*)/g)].map(([, id]) => id);
  const answered = /<cac:DocumentResponse>.*?<cac:DocumentReference>\s*<cbc:ID>([^<]*)/s.exec(xml)?.[1];
  const kind = answered ? "answer" : /<(\w+:)?TaxData\b/.test(xml) ? "report" : "invoice";
  return { kind, receiver, about: answered ?? sender.slice("0235:".length) };
}
