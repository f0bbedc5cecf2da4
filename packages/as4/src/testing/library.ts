import { SignedXml } from "xml-crypto";
import { ENVELOPED } from "../smp/names.ts";
import { INCLUSIVE } from "../xml/canonical.ts";
import { SHA256 } from "../xml/signature.ts";

/** A second opinion, from xml-crypto's own verifier. */
export function isSignedBy(xml, { issued }) {
  const verifier = new SignedXml({ publicCert: issued.certificate });
  verifier.loadSignature(/<ds:Signature .*<\/ds:Signature>/s.exec(xml)[0]);
  return verifier.checkSignature(xml);
}

/** An enveloped signature over the whole document, as another SMP would make it. */
export function signedByLibrary(xml, { issued }, options = {}) {
  const { prefix, canonicalization = INCLUSIVE, transforms = [], xpath, digestAlgorithm = SHA256 } = options;
  const signer = new SignedXml({
    privateKey: issued.key,
    publicCert: issued.certificate,
    canonicalizationAlgorithm: canonicalization,
    signatureAlgorithm: options.signatureAlgorithm ?? "http://www.w3.org/2001/04/xmldsig-more#rsa-sha256",
  });
  signer.addReference({
    xpath: xpath ?? "/*",
    isEmptyUri: !xpath,
    transforms: [ENVELOPED, ...transforms],
    digestAlgorithm,
  });
  signer.computeSignature(xml, { prefix });
  return signer.getSignedXml();
}
