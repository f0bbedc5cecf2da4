import { sign } from "node:crypto";
import { encrypt } from "../message/encryption.ts";
import { readMime, writeMultipart } from "../message/mime.ts";
import { SOAP_TYPE, WSU } from "../message/names.ts";
import { exclusiveForm } from "../xml/canonical.ts";
import { domOf } from "../xml/dom.ts";
import { DS, digestOf } from "../xml/signature.ts";

/** An edit of a text. It throws if it finds nothing, so that no test passes on an untouched message. */
export const swap = (from, to) => (text) => {
  const result = text.replace(from, to);
  if (result === text) throw new Error(`${from} changed nothing.`);
  return result;
};

export function partsOf(request) {
  const { soap, attachments } = readMime(request);
  return { soap: soap.toString(), ...attachments[0] };
}

export const requestOf = ({ soap, uri, bytes }) => writeMultipart(soap, { uri, bytes });

export const answerOf = (soap) => ({ contentType: SOAP_TYPE, body: Buffer.from(soap) });

/** The request with its SOAP envelope edited and, given a signer, signed anew. */
export function changed(request, edit, signer) {
  const parts = partsOf(request);
  return requestOf({ ...parts, soap: signer ? resigned(edit(parts.soap), signer) : edit(parts.soap) });
}

/** Another payload under the old signature. Anybody can do this, since the receiver's key is public. */
export function reencrypted(request, bytes, receiver) {
  const { soap, uri } = partsOf(request);
  const fresh = encrypt({ uri, bytes }, receiver);
  const withKey = swap(/<wsse:BinarySecurityToken .*<\/xenc:EncryptedData>/, fresh.header);
  return requestOf({ soap: withKey(soap), uri, bytes: fresh.bytes });
}

/** Renews the digests of elements and the signature's value, and leaves every other character as it is. */
export function resigned(soap, { key }) {
  const all = (root, name) => [...root.getElementsByTagNameNS(DS, name)];
  const first = (root, name) => all(root, name)[0];
  const root = domOf(soap);
  let xml = soap;
  for (const reference of all(first(root, "SignedInfo"), "Reference")) {
    const isTarget = (each) => `#${each.getAttributeNS(WSU, "Id")}` === reference.getAttribute("URI");
    const target = [...root.getElementsByTagName("*")].find(isTarget);
    if (!target) continue;
    const digest = digestOf(exclusiveForm(target, first(reference, "Transform")));
    xml = xml.replace(first(reference, "DigestValue").textContent, digest);
  }
  const signedInfo = first(domOf(xml), "SignedInfo");
  const canonical = exclusiveForm(signedInfo, first(signedInfo, "CanonicalizationMethod"));
  const value = sign("sha256", Buffer.from(canonical), key).toString("base64");
  return xml.replace(first(root, "SignatureValue").textContent, value);
}

const SIGNED = { Messaging: /<eb:Messaging .*<\/eb:Messaging>/, Body: /<env:Body [^>]*\/>/ };
const HIDING_PLACES = {
  "in a header of its own": (moved) => swap("<env:Header>", `$&<Wrapper>${moved}</Wrapper>`),
  "in Security": (moved) => swap("</wsse:Security>", `${moved}$&`),
  "in the signature": (moved) => swap("</ds:Signature>", `<ds:Object>${moved}</ds:Object>$&`),
  "after the Body": (moved) => swap("</env:Envelope>", `<Wrapper>${moved}</Wrapper>$&`),
  "in the forgery": (moved, name) => swap(new RegExp(`</\\w+:${name}>`), `${moved}$&`),
};

/** Named edits that move a signed element aside, where its digest still holds, and put a copy in its place. */
export const wrappings = Object.entries(SIGNED).flatMap(([name, pattern]) =>
  Object.entries(HIDING_PLACES).map(([place, hide]) => [
    `the signed ${name} hidden ${place}`,
    (soap) => {
      const [signed] = pattern.exec(soap);
      const forged = signed.replace('wsu:Id="', "$&forged-").replace(/\/>$/, "></env:Body>");
      return hide(signed, name)(swap(signed, forged)(soap));
    },
  ]),
);
