import { getSystemErrorMap } from "node:util";

/** Node's own words for a file that it cannot use begin with a code, and end with the name of a system call. */
export function failureText(error: Error): string {
  const { errno, code, path, syscall } = error as NodeJS.ErrnoException;
  if (errno === undefined || !path || syscall?.startsWith("spawn")) return error.message;
  if (syscall === "mkdir" && code === "EEXIST") return `${path} is a file, where a folder is needed.`;
  return `${path}: ${getSystemErrorMap().get(errno)?.[1] ?? code}.`;
}
