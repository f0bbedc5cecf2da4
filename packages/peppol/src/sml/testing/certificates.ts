import { generate } from "selfsigned";

/** A self-signed certificate that is good for 127.0.0.1, as a server's or as a client's. */
export async function aCredential(commonName = "Test SMP"): Promise<{ key: string; cert: string }> {
  const made = await generate([{ name: "commonName", value: commonName }], {
    keyType: "ec",
    algorithm: "sha256",
    extensions: [{ name: "subjectAltName", altNames: [{ type: 7, ip: "127.0.0.1" }] }],
  });
  return { key: made.private, cert: made.cert };
}
