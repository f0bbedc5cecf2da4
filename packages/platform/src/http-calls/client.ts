import type { CallContext, ServiceName } from "@falaj/contracts";
import CircuitBreaker from "opossum";
import { Agent, request } from "undici";
import type { Handler } from "../calls/calls.ts";
import { currentTenant, FairQueue } from "../fairness/index.ts";
import { Unavailable, UnknownCall } from "../outage.ts";
import type { Logger } from "../telemetry/log.ts";
import { connectorFor, NotConnected } from "./connect.ts";
import { replicasAt } from "./replicas.ts";
import type { ServiceTls } from "./tls.ts";
import { wire } from "./wire.ts";

interface Outgoing extends CallContext {
  readonly name: string;
  readonly input: unknown;
  readonly deadlineMs: number;
  readonly turn: string;
}

const CONNECTIONS = 128;

interface CallReply {
  readonly status: number;
  readonly body: Buffer;
}

export interface RemoteService {
  handlerFor(name: string, deadlineMs: number): Handler;
  close(): Promise<void>;
}

/**
 * Only silence opens the breaker. A service that answers is up, whatever it says, so neither one caller's input nor
 * a stopped scanner can shut the others out.
 */
export function connectToService(
  service: ServiceName,
  urls: readonly string[],
  { secret, tls, log }: { secret: string; tls?: ServiceTls; log: Logger },
): RemoteService {
  const dispatcher = new Agent({
    connect: connectorFor(tls?.ca, log.child({ callee: service })),
    connections: CONNECTIONS,
  });
  // Left to wait for a connection, calls would go first come, first served.
  const turns = new FairQueue({ concurrency: CONNECTIONS, perTenant: CONNECTIONS * 0.75 });
  const replicas = replicasAt(urls, async (url) => {
    const { statusCode, body } = await request(`${url}/ready`, { dispatcher, signal: AbortSignal.timeout(5000) });
    await body.dump();
    return statusCode === 200;
  });

  const post = async (url: string, { name, input, requestId, deadlineMs, turn }: Outgoing): Promise<CallReply> => {
    const { statusCode, body } = await request(`${url}/calls/${service}/${name}`, {
      dispatcher,
      method: "POST",
      headers: {
        "content-type": wire.mediaType,
        [wire.secretHeader]: secret,
        [wire.requestIdHeader]: requestId,
        [wire.turnHeader]: encodeURIComponent(turn),
      },
      body: wire.encode(input),
      signal: AbortSignal.timeout(deadlineMs),
    });
    return { status: statusCode, body: Buffer.from(await body.arrayBuffer()) };
  };

  /** A replica that cannot be reached or trusted, or is leaving, has done nothing: the next may safely be asked. */
  const postToAnyReplica = async (outgoing: Outgoing): Promise<CallReply> => {
    const candidates = replicas.inTurn();
    const ask = (url: string): Promise<CallReply> => replicas.watch(url, post(url, outgoing));
    for (const url of candidates.slice(0, -1)) {
      const answer = await ask(url).catch((error: unknown) => {
        if (!(error instanceof NotConnected)) throw error;
      });
      if (answer && answer.status !== wire.leavingStatus) return answer;
    }
    return ask(candidates.at(-1) as string);
  };

  const breaker = new CircuitBreaker(postToAnyReplica, {
    timeout: false,
    volumeThreshold: 10,
    resetTimeout: 2000,
    rollingPercentilesEnabled: false,
    enableSnapshots: false,
  });

  return {
    handlerFor: (name, deadlineMs) => async (input, context) => {
      const { requestId } = context;
      const turn = currentTenant();
      const { status, body } = await turns
        .run(turn, () => breaker.fire({ name, input, requestId, deadlineMs, turn }))
        .catch((cause: unknown) => {
          throw new Unavailable(`The ${service} service is not answering.`, { cause });
        });
      if (status === 200) return wire.decode(body);
      if (status === 503) throw new Unavailable(body.toString());
      if (status === 500 || status === 413) throw new Error(`${service}/${name} failed: ${body}`);
      if (status === wire.plainRefusedStatus)
        throw new Unavailable(`The ${service} service takes calls only over TLS.`);
      // A wrong secret, or a call that an older replica lacks: the work must wait for the operator, not be given up.
      throw new (status === 404 ? UnknownCall : Unavailable)(
        `The ${service} service refused ${name} with status ${status}.`,
      );
    },
    close: async () => {
      breaker.shutdown();
      await dispatcher.close();
    },
  };
}
