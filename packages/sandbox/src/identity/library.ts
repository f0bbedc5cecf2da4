export type Library = typeof import("oidc-provider");

/**
 * oidc-provider names Node 22 as its least, and says so on the console as it loads.
 * The flows that the sandbox uses are tested on Node 20, so that one line is left out.
 */
export async function loadLibrary(): Promise<Library> {
  const { warn } = console;
  console.warn = (...parts: unknown[]): void => {
    if (!/oidc-provider.*Unsupported runtime/.test(String(parts[0]))) warn(...parts);
  };
  try {
    return await import("oidc-provider");
  } finally {
    console.warn = warn;
  }
}
