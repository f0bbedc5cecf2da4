import { type ServiceName, serviceNames } from "@falaj/contracts";
import {
  countDeadLetters,
  DEAD_LETTERS_PER_PAGE,
  listDeadLetters,
  replayDeadLetter,
  replayDeadLetters,
  republishEvents,
  upkeepContract,
} from "@falaj/contracts/upkeep";
import { usesOwnAccessPoint } from "@falaj/peppol";
import type { Gateway } from "../gateway.ts";
import { HttpError, type Served, serve } from "../http/index.ts";

export function upkeepRoutes({ calls, env }: Gateway): Served[] {
  const names = [...serviceNames, ...(usesOwnAccessPoint(env) ? (["access-point"] as const) : [])];
  const services = names.map((service) => ({ service, upkeep: calls.to(upkeepContract(service)) }));
  /** One service that is down hides nothing of the others. */
  const askEach = async <Result>(
    only: ServiceName | undefined,
    ask: (each: (typeof services)[number]) => Promise<Result[]>,
  ): Promise<{ results: Result[]; unavailable: typeof names }> => {
    const asked = services.filter(({ service }) => only === undefined || service === only);
    const answers = await Promise.all(asked.map((each) => ask(each).catch(() => undefined)));
    const unavailable = asked.filter((_, index) => !answers[index]).map(({ service }) => service);
    return { results: answers.flatMap((answer) => answer ?? []), unavailable };
  };

  return [
    serve(listDeadLetters, async ({ caller, query }) => {
      const { service: only, cursor, limit = DEAD_LETTERS_PER_PAGE, ...filter } = query;
      const [time, id] = cursor?.split("_") ?? [];
      const before = id ? { failedAt: new Date(Number(time)).toISOString(), id } : undefined;
      const { results, unavailable } = await askEach(only, async ({ service, upkeep }) => {
        const letters = await upkeep.listDeadLetters({ ...filter, before, limit: limit + 1 }, caller);
        return letters.map((letter) => ({ service, ...letter }));
      });
      const items = results.sort((a, b) => (a.failedAt + a.id < b.failedAt + b.id ? 1 : -1)).slice(0, limit);
      const last = results.length > limit ? items.at(-1) : undefined;
      const nextCursor = last ? `${Date.parse(last.failedAt)}_${last.id}` : null;
      return { status: 200, body: { items, nextCursor, unavailable } };
    }),
    serve(countDeadLetters, async ({ caller, query: { service: only, ...filter } }) => {
      const { results, unavailable } = await askEach(only, async ({ upkeep }) => [
        await upkeep.countDeadLetters(filter, caller),
      ]);
      const count = results.reduce((total, each) => total + each.count, 0);
      const times = results.flatMap(({ until }) => until ?? []).sort();
      return { status: 200, body: { count, until: times.at(-1) ?? null, unavailable } };
    }),
    serve(replayDeadLetters, async ({ caller, body: { service: only, ...filter } }) => {
      const { results, unavailable } = await askEach(only, async ({ upkeep }) => [
        await upkeep.replayDeadLetters(filter, caller),
      ]);
      return { status: 202, body: { replayed: results.reduce((total, count) => total + count, 0), unavailable } };
    }),
    serve(replayDeadLetter, async ({ caller, params: { service, id } }) => {
      const { found } = await calls.to(upkeepContract(service)).replayDeadLetter({ id }, caller);
      if (!found) throw new HttpError(404, `The ${service} service has no dead letter ${id}.`);
      return { status: 202, body: { id } };
    }),
    serve(republishEvents, async ({ caller, body }) => {
      const answers = await Promise.all(
        // The access point publishes none.
        serviceNames.map((service) => calls.to(upkeepContract(service)).republishEvents(body, caller)),
      );
      return { status: 202, body: { batches: answers.reduce((total, { batches }) => total + batches, 0) } };
    }),
  ];
}
