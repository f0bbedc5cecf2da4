import { readFileSync } from "node:fs";
import { join } from "node:path";
import { LOOPBACK } from "./ports.ts";
import { becomesReady, type Probe, repositoryRoot, type Server } from "./server.ts";

export interface ContainerPlan {
  /** The service of docker-compose.yml whose image runs. */
  service: string;
  port: { container: number; host: number };
  command?: string[];
  env?: Record<string, string>;
  files?: { source: string; target: string }[];
  probe: Probe;
}

function imageOf(service: string): string {
  const compose = readFileSync(join(repositoryRoot, "docker-compose.yml"), "utf8");
  const image = new RegExp(`^  ${service}:\\n +image: (\\S+)`, "m").exec(compose)?.[1];
  if (!image) throw new Error(`docker-compose.yml names no image for ${service}.`);
  return image;
}

/** Testcontainers removes the container when this process ends. */
export async function containerServer(plan: ContainerPlan): Promise<Server> {
  const { GenericContainer, Wait } = await import("testcontainers");

  class LoopbackContainer extends GenericContainer {
    protected override async beforeContainerCreated(): Promise<void> {
      const binding = { HostIp: LOOPBACK, HostPort: String(plan.port.host) };
      this.hostConfig.PortBindings = { [`${plan.port.container}/tcp`]: [binding] };
    }
  }

  const container = new LoopbackContainer(imageOf(plan.service))
    .withExposedPorts(plan.port)
    .withEnvironment(plan.env ?? {})
    .withCopyFilesToContainer(plan.files ?? [])
    .withWaitStrategy(Wait.forSuccessfulCommand("true"));
  if (plan.command) container.withCommand(plan.command);

  let started: Awaited<ReturnType<typeof container.start>> | undefined;
  let isRunning = false;
  const end = async (timeout: number): Promise<void> => {
    isRunning = false;
    if (!started) return;
    const { getContainerRuntimeClient } = await import("testcontainers");
    const { container: containers } = await getContainerRuntimeClient();
    await containers.stop(containers.getById(started.getId()), { timeout });
  };
  return {
    async start() {
      if (!started) started = await container.start();
      else if (!isRunning) await started.restart();
      isRunning = true;
      if (!(await becomesReady(plan.probe, () => false))) throw new Error(`${plan.service} did not start.`);
    },
    stop: () => end(30_000),
    kill: () => end(0),
  };
}
