# Calls between the services over TLS: docker compose -f docker-compose.yml -f infra/compose.tls.yml ...
# ./certificates/services holds ca.pem, key.pem and cert.pem, which names every service. docs/operations.md explains it.
x-tls: &tls
  volumes:
    - { type: bind, source: ./certificates/services, target: /tls, read_only: true, bind: { create_host_path: false } }
  environment:
    FALAJ_SERVICE_TLS_CERT_FILE: /tls/cert.pem
    FALAJ_SERVICE_TLS_KEY_FILE: /tls/key.pem
    FALAJ_SERVICE_TLS_CA_FILE: /tls/ca.pem
    FALAJ_GATEWAY_URL: https://gateway:8443
    FALAJ_VALIDATOR_URL: https://validator:8443
    FALAJ_LEDGER_URL: https://ledger:8443
    FALAJ_REPORTING_URL: https://reporting:8443
    FALAJ_INBOUND_URL: https://inbound:8443
    FALAJ_AUDIT_URL: https://audit:8443
    FALAJ_NOTIFIER_URL: https://notifier:8443
    FALAJ_ACCESS_POINT_SERVICE_URL: https://access-point:8443
    FALAJ_SANDBOX_URL: https://sandbox:8443

services:
  gateway: *tls
  validator: *tls
  ledger: *tls
  reporting: *tls
  inbound: *tls
  audit: *tls
  notifier: *tls
  access-point: *tls
  sandbox: *tls
