import { type Logger, pino } from "pino";

export type { Logger };

const secretKeys = ["authorization", "secret", "clientSecret", "password", "token"];

/** JSON lines on standard output. */
export function createLogger(level: string): Logger {
  return pino({
    level,
    base: undefined,
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (label) => ({ level: label }) },
    // The default serializer would copy every property of an error, and those can hold rows and requests.
    serializers: { err: (error: unknown) => (error instanceof Error ? error.stack : String(error)) },
    redact: secretKeys.flatMap((key) => [key, `*.${key}`]),
  });
}
