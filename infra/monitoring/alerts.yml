# docs/operations.md says what to do about each. Replicas report the same stored figures, hence `max`.
groups:
  - name: falaj
    rules:
      - alert: FalajServiceDown
        expr: (count(count by (process) (up{job="falaj", process!~"sandbox|access-point"} == 1)) or vector(0)) < 7
        for: 2m
        labels: { severity: page }
        annotations: { summary: "Only {{ $value }} of the seven services have a replica that answers." }

      - alert: FalajRequestsFailing
        expr: sum(rate(falaj_request_seconds_count{status=~"5.."}[5m])) / sum(rate(falaj_request_seconds_count[5m])) > 0.02
        for: 5m
        labels: { severity: page }
        annotations: { summary: "{{ $value | humanizePercentage }} of requests get a 5xx." }

      - alert: FalajAdmissionSlow
        expr: histogram_quantile(0.99, sum by (le) (rate(falaj_request_seconds_bucket{route="/ingest"}[5m]))) > 1
        for: 10m
        labels: { severity: ticket }
        annotations: { summary: "One admission in a hundred takes over a second." }

      - alert: FalajOutboxStuck
        expr: max by (service) (falaj_outbox_age_seconds) > 120
        for: 2m
        labels: { severity: page }
        annotations:
          { summary: "Events of {{ $labels.service }} have not reached Kafka for {{ $value | humanizeDuration }}." }

      - alert: FalajConsumerBehind
        expr: min_over_time((sum by (service) (max by (service, topic) (falaj_consumer_lag)))[10m:]) > 1000
        for: 5m
        labels: { severity: page }
        annotations: { summary: "{{ $labels.service }} is at least {{ $value }} events behind." }

      - alert: FalajLegOverdue
        expr: max by (leg) (falaj_oldest_pending_leg_seconds) > 3600
        for: 5m
        labels: { severity: page }
        annotations: { summary: "A {{ $labels.leg }} leg has been pending for {{ $value | humanizeDuration }}." }

      - alert: FalajDeadLetters
        expr: max by (service) (falaj_dead_letters) > 0
        labels: { severity: ticket }
        annotations: { summary: "{{ $labels.service }} has {{ $value }} dead letters." }

      - alert: FalajInboundHeld
        expr: max by (state) (falaj_inbound_held{state!="queued"}) > 0
        for: 30m
        labels: { severity: ticket }
        annotations: { summary: "{{ $value }} received documents are held as {{ $labels.state }}." }

      - alert: FalajInboundUnchecked
        expr: max(falaj_inbound_unchecked) > 0
        for: 30m
        labels: { severity: ticket }
        annotations: { summary: "{{ $value }} received documents could not be scanned or validated." }

      - alert: FalajForwardingFails
        expr: sum(increase(falaj_inbound_collected_total[15m])) > 10
        labels: { severity: ticket }
        annotations: { summary: "The access point does not forward what it receives, so Falaj fetches it." }

      - alert: FalajWebhooksRefused
        expr: sum by (webhook, result) (increase(falaj_webhooks_total{result!="stored"}[15m])) > 10
        labels: { severity: ticket }
        annotations: { summary: "Calls of the {{ $labels.webhook }} webhook are {{ $labels.result }}." }

      - alert: FalajRulesDisagree
        expr: sum(increase(falaj_shadow_comparisons_total{result="different"}[1h])) > 0
        labels: { severity: ticket }
        annotations: { summary: "The built-in rules and the official pack disagreed about a document." }

  # These are silent where Falaj is not its own access point.
  - name: falaj-access-point
    rules:
      # A stopped container leaves DNS, and so `up`. Having been there is the sign that it is used.
      - alert: FalajAccessPointDown
        expr: count(last_over_time(up{job="falaj", process="access-point"}[7d])) unless count(up{job="falaj", process="access-point"} == 1)
        for: 2m
        labels: { severity: page }
        annotations: { summary: "The access point has no replica that answers. Nothing is sent or received." }

      - alert: FalajCertificateExpiring
        expr: min by (use) (falaj_certificate_seconds_left) < 30 * 86400
        labels: { severity: ticket }
        annotations: { summary: "The {{ $labels.use }} certificate has {{ $value | humanizeDuration }} left." }

      - alert: FalajEnvelopeWaiting
        expr: max(falaj_as4_oldest_waiting_seconds) > 1800
        for: 5m
        labels: { severity: ticket }
        annotations: { summary: "An envelope has had no receipt for {{ $value | humanizeDuration }}." }

      - alert: FalajRegistrationUnsettled
        expr: max(falaj_sml_unsettled) > 0
        for: 30m
        labels: { severity: ticket }
        annotations: { summary: "{{ $value }} registrations with the SML wait, or were refused." }

      - alert: FalajMonthlyReportFailed
        expr: max(falaj_peppol_reports_failed) > 0
        labels: { severity: ticket }
        annotations: { summary: "{{ $value }} monthly reports did not reach OpenPeppol." }
