"""Opens or builds one message with the `as4` package, which uses no sockets. JSON in, JSON out."""

import json
import sys
from base64 import b64decode, b64encode

from as4 import AS4InternalParty, AS4LocalPrivateKey, peppol
from cryptography import x509
from cryptography.hazmat.primitives.serialization import load_pem_private_key


def certificate_of(pem: str) -> x509.Certificate:
    return x509.load_pem_x509_certificate(pem.encode())


def seat_of(certificate: x509.Certificate) -> str:
    return str(certificate.subject.get_attributes_for_oid(x509.NameOID.COMMON_NAME)[0].value)


def own_party(request: dict[str, str]) -> AS4InternalParty:
    certificate = certificate_of(request["certificate"])
    key = AS4LocalPrivateKey(load_pem_private_key(request["key"].encode(), None))
    return peppol.create_peppol_internal_party(seat_of(certificate), certificate, key)


def open_message(request: dict[str, str]) -> dict[str, str]:
    authorities = x509.load_pem_x509_certificates(request["accessPointTrust"].encode())
    message = peppol.parse_peppol_message(
        {"Content-Type": request["contentType"]},
        b64decode(request["body"]),
        own_party(request),
        security_policy=peppol.peppol_security_policy(*authorities),
    ).message
    if error := message.parse_error:
        sys.exit(f"{error.error_code} {error.short_description}: {error.detail}")
    if message.signer_certificate != certificate_of(request["senderCertificate"]):
        sys.exit("The signer is trusted, but is not the expected sender.")
    [envelope] = message.decrypted_data.values()
    return {"envelope": b64encode(envelope).decode()}


def build_message(request: dict[str, str]) -> dict[str, str]:
    receiver = certificate_of(request["receiverCertificate"])
    message = peppol.build_peppol_message(
        b64decode(request["payload"]),
        local_party=own_party(request),
        remote_party=peppol.create_peppol_external_party(seat_of(receiver), receiver),
        sender=request["sender"],
        recipient=request["receiver"],
        document_type_identifier_scheme="busdox-docid-qns",
        document_type_identifier_value=request["documentTypeId"],
        process_identifier=request["processId"],
        sender_country_id="AE",
    )
    body, boundary = message.get_request_data()
    [envelope] = message.decrypted_data.values()
    return {
        "contentType": message.get_http_headers(boundary)["Content-Type"],
        "body": b64encode(body).decode(),
        "envelope": b64encode(envelope).decode(),
    }


verbs = {"open": open_message, "build": build_message}
json.dump(verbs[sys.argv[1]](json.load(sys.stdin)), sys.stdout)
