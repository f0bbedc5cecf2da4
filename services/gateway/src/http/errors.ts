import { STATUS_CODES } from "node:http";
import type { ErrorBody } from "@falaj/contracts";
import { ProviderRefusal } from "@falaj/identity";
import { codeOf, isOutage, type Logger, logFailure, Unavailable } from "@falaj/platform";
import type { FastifyReply, FastifyRequest } from "fastify";

/** A refusal that goes out in the error envelope. */
export class HttpError extends Error {
  readonly statusCode: number;

  constructor(statusCode: number, message: string) {
    super(message);
    this.statusCode = statusCode;
  }
}

type Refusal = Pick<HttpError, "statusCode" | "message">;

export function sendError(error: unknown, request: FastifyRequest, reply: FastifyReply, log: Logger): FastifyReply {
  const { statusCode, message } = refusalOf(error, request);
  if (!(error instanceof HttpError) && statusCode >= 500) {
    logFailure(log, error, "request failed", { requestId: request.id });
  }
  if (statusCode === 401) reply.header("www-authenticate", "Bearer");
  if (statusCode === 429) reply.header("retry-after", 1);
  if (statusCode === 503) reply.header("retry-after", 2);
  // Closing on a client that is still sending would reset the connection, and it would never see this answer.
  reply.removeHeader("connection");

  const body = errorBody({ statusCode, message }, request.id, request.url.split("?", 1)[0] ?? "");
  return reply.code(statusCode).type("application/json; charset=utf-8").send(JSON.stringify(body));
}

export function errorBody({ statusCode, message }: Refusal, requestId: string, path: string): ErrorBody {
  const error = STATUS_CODES[statusCode] ?? "Error";
  return { statusCode, error, message, requestId, path, timestamp: new Date().toISOString() };
}

function refusalOf(error: unknown, request: FastifyRequest): Refusal {
  if (error instanceof HttpError) return error;
  if (error instanceof ProviderRefusal) {
    return { statusCode: error.blame === "request" ? 400 : 502, message: error.message };
  }
  if (codeOf(error) === "FST_ERR_CTP_BODY_TOO_LARGE") {
    return {
      statusCode: 413,
      message: `The body is over this route's limit of ${request.routeOptions.bodyLimit / 2 ** 20} MiB.`,
    };
  }
  if (codeOf(error) === "FST_ERR_CTP_INVALID_MEDIA_TYPE") {
    return { statusCode: 415, message: "The Content-Type must be a media type, such as application/json or text/csv." };
  }
  if (error instanceof Error && "statusCode" in error && Number(error.statusCode) < 500) {
    return { statusCode: Number(error.statusCode), message: error.message };
  }
  if (isOutage(error)) {
    const cause = error instanceof Unavailable ? error.message : "A part of the service is not answering.";
    return { statusCode: 503, message: `${cause.replace(/\.$/, "")}. Send the same request again.` };
  }
  return { statusCode: 500, message: "Something went wrong on our side. The request id will find it in the logs." };
}
