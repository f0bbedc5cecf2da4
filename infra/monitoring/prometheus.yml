# For a Prometheus on the network of docker-compose.yml, where a service's name resolves to each of its replicas.
global:
  scrape_interval: 30s

rule_files: [alerts.yml]

scrape_configs:
  - job_name: falaj
    dns_sd_configs:
      # A name that does not resolve, such as an access point that is not used, gives no target.
      - names: [gateway, validator, ledger, reporting, inbound, audit, notifier, access-point]
        type: A
        port: 8082
    relabel_configs:
      - source_labels: [__meta_dns_name]
        target_label: process
