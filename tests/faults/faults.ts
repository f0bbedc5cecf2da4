import { chunks } from "@falaj/platform";
import type { Deployment } from "../real/deployment/index.ts";
import type { Server } from "../real/servers/server.ts";
import type { Dice } from "./dice.ts";

export interface Fault {
  readonly name: string;
  strike(): Promise<void>;
  heal(): Promise<void>;
}

/** Every fault by itself and then in threes, or only in threes. The faults of a round strike together. */
export function planRounds({ services, servers }: Deployment, isShort: boolean, dice: Dice): Fault[][] {
  const faults = [
    ...Object.entries(services).flatMap(([name, replicas]) =>
      replicas.map((replica, index) => killed(replicas.length > 1 ? `${name} ${index + 1}` : name, replica)),
    ),
    ...Object.entries(servers).map(([name, server]) => (name === "postgres" ? killed : stopped)(name, server)),
    ...(services.sandbox ?? []).map((sandbox) => stopped("the access point", sandbox)),
  ];
  const inThrees = chunks(dice.shuffled(faults), 3);
  return isShort ? inThrees : [...chunks(dice.shuffled(faults), 1), ...inThrees];
}

function killed(name: string, server: Server): Fault {
  return { name: `kill -9 ${name}`, strike: () => server.kill(), heal: () => server.start() };
}

function stopped(name: string, server: Server): Fault {
  return { name: `stop ${name}`, strike: () => server.stop(), heal: () => server.start() };
}

/** A service that starts without its database exits, so the database comes back first. */
export async function heal(round: readonly Fault[]): Promise<void> {
  await round.find(({ name }) => name === "kill -9 postgres")?.heal();
  await Promise.all(round.map((fault) => fault.heal()));
}
