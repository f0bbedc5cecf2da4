import { forms } from "../settings/forms.ts";
import { optional, setting, type Values } from "../settings/setting.ts";

export const kafkaSettings = {
  brokers: setting(
    "FALAJ_KAFKA_BROKERS",
    forms.listOf(forms.matching(/^[\w.-]+:\d{1,5}$/, "host:port")),
    "The Kafka brokers that a deployed service first connects to.",
  ),
  prefix: setting(
    "FALAJ_KAFKA_PREFIX",
    forms.matching(/^[\w.-]{1,100}$/, "letters, digits, dots, dashes and underscores"),
    "Begins the name of every topic and consumer group, so that installations can share a cluster.",
    "falaj",
  ),
  partitions: setting(
    "FALAJ_KAFKA_PARTITIONS",
    forms.integer(1, 256),
    "Partitions of a new topic. At most this many replicas of a service share its events.",
    "6",
  ),
  replicas: optional(
    setting("FALAJ_KAFKA_REPLICAS", forms.integer(1, 9), "Copies of a new topic. Unset: one on each broker, up to 3."),
  ),
  tls: setting("FALAJ_KAFKA_TLS", forms.flag, "Connects to Kafka over TLS.", "0"),
  authority: optional(
    setting(
      "FALAJ_KAFKA_CA",
      forms.text,
      "The PEM certificate that signed the brokers', if it is private. Implies TLS.",
    ),
  ),
  mechanism: optional(
    setting("FALAJ_KAFKA_SASL", forms.oneOf("plain", "scram-sha-256", "scram-sha-512"), "The SASL mechanism."),
  ),
};

export const saslSettings = {
  username: setting("FALAJ_KAFKA_USERNAME", forms.text, "The SASL user. Read only with FALAJ_KAFKA_SASL."),
  password: setting("FALAJ_KAFKA_PASSWORD", forms.text, "The SASL password. Read only with FALAJ_KAFKA_SASL."),
};

export type KafkaSettings = Values<typeof kafkaSettings>;
