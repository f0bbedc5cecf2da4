import { execFile } from "node:child_process";
import { randomBytes } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { containerServer } from "./container.ts";
import { exchange, freePort, LOOPBACK } from "./ports.ts";
import { Program } from "./program.ts";
import { installedFolder, type Probe, type Server, smallJvm, usesContainers } from "./server.ts";

/** An ApiVersions request, version 0, which a broker answers before any authentication. */
const API_VERSIONS = Buffer.from("0000000a0012000000000001ffff", "hex");

type Properties = Record<string, string>;

export interface Kafka extends Server {
  /** `host:port` */
  broker: string;
}

/** Where a node of a cluster stands in it. */
interface Membership {
  readonly clusterId: string;
  /** `host:port` of its own controller, if it is one. */
  readonly controller: string | null;
}

export function newClusterId(): string {
  return randomBytes(16).toString("base64url");
}

/** One node in KRaft mode. `overrides` are broker properties; the clients' listener is named CLIENTS. */
export async function kafkaServer(folder: string, overrides: Properties = {}, member?: Membership): Promise<Kafka> {
  const port = await freePort();
  const broker = `${LOOPBACK}:${port}`;
  const controller = member ? member.controller : `${LOOPBACK}:${await freePort()}`;
  const internalPort = await freePort();
  const internal = `${LOOPBACK}:${internalPort}`;
  const isContained = usesContainers() && !member;
  const bound = isContained ? `:${port}` : broker;
  const properties: Properties = {
    "node.id": "1",
    "process.roles": controller ? "broker,controller" : "broker",
    listeners: `CLIENTS://${bound},INTERNAL://${internal}${controller ? `,CONTROLLER://${controller}` : ""}`,
    "advertised.listeners": `CLIENTS://${broker},INTERNAL://${internal}`,
    "listener.security.protocol.map": "CLIENTS:PLAINTEXT,INTERNAL:PLAINTEXT,CONTROLLER:PLAINTEXT",
    "inter.broker.listener.name": "INTERNAL",
    "controller.listener.names": "CONTROLLER",
    "controller.quorum.voters": `1@${controller}`,
    "auto.create.topics.enable": "false",
    "offsets.topic.replication.factor": "1",
    "offsets.topic.num.partitions": "2",
    "group.initial.rebalance.delay.ms": "0",
    "log.cleaner.dedupe.buffer.size": "4194304",
    ...overrides,
  };
  const server = isContained
    ? await containerServer({
        service: "kafka",
        port: { container: port, host: port },
        env: Object.fromEntries(
          Object.entries(properties).map(([name, value]) => [
            `KAFKA_${name.toUpperCase().replaceAll(".", "_")}`,
            value,
          ]),
        ),
        probe: () => exchange(port, API_VERSIONS),
      })
    : await kafkaProgram(folder, properties, member?.clusterId ?? newClusterId(), () =>
        exchange(internalPort, API_VERSIONS),
      );
  return Object.assign(server, { broker });
}

async function kafkaProgram(folder: string, properties: Properties, clusterId: string, probe: Probe): Promise<Server> {
  const file = join(folder, "kafka.properties");
  const lines = Object.entries({ ...properties, "log.dirs": join(folder, "kafka") }).map((pair) => pair.join("="));
  await writeFile(file, lines.join("\n"));
  const java = [...smallJvm, "-Dorg.slf4j.simpleLogger.defaultLogLevel=warn", "-cp", `${installedFolder("kafka")}/*`];
  const format = ["format", `--cluster-id=${clusterId}`, `--config=${file}`];
  await promisify(execFile)("java", [...java, "kafka.tools.StorageTool", ...format]);
  return new Program({
    command: "java",
    args: [...java, "kafka.Kafka", file],
    logFile: join(folder, "kafka.log"),
    probe,
  });
}
