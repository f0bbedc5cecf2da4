import { readCredentials, trustIn } from "../pki/index.ts";
import { issueCertificate, newTestPki } from "../test-pki/index.ts";

export const ROUTING = {
  sender: "iso6523-actorid-upis::0235:1000000001",
  receiver: "iso6523-actorid-upis::0235:1000000002",
  documentType:
    "peppol-doctype-wildcard::urn:oasis:names:specification:ubl:schema:xsd:Invoice-2::Invoice##urn:peppol:pint:billing-1@ae-1::2.1",
  process: "cenbii-procid-ubl::urn:peppol:bis:billing",
};

/** A credential, with its PEMs in `issued`. Its revocation list is at a name that never resolves. */
export async function member(authority, name, options = {}) {
  const issued = await issueCertificate(authority, name, { crlUrl: `http://ca.invalid/${name}.crl`, ...options });
  return { ...readCredentials(issued.key, issued.certificate)[0], issued };
}

/** Two access points and an SMP. `keys` are the receiver's, and check no revocation. */
export async function testNetwork() {
  const pki = await newTestPki();
  const [sender, receiver, smp] = await Promise.all([
    member(pki.accessPointAuthority, "PAE000001"),
    member(pki.accessPointAuthority, "PAE000002"),
    member(pki.smpAuthority, "PAE000003"),
  ]);
  const keys = { credentials: [receiver], trust: trustIn(pki.accessPointAuthority.chain) };
  return { ...pki, sender, receiver, smp, keys };
}
