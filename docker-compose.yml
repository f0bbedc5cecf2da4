# Falaj as seven services, with the four servers that they need. docs/operations.md explains it.
name: falaj

x-image: &image
  image: falaj:local
  pull_policy: never
  read_only: true
  tmpfs: [/tmp, "/home/node:uid=1000"]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-service: &service
  <<: *image
  init: true
  restart: unless-stopped
  stop_grace_period: 30s
  # Any other setting of docs/settings.md goes in .env.
  env_file: [{ path: .env, required: false }]
  depends_on:
    postgres: { condition: service_healthy }

x-settings: &settings
  FALAJ_NETWORK: ${FALAJ_NETWORK:?must be sandbox (add --profile sandbox) or peppol (add --profile access-point, unless you use phoss-ap)}
  FALAJ_KAFKA_BROKERS: kafka:9092
  FALAJ_GATEWAY_URL: http://gateway:8082
  FALAJ_VALIDATOR_URL: http://validator:8082
  FALAJ_LEDGER_URL: http://ledger:8082
  FALAJ_REPORTING_URL: http://reporting:8082
  FALAJ_INBOUND_URL: http://inbound:8082
  FALAJ_AUDIT_URL: http://audit:8082
  FALAJ_NOTIFIER_URL: http://notifier:8082
  FALAJ_ACCESS_POINT_SERVICE_URL: http://access-point:8082
  FALAJ_SANDBOX_URL: http://sandbox:8082
  FALAJ_SERVICE_SECRET_FILE: /secrets/FALAJ_SERVICE_SECRET
  DATABASE_URL_FILE: /secrets/DATABASE_URL

x-webhook-secrets: &webhook-secrets
  FALAJ_WEBHOOK_SECRET_INBOUND_FILE: /secrets/FALAJ_WEBHOOK_SECRET_INBOUND
  FALAJ_WEBHOOK_SECRET_RECEIPT_FILE: /secrets/FALAJ_WEBHOOK_SECRET_RECEIPT
  FALAJ_WEBHOOK_SECRET_MLS_FILE: /secrets/FALAJ_WEBHOOK_SECRET_MLS

