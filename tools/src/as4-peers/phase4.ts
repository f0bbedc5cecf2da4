import { spawn } from "node:child_process";
import { once } from "node:events";
import { devNull, tmpdir } from "node:os";
import { createInterface } from "node:readline";
import { phase4ClassPath } from "./install.ts";

/** Keys, certificates and chains of CAs are PEM. */
export interface Phase4Options {
  readonly key: string;
  readonly certificate: string;
  readonly accessPointTrust: string;
  readonly smpTrust: string;
  /** With `false`, what arrives is read and dropped, and `received` stays empty. */
  readonly keep?: boolean;
  /** For phase4's temporary files. */
  readonly tmpFolder?: string;
}

export interface Endpoint {
  readonly url: string;
  readonly certificate: string;
}

export interface Phase4Sent {
  /** phase4's own word, such as `SUCCESS`, `AS4_ERROR_MESSAGE_RECEIVED` or `TRANSPORT_ERROR`. */
  readonly result: string;
  /** Whether a receipt repeated every signed digest. phase4 says `SUCCESS` either way. */
  readonly receiptDigestsMatch: boolean;
  readonly errors: { code: string; detail: string }[];
  /** Why sending failed, or what is wrong with a receipt that phase4 accepted. */
  readonly problem?: string;
}

/** phase4's bare receiver enforces little of this, so tests should assert on it. What is absent is "". */
export interface Phase4Received {
  readonly envelope: Buffer;
  readonly signed: boolean;
  readonly encrypted: boolean;
  readonly from: string;
  readonly to: string;
  readonly originalSender: string;
  readonly finalRecipient: string;
  readonly action: string;
  readonly service: string;
  readonly messageId: string;
}

/** phase4 in a Java process that stays warm. Calls are answered in order; it receives all the while. */
export interface Phase4 {
  readonly url: string;
  readonly pid: number;
  /** Sends an SBDH envelope once, to an endpoint or to the one that an SMP's base URL names. */
  send(envelope: Uint8Array, to: { readonly smp: string } | Endpoint): Promise<Phase4Sent>;
  /** Each copy has an InstanceIdentifier of its own. One without a sound receipt has failed. */
  sendMany(
    envelope: Uint8Array,
    to: Endpoint,
    load: { readonly count: number; readonly concurrency: number },
  ): Promise<{ seconds: number; failed: number }>;
  /** What arrived since the last call. */
  received(): Promise<Phase4Received[]>;
  stop(): Promise<void>;
}

const PROPERTIES = [
  // An empty hosts file takes the place of the JDK's resolver, so no name is ever looked up.
  `-Djdk.net.hosts.file=${devNull}`,
  // Otherwise dnsjava, which phase4 brings, would find the system's servers by itself.
  "-Ddns.server=127.0.0.1",
  // Unless it is named, each of a message's many transformers is sought in Saxon's signed jar, which is verified anew.
  "-Djavax.xml.transform.TransformerFactory=com.sun.org.apache.xalan.internal.xsltc.trax.TransformerFactoryImpl",
  "-Dsun.net.httpserver.nodelay=true",
  "-Dorg.slf4j.simpleLogger.defaultLogLevel=warn",
  // It prints each 404 with all its headers. A look-up that fails is in the reply anyway.
  "-Dorg.slf4j.simpleLogger.log.com.helger.smpclient.httpclient=off",
  "-Dphase4.default.profile=peppol",
  "-Dphase4.manager.inmemory=true",
];

export async function startPhase4({ keep = true, tmpFolder = tmpdir(), ...keys }: Phase4Options): Promise<Phase4> {
  const options = [...PROPERTIES, `-Djava.io.tmpdir=${tmpFolder}`, "-cp", phase4ClassPath()];
  const java = spawn("java", [...options, "Peer"], { stdio: ["pipe", "pipe", "inherit"] });
  const closed = once(java, "close");
  const replies = createInterface({ input: java.stdout })[Symbol.asyncIterator]();
  // A write to an ended process shows as a missing reply.
  java.stdin.on("error", () => {});

  async function ask<Reply>(verb: string, request: object = {}): Promise<Reply> {
    java.stdin.write(`${JSON.stringify({ verb, ...request })}\n`);
    const line = await replies.next();
    if (line.done) throw new Error("phase4 ended before it answered.");
    const { reply, fault }: { reply: Reply; fault?: string } = JSON.parse(line.value);
    if (fault !== undefined) throw new Error(`phase4 could not ${verb}: ${fault}`);
    return reply;
  }

  async function stop(): Promise<void> {
    java.stdin.end();
    await closed;
  }

  const { url, pid } = await ask<{ url: string; pid: number }>("start", { ...keys, keep }).catch(async (error) => {
    await stop();
    throw error;
  });
  return {
    url,
    pid,
    send: (envelope, to) => ask("send", { envelope: Buffer.from(envelope).toString("base64"), to }),
    sendMany: (envelope, to, load) =>
      ask("sendMany", { envelope: Buffer.from(envelope).toString("base64"), to, ...load }),
    async received(): Promise<Phase4Received[]> {
      const messages = await ask<(Omit<Phase4Received, "envelope"> & { envelope: string })[]>("list");
      return messages.map((message) => ({ ...message, envelope: Buffer.from(message.envelope, "base64") }));
    },
    stop,
  };
}
