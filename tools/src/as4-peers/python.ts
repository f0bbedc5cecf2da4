import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { HERE, pythonProgram } from "./install.ts";

/** What an AS4 sender posts. */
export interface As4Request {
  readonly contentType: string;
  readonly body: Uint8Array;
}

/** A bare document: the package writes the SBDH itself, and only for the scheme `busdox-docid-qns`. */
export interface PythonDocument {
  readonly payload: Uint8Array;
  /** Participants, such as `0235:1000000001`. */
  readonly sender: string;
  readonly receiver: string;
  readonly documentTypeId: string;
  readonly processId: string;
}

/** Decrypts and verifies under the `as4` package's strict defaults, or rejects with its error. All keys are PEM. */
export async function openWithPython(
  { contentType, body }: As4Request,
  receiver: { key: string; certificate: string; accessPointTrust: string; senderCertificate: string },
): Promise<{ envelope: Buffer }> {
  const request = { ...receiver, contentType, body: Buffer.from(body).toString("base64") };
  const { envelope } = await ask<{ envelope: string }>("open", request);
  return { envelope: Buffer.from(envelope, "base64") };
}

export async function buildWithPython(
  document: PythonDocument,
  sender: { key: string; certificate: string; receiverCertificate: string },
): Promise<{ contentType: string; body: Buffer; envelope: Buffer }> {
  const request = { ...sender, ...document, payload: Buffer.from(document.payload).toString("base64") };
  const { contentType, body, envelope } = await ask<Record<"contentType" | "body" | "envelope", string>>(
    "build",
    request,
  );
  return { contentType, body: Buffer.from(body, "base64"), envelope: Buffer.from(envelope, "base64") };
}

async function ask<Reply>(verb: "open" | "build", request: object): Promise<Reply> {
  const python = spawn(pythonProgram(), ["-I", join(HERE, "peer.py"), verb]);
  // A write to an ended process shows in its exit code.
  python.stdin.on("error", () => {});
  python.stdin.end(JSON.stringify(request));
  const [reply, complaint, [code]] = await Promise.all([
    text(python.stdout),
    text(python.stderr),
    once(python, "close"),
  ]);
  if (code !== 0) throw new Error(`Python's as4 could not ${verb} the message: ${complaint.trim()}`);
  return JSON.parse(reply);
}
