import { serviceNames } from "@falaj/contracts";
import { listDeadLetters, replayDeadLetter, republishEvents, upkeepContract } from "@falaj/contracts/upkeep";
import type { Gateway } from "../gateway.ts";
import { HttpError, type Served, serve } from "../http/index.ts";

export function upkeepRoutes({ calls }: Gateway): Served[] {
  const services = serviceNames.map((service) => ({ service, upkeep: calls.to(upkeepContract(service)) }));
  return [
    serve(listDeadLetters, async ({ caller }) => {
      const answers = await Promise.all(
        services.map(async ({ service, upkeep }) => ({
          service,
          letters: await upkeep.listDeadLetters(null, caller).catch(() => undefined),
        })),
      );
      const items = answers.flatMap(({ service, letters = [] }) => letters.map((letter) => ({ service, ...letter })));
      const unavailable = answers.filter(({ letters }) => !letters).map(({ service }) => service);
      return { status: 200, body: { items, unavailable } };
    }),
    serve(replayDeadLetter, async ({ caller, params: { service, id } }) => {
      const { found } = await calls.to(upkeepContract(service)).replayDeadLetter({ id }, caller);
      if (!found) throw new HttpError(404, `The ${service} service has no dead letter ${id}.`);
      return { status: 202, body: { id } };
    }),
    serve(republishEvents, async ({ caller, body }) => {
      const answers = await Promise.all(services.map(({ upkeep }) => upkeep.republishEvents(body, caller)));
      return { status: 202, body: { batches: answers.reduce((total, { batches }) => total + batches, 0) } };
    }),
  ];
}
