"""Imports every operation of a generated client, and calls each GET that needs no more than a document's id.

Arguments: the API's URL, the tenant and the document. The token is in FALAJ_TOKEN. Prints what each answer became.
"""

import importlib
import inspect
import json
import os
import pkgutil
import sys

import falaj_client.api

url, tenant, document = sys.argv[1:]
known = {"client": falaj_client.AuthenticatedClient(url, os.environ["FALAJ_TOKEN"]), "x_tenant_id": tenant, "integration_id": document}
results = {}
for found in pkgutil.walk_packages(falaj_client.api.__path__, "falaj_client.api."):
    if found.ispkg:
        continue
    name = found.name.rpartition(".")[2]
    operation = importlib.import_module(found.name)
    parameters = inspect.signature(operation.sync_detailed).parameters.values()
    needed = {each.name for each in parameters if each.default is each.empty}
    results[name] = None
    # A PDF needs a browser.
    if '"method": "get"' in inspect.getsource(operation) and needed <= known.keys() and "pdf" not in name:
        answer = operation.sync_detailed(**{key: known[key] for key in needed})
        results[name] = [answer.status_code, type(answer.parsed).__name__]
print(json.dumps(results))
