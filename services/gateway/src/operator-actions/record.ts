import { logFailure, newId } from "@falaj/platform";
import type { SignedIn } from "../access/guard.ts";
import type { Gateway } from "../gateway.ts";
import { HttpError, type Served } from "../http/index.ts";

/**
 * Keeps a record of each use of a route by which an operator changes something. The record is stored first, so no
 * change lacks one, and is given its status afterwards. It holds no answer, since an answer may hold a password.
 */
export function recorded({ prisma, log }: Gateway, served: Served): Served {
  const { route } = served;
  if (route.access !== "operator" || route.method === "GET") return served;

  const handle: Served["handle"] = async (request) => {
    const id = newId();
    const { actor, requestId } = request.caller as SignedIn;
    const input = { params: request.params, body: request.body } as object;
    await prisma.operatorAction.create({ data: { id, actor, requestId, action: route.id, input } });
    const settle = (status: number): Promise<unknown> =>
      prisma.operatorAction
        .update({ where: { id }, data: { status } })
        .catch((error: unknown) => logFailure(log, error, "operator action left without a status", { requestId }));
    try {
      const answer = await served.handle(request);
      await settle(answer.status);
      return answer;
    } catch (error) {
      if (error instanceof HttpError && error.statusCode < 500) await settle(error.statusCode);
      throw error;
    }
  };
  return { route, handle };
}
