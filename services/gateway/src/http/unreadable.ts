import { randomUUID } from "node:crypto";
import { STATUS_CODES } from "node:http";
import type { Socket } from "node:net";
import { codeOf, type Logger } from "@falaj/platform";
import { errorBody, HttpError } from "./errors.ts";

/** Answers a request that Node could not read as HTTP, and that so reaches no route. */
export function refuseUnreadable(error: Error, socket: Socket, log: Logger): void {
  if (socket.writable) {
    const refusal = refusalOf(error);
    const { statusCode: status } = refusal;
    const requestId = randomUUID();
    const body = JSON.stringify(errorBody(refusal, requestId, ""));
    const head = [
      `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
      "connection: close",
      "content-type: application/json; charset=utf-8",
      `content-length: ${Buffer.byteLength(body)}`,
      `x-request-id: ${requestId}`,
    ];
    socket.write(`${head.join("\r\n")}\r\n\r\n${body}`);
    log.info({ requestId, status, code: codeOf(error) }, "could not read a request");
  }
  socket.destroy();
}

function refusalOf(error: Error): HttpError {
  switch (codeOf(error)) {
    case "ERR_HTTP_REQUEST_TIMEOUT":
      return new HttpError(408, "The request took too long to arrive. Send it again.");
    case "HPE_HEADER_OVERFLOW":
      return new HttpError(431, "The URL and the headers are too long.");
    case "HPE_INVALID_URL":
      return new HttpError(400, "The URL holds a character that must be percent-encoded, such as an Arabic letter.");
    default:
      return new HttpError(400, `The request is not valid HTTP. ${error.message}.`);
  }
}