services:
  # Makes the secrets at the first start, and gives each container only its own.
  secrets:
    <<: *image
    build: { context: ., dockerfile: infra/Dockerfile }
    command: [secrets, /secrets, --database, "postgresql://postgres:5432/falaj"]
    network_mode: none
    healthcheck: { disable: true }
    volumes:
      - gateway-secrets:/secrets/gateway
      - validator-secrets:/secrets/validator
      - ledger-secrets:/secrets/ledger
      - reporting-secrets:/secrets/reporting
      - inbound-secrets:/secrets/inbound
      - audit-secrets:/secrets/audit
      - notifier-secrets:/secrets/notifier
      - access-point-secrets:/secrets/access-point
      - sandbox-secrets:/secrets/sandbox
      - postgres-secrets:/secrets/postgres
      - keycloak-secrets:/secrets/keycloak

  gateway:
    <<: *service
    command: [serve, gateway]
    volumes: ["gateway-secrets:/secrets:ro"]
    # On the host's loopback only: your TLS proxy makes the API public.
    ports: ["127.0.0.1:8080:8080", "127.0.0.1:8081:8081"]
    environment:
      <<: *settings
      FALAJ_HOST: 0.0.0.0
      FALAJ_OPS_HOST: 0.0.0.0
      FALAJ_BEHIND_TLS_PROXY: "1"
      FALAJ_ISSUER: ${FALAJ_KEYCLOAK_URL:-http://localhost:8180}/realms/falaj
      FALAJ_REALM_URL: http://keycloak:8080/realms/falaj
      FALAJ_KEYCLOAK_SECRET_FILE: /secrets/FALAJ_KEYCLOAK_SECRET

  validator:
    <<: *service
    command: [serve, validator]
    volumes: ["validator-secrets:/secrets:ro"]
    environment:
      <<: *settings
      FALAJ_CLAMD: clamd:3310

  ledger:
    <<: *service
    command: [serve, ledger]
    volumes: ["ledger-secrets:/secrets:ro"]
    environment: *settings

  reporting:
    <<: *service
    command: [serve, reporting]
    volumes: ["reporting-secrets:/secrets:ro"]
    environment: *settings

  inbound:
    <<: *service
    command: [serve, inbound]
    volumes: ["inbound-secrets:/secrets:ro"]
    environment:
      <<: [*settings, *webhook-secrets]

  audit:
    <<: *service
    command: [serve, audit]
    volumes: ["audit-secrets:/secrets:ro"]
    environment:
      <<: *settings
      FALAJ_ENCRYPTION_KEY_FILE: /secrets/FALAJ_ENCRYPTION_KEY

  notifier:
    <<: *service
    command: [serve, notifier]
    volumes: ["notifier-secrets:/secrets:ro"]
    environment:
      <<: *settings
      FALAJ_ENCRYPTION_KEY_FILE: /secrets/FALAJ_ENCRYPTION_KEY

  # Falaj's own access point and SMP. Only it can read the certificate, so .env must have FALAJ_PROVIDER_ID.
  access-point:
    <<: *service
    profiles: [access-point]
    command: [serve, access-point]
    volumes:
      - access-point-secrets:/secrets:ro
      - {
          type: bind,
          source: ./certificates,
          target: /certificates,
          read_only: true,
          bind: { create_host_path: false },
        }
    environment:
      <<: [*settings, *webhook-secrets]
      FALAJ_AS4_KEY_FILE: /certificates/as4-key.pem
      FALAJ_AS4_CERT_FILE: /certificates/as4-cert.pem
      FALAJ_AS4_TRUST_FILE: /certificates/as4-trust.pem
      FALAJ_SMP_TRUST_FILE: /certificates/smp-trust.pem
      # If another SMP publishes you, set these two to nothing in .env.
      FALAJ_SMP_KEY_FILE: ${FALAJ_SMP_KEY_FILE-/certificates/smp-key.pem}
      FALAJ_SMP_CERT_FILE: ${FALAJ_SMP_CERT_FILE-/certificates/smp-cert.pem}

  # Stands in for the access point and the tax authority. Nothing that it takes is delivered or reported.
  sandbox:
    <<: *service
    profiles: [sandbox]
    command: [serve, sandbox]
    volumes: ["sandbox-secrets:/secrets:ro"]
    environment:
      <<: [*settings, *webhook-secrets]
      FALAJ_SANDBOX_GATEWAY_URL: http://gateway:8080

  postgres:
    image: postgres:17
    restart: unless-stopped
    command: [postgres, -c, max_connections=300]
    shm_size: 256m
    depends_on:
      secrets: { condition: service_completed_successfully }
    environment:
      POSTGRES_DB: falaj
      POSTGRES_PASSWORD_FILE: /secrets/POSTGRES_PASSWORD
    volumes:
      - postgres-data:/var/lib/postgresql/data
      - postgres-secrets:/secrets:ro
      - ./infra/postgres/init.sh:/docker-entrypoint-initdb.d/init.sh:ro
    healthcheck:
      # Over TCP, which the image opens only after init.sh has run.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=postgres]
      interval: 5s
      start_period: 60s

  kafka:
    image: apache/kafka:4.1.2
    restart: unless-stopped
    environment:
      KAFKA_NODE_ID: "1"
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: PLAINTEXT://:9092,CONTROLLER://localhost:9093
      KAFKA_ADVERTISED_LISTENERS: PLAINTEXT://kafka:9092
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: "1"
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: "false"
      # With one broker, the disk is the only copy.
      KAFKA_LOG_FLUSH_INTERVAL_MESSAGES: "1"
      KAFKA_LOG_DIRS: /var/lib/kafka/data
    volumes: ["kafka-data:/var/lib/kafka/data"]
    healthcheck:
      test: [CMD, bash, -c, "exec 3<>/dev/tcp/127.0.0.1/9092"]
      interval: 10s
      start_period: 60s

  keycloak:
    image: quay.io/keycloak/keycloak:26.7.3
    restart: unless-stopped
    depends_on:
      postgres: { condition: service_healthy }
    # Keycloak reads secrets from its environment, not from files.
    entrypoint:
      - bash
      - -c
      - for file in /secrets/*; do export "$${file##*/}=$$(<"$$file")"; done; exec /opt/keycloak/bin/kc.sh "$$@"
      - keycloak
    command: [start, --import-realm]
    ports: ["127.0.0.1:8180:8080"]
    environment:
      KC_DB: postgres
      KC_DB_URL: jdbc:postgresql://postgres/keycloak
      KC_DB_USERNAME: keycloak
      KC_DB_POOL_MAX_SIZE: "20"
      KC_HOSTNAME: ${FALAJ_KEYCLOAK_URL:-http://localhost:8180}
      KC_HTTP_ENABLED: "true"
      KC_PROXY_HEADERS: xforwarded
      KC_CACHE: local
      KC_BOOTSTRAP_ADMIN_USERNAME: admin
      FALAJ_AUDIENCE: ${FALAJ_AUDIENCE:-falaj-api}
      FALAJ_PUBLIC_URL: ${FALAJ_PUBLIC_URL:-http://localhost:8080}
      FALAJ_OPS_URL: ${FALAJ_OPS_URL:-http://localhost:8081}
    volumes:
      - keycloak-secrets:/secrets:ro
      - ./infra/keycloak/falaj-realm.json:/opt/keycloak/data/import/falaj-realm.json:ro
    healthcheck:
      test:
        - CMD
        - bash
        - -c
        - exec 3<>/dev/tcp/127.0.0.1/8080; printf 'GET /realms/falaj HTTP/1.0\r\nHost:localhost\r\n\r\n' >&3; read -r _ status _ <&3; [ "$$status" = 200 ]
      interval: 10s
      start_period: 180s

  clamd:
    image: clamav/clamav:1.4_base
    restart: unless-stopped
    environment:
      # Otherwise it passes whatever is too large or too deeply packed to scan.
      CLAMD_CONF_AlertExceedsMax: "yes"
    volumes: ["clamd-signatures:/var/lib/clamav"]
    healthcheck:
      test: [CMD, clamdcheck.sh]
      interval: 30s
      start_period: 360s

volumes:
  postgres-data:
  kafka-data:
  clamd-signatures:
  gateway-secrets:
  validator-secrets:
  ledger-secrets:
  reporting-secrets:
  inbound-secrets:
  audit-secrets:
  notifier-secrets:
  access-point-secrets:
  sandbox-secrets:
  postgres-secrets:
  keycloak-secrets:
