/** Something that we depend on gave no answer. The same input may succeed later: callers get 503, jobs wait. */
export class Unavailable extends Error {}

/** The service is of an older release than its caller. */
export class UnknownCall extends Unavailable {}

/** It has SQL's own code for the purpose, which also survives being wrapped by Prisma. */
export function connectionFailure(message: string, cause?: unknown): Error {
  return Object.assign(new Error(message, { cause }), { code: "08006" });
}

const outageCodes = [
  /^(ECONN\w+|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|UND_ERR_\w+)$/,
  // PostgreSQL: connection, deadlock or serialisation, resources, shutdown or timeout, input and output.
  /^(08|40|53|57|58)...$/,
  // PostgreSQL: read-only standby, a transaction's timeouts, a lock's timeout.
  /^(25006|25P0[34]|55P03)$/,
  // Prisma: connection, pool, transaction.
  /^(P10(01|02|08|17)|P20(24|28|34|37))$/,
  /^(DatabaseNotReachable|ConnectionClosed|SocketTimeout)$/,
];

// node-postgres gives these no code, and PostgreSQL gives some failures of a full disk that of an internal error.
const outageMessages =
  /Connection terminated|timeout exceeded when trying to connect|is not queryable|database system is|No space left on device/;

/** An outage is retried without end; any other error is the fault of one input, and must not block the rest. */
export function isOutage(error: unknown): boolean {
  if (error instanceof Unavailable) return true;
  if (!(error instanceof Error)) return false;
  const code = codeOf(error) ?? "";
  const driverCode = driverCodeOf(error) ?? "";
  return (
    outageCodes.some((pattern) => pattern.test(code) || pattern.test(driverCode)) ||
    outageMessages.test(error.message) ||
    error.name === "TimeoutError" ||
    isOutage(error.cause)
  );
}

/** Prisma gives most of PostgreSQL's errors one code of its own, and keeps the real one further in. */
function driverCodeOf(error: Error & { meta?: { driverAdapterError?: Error } }): string | undefined {
  const cause = (error.meta?.driverAdapterError ?? error).cause as { originalCode?: string; kind?: string } | undefined;
  return cause?.originalCode ?? cause?.kind;
}

export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}

/** Short, and safe to store. */
export function messageOf(error: unknown): string {
  const message = error instanceof Error ? error.message || codeOf(error) || error.name : String(error);
  return storable(message.slice(0, 2000));
}

/** PostgreSQL's text holds no NUL, and UTF-8 no lone surrogate. */
export function storable(text: string): string {
  return text.replaceAll("\0", "\uFFFD").toWellFormed();
}
