import type { HttpBody } from "@falaj/as4";
import { receiveMessage } from "@falaj/peppol/as4";
import { anyOf, batched, sha256Of, uuidFrom } from "@falaj/platform";
import { tables } from "#tables";
import type { OwnAccessPoint } from "../access-point.ts";

interface Arrival {
  readonly backendTxId: string;
  readonly seatId: string;
  readonly sender: string;
  readonly receiver: string;
  readonly documentType: string;
  readonly process: string;
  readonly country: string | undefined;
  readonly sha256: string;
  readonly envelope: Buffer;
  readonly requestId: string;
}

/** Whoever has an id, and what they sent under it. */
type Holder = Pick<Arrival, "seatId" | "sender" | "sha256">;

export function receiver(point: OwnAccessPoint): (request: HttpBody, requestId: string) => Promise<HttpBody> {
  const { keys, capabilitiesOf, log, metrics } = point;
  const results = metrics.counter("falaj_as4_received_total", "AS4 requests, by receipt or error.", ["result"]);
  const claimId = batched((arrivals: readonly Arrival[]) => store(point, arrivals), { size: 32 });

  /** Senders choose their ids, so one that another sender has used must neither be refused nor taken for a repeat. */
  const keep = async (arrival: Arrival): Promise<boolean> => {
    const { backendTxId, seatId, sender, sha256 } = arrival;
    const holder = await claimId(arrival);
    if (holder.seatId === seatId && holder.sender === sender) return holder.sha256 === sha256;
    return keep({ ...arrival, backendTxId: uuidFrom(sha256Of(JSON.stringify([seatId, sender, backendTxId]))) });
  };

  return async (request, requestId) => {
    const { refusal, ...reply } = await receiveMessage(request, keys.accessPoint, {
      capabilitiesOf,
      store: ({ from: seatId, sender, receiver, documentType, process, envelope }, { instanceId, country }) =>
        keep({
          backendTxId: instanceId,
          seatId,
          sender: sender.toLowerCase(),
          receiver: receiver.toLowerCase(),
          documentType,
          process,
          country: country?.match(/^[A-Z0-9]{2}$/)?.[0],
          sha256: sha256Of(envelope),
          envelope,
          requestId,
        }),
    });
    results.inc({ result: refusal?.error ?? "receipt" });
    if (refusal) log.warn({ requestId, error: refusal.error, detail: refusal.detail }, "an AS4 message was refused");
    return reply;
  };
}

/** Stores those whose id is free, each with the job that hands it over, and says who holds each id then. */
async function store({ db, handovers }: OwnAccessPoint, arrivals: readonly Arrival[]): Promise<Holder[]> {
  const columns = ["backendTxId", "seatId", "sender", "receiver", "documentType", "process", "country"] as const;
  // A repeat's job finds nothing left to hand over, or is there already.
  await db.write(
    tables.insertRows("incoming", arrivals, [...columns, "sha256", "envelope"], {
      orderBy: ["backendTxId"],
      onConflict: (conflict) => conflict.doNothing(),
    }),
    handovers.add(
      arrivals.map(({ backendTxId: id, envelope, requestId }) => ({
        tenantId: "",
        id,
        payload: null,
        bytes: envelope.length,
        requestId,
      })),
    ),
  );
  const holders = await db.query(
    tables
      .selectFrom("incoming")
      .select(["backendTxId", "seatId", "sender", "sha256"])
      .where("backendTxId", "=", anyOf(arrivals.map(({ backendTxId }) => backendTxId))),
  );
  return arrivals.map(({ backendTxId }) => holders.find((holder) => holder.backendTxId === backendTxId) as Holder);
}
