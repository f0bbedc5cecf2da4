import { withDeadline } from "@falaj/platform";
import type { Browser, CDPSession } from "puppeteer-core";
import { fontFaces } from "./fonts.ts";
import type { Html } from "./html.ts";
import { STYLESHEET } from "./layout/stylesheet.ts";

const START_MS = 30_000;
const CLOSE_MS = 5000;

const NO_NETWORK = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-domain-reliability",
  "--disable-quic",
  "--disable-sync",
  "--no-pings",
  "--host-resolver-rules=MAP * ~NOTFOUND",
];

const CONTENT_POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:; img-src data:";

/** One browser with one page, whose fonts and styles are loaded once. It prints one body at a time. */
export interface PdfBrowser {
  readonly pid: number | undefined;
  /** At the deadline the browser is killed. */
  print(body: Html, deadlineMs: number): Promise<Uint8Array>;
  /** Never rejects. */
  close(): Promise<void>;
}

export async function openBrowser(executablePath: string): Promise<PdfBrowser> {
  // A frozen browser would not answer a polite request to close.
  const killer = new AbortController();
  const within = <Result>(deadlineMs: number, work: Promise<Result>): Promise<Result> =>
    withDeadline(work, deadlineMs).catch((error: unknown) => {
      killer.abort();
      throw error;
    });

  const browser = await within(START_MS, launch(executablePath, killer.signal));
  const close = (): Promise<void> => within(CLOSE_MS, browser.close()).catch(() => undefined);
  const session = await within(START_MS, openPage(browser)).catch(async (error: unknown) => {
    await close();
    throw error;
  });
  // A renderer that crashed answers nothing, so without this its call would wait for the deadline.
  session.on("Inspector.targetCrashed", () => killer.abort());
  return { pid: browser.process()?.pid, print: (body, deadlineMs) => within(deadlineMs, print(session, body)), close };
}

async function launch(executablePath: string, signal: AbortSignal): Promise<Browser> {
  const { default: puppeteer } = await import("puppeteer-core");
  // Chromium refuses to start as root with its sandbox on.
  const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  return puppeteer.launch({
    executablePath,
    // The browser exits when its pipe closes, so it dies with the service even after `kill -9`.
    pipe: true,
    handleSIGINT: false,
    handleSIGTERM: false,
    handleSIGHUP: false,
    signal,
    args: [...NO_NETWORK, ...asRoot, "--disable-gpu", "--font-render-hinting=none"],
  });
}

async function openPage(browser: Browser): Promise<CDPSession> {
  const page = (await browser.pages())[0] ?? (await browser.newPage());
  await page.setJavaScriptEnabled(false);
  await page.emulateMediaType("print");
  await page.setContent(`<!doctype html><html lang="en"><meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${CONTENT_POLICY}">
    <style>${await fontFaces()}${STYLESHEET}</style><body></body></html>`);
  await page.evaluate("Promise.all([...document.fonts].map((font) => font.load())).then(() => true)");
  return page.createCDPSession();
}

async function print(session: CDPSession, body: Html): Promise<Uint8Array> {
  const { exceptionDetails } = await session.send("Runtime.evaluate", {
    // A logo that cannot be shown is left out: the invoice matters more.
    expression: `document.body.innerHTML = ${JSON.stringify(body.markup)};
      Promise.all([...document.images].map((image) => image.decode().catch(() => image.remove())))`,
    awaitPromise: true,
  });
  // The page still holds the last invoice, which may be another tenant's.
  if (exceptionDetails) throw new Error(`The page could not be filled: ${exceptionDetails.text}`);
  const { data } = await session.send("Page.printToPDF", {
    preferCSSPageSize: true,
    printBackground: true,
    generateTaggedPDF: false,
  });
  return Buffer.from(data, "base64");
}
