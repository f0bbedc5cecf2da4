"""Sends an invoice and a file with a generated client, follows them, and verifies a callback. See ../README.md."""

import hashlib
import hmac
import json
import os
import queue
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import httpx
from falaj_client import AuthenticatedClient
from falaj_client.api.callbacks import get_callbacks, save_callbacks
from falaj_client.api.documents import get_document
from falaj_client.api.ingest import ingest_file, issue_invoice
from falaj_client.models import NewAddress, NewBuyer, NewInvoice, NewLine, NewLineTaxCategory, SaveCallbacksBody
from falaj_client.types import File

local = json.loads(Path(os.environ.get("FALAJ_DATA_DIR", ".falaj"), "credentials.json").read_text())
tenant = local["tenants"][0]
events = queue.Queue()


def sign_in(**form):
    token = httpx.post(local["tokenUrl"], data=form).raise_for_status().json()["access_token"]
    return AuthenticatedClient(local["baseUrl"], token)


def call(operation, client, **arguments):
    answer = operation.sync_detailed(client=client, x_tenant_id=tenant["id"], **arguments)
    if answer.status_code >= 300:
        sys.exit(f"{operation.__name__} answered {answer.status_code}: {answer.content.decode()}")
    return answer.parsed


class Receiver(BaseHTTPRequestHandler):
    secret = None

    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        timestamp = self.headers.get("x-svc-timestamp", "")
        digest = hmac.new(self.secret.encode(), f"{timestamp}.".encode() + body, hashlib.sha256).hexdigest()
        is_signed = hmac.compare_digest(f"sha256={digest}".encode(), self.headers.get("x-svc-signature", "").encode())
        is_genuine = is_signed and abs(time.time() - int(timestamp)) <= 300
        if is_genuine:
            # A real ERP stores the event under its id before it answers. It may come twice, and be of a new type.
            events.put(json.loads(body))
        self.send_response(204 if is_genuine else 401)
        self.end_headers()

    def log_message(self, *_):
        pass


# In production, the tenant's admin saves the address once in the console, and gives the ERP the secret.
server = ThreadingHTTPServer(("127.0.0.1", 0), Receiver)
admin = sign_in(grant_type="password", client_id="falaj-cli", **tenant["admin"])
version = call(get_callbacks, admin).version
target = SaveCallbacksBody(url=f"http://127.0.0.1:{server.server_port}/", expected_version=version, rotate_secret=True)
Receiver.secret = call(save_callbacks, admin, body=target).secret
threading.Thread(target=server.serve_forever, daemon=True).start()

client = tenant["client"]
erp = sign_in(
    grant_type="client_credentials", scope="svc:ingest", client_id=client["clientId"], client_secret=client["clientSecret"]
)

# After any doubt, send the very same again: the number makes it a duplicate.
address = NewAddress(address_line_1="8 Mangrove Street", city="Abu Dhabi", country_subdivision="AUH")
invoice = NewInvoice(
    number=f"PY-{time.time_ns() // 1_000_000}",
    buyer=NewBuyer(name="Demo Buyer LLC", trn="100000000200003", address=address),
    lines=[NewLine(name="Drip valve", quantity="4", unit_price="50.00", tax_category=NewLineTaxCategory.S)],
)
issued = call(issue_invoice, erp, body=invoice)
print(f"{issued.integration_id} issued, for {issued.invoice.totals.tax_inclusive_amount} AED")

sheet = (Path(__file__).parent.parent / "invoices.csv").read_bytes()
items = call(ingest_file, erp, body=File(sheet), content_type="text/csv").items
for item in items:
    print(item.invoice_id, item.kind, *(violation.message for violation in item.violations))

# Admission is no proof of delivery. A callback says that something changed; the document says how things stand.
while (event := events.get(timeout=60))["integrationId"] != issued.integration_id:
    pass
print(f"{event['integrationId']} verified callback: {event['type']}")

for number in [issued.integration_id, *(item.integration_id for item in items if item.kind in ("created", "duplicate"))]:
    while "PENDING" in (states := [leg.state for leg in call(get_document, erp, integration_id=number).legs]):
        time.sleep(0.5)
    print(number, *states)
