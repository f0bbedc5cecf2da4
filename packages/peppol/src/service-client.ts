import type { CallContext } from "@falaj/contracts";
import type { Envelope, Submission, TransmissionStatus } from "@falaj/contracts/network";
import { messageOf, newId } from "@falaj/platform";
import type { AccessPoint } from "./access-point.ts";

/** An access point that is a service of ours: the sandbox, or the real one. */
interface SendingCalls {
  submit(input: { envelopes: readonly Envelope[] }, context: CallContext): Promise<Submission[]>;
  status(input: { instanceIds: readonly string[] }, context: CallContext): Promise<TransmissionStatus[]>;
}

/** A batch serves many requests, so it has an id of its own. */
export const newContext = (): CallContext => ({ requestId: newId() });

export function sendingThrough(calls: SendingCalls): Pick<AccessPoint, "submit" | "poll"> {
  return {
    submit: async (batch) => {
      const envelopes = batch.map(({ instanceId, bytes }) => ({ instanceId, bytes }));
      try {
        return await calls.submit({ envelopes }, newContext());
      } catch (error) {
        return batch.map(() => ({ kind: "unconfirmed", reason: messageOf(error) }));
      }
    },
    poll: async (instanceIds) => {
      try {
        const statuses = await calls.status({ instanceIds }, newContext());
        const known = new Map(statuses.map((status) => [status.instanceId, { kind: "known", status } as const]));
        return instanceIds.map((instanceId) => known.get(instanceId) ?? { kind: "unknown" });
      } catch (error) {
        return instanceIds.map(() => ({ kind: "no-answer", reason: messageOf(error) }));
      }
    },
  };
}
