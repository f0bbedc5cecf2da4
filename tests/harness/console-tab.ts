import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { type Browser, launch, type Page } from "puppeteer-core";
import type { Login } from "../../packages/cli/src/local/credentials.ts";

const axe = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

const loopbackOnly = [
  "--no-proxy-server",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
];

/** Chromium's own toolbar and menus are web pages too, which nobody sees here. */
const unseenPages = [
  "InitialWebUI",
  "PreloadTopChromeWebUI",
  "SpareRendererForSitePerProcess",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxFullPopup",
  "WebUIOmniboxPopup",
  "WebUIReloadButton",
];

export function openBrowser(executablePath: string): Promise<Browser> {
  const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  // The tests' deployment has a certificate of its own making.
  return launch({
    executablePath,
    acceptInsecureCerts: true,
    args: [
      ...asRoot,
      ...loopbackOnly,
      "--disable-gpu",
      "--disable-software-rasterizer",
      `--disable-features=${unseenPages}`,
      "--lang=en",
    ],
  });
}

function labelled(label: string): string {
  return `xpath///*[@id = (//label[normalize-space(translate(., "*", "")) = "${label}"])[last()]/@for or @aria-label = "${label}"]`;
}

/** Uses the console as a person does: by the words on its buttons and fields. */
export class ConsoleTab {
  readonly page: Page;
  readonly baseUrl: string;
  /** Uncaught errors, and whatever the content security policy had to block. */
  readonly faults: string[] = [];

  static async open(browser: Browser, baseUrl: string, downloadPath: string): Promise<ConsoleTab> {
    const context = await browser.createBrowserContext({ downloadBehavior: { policy: "allow", downloadPath } });
    const page = await context.newPage();
    await page.setViewport({ width: 1280, height: 860 });
    await page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
    return new ConsoleTab(page, baseUrl);
  }

  constructor(page: Page, baseUrl: string) {
    this.page = page;
    this.baseUrl = baseUrl;
    page.setDefaultTimeout(60_000);
    page.on("pageerror", (error) => this.faults.push(String(error)));
    page.on("console", (line) => /Content.Security.Policy/i.test(line.text()) && this.faults.push(line.text()));
  }

  /** Through the provider's own form, whose fields have the same ids on Keycloak and in the sandbox. */
  async signIn({ username, password }: Login, path = "/"): Promise<void> {
    await this.page.goto(this.baseUrl + path);
    await this.press("Sign in");
    await this.#enter("#username", username);
    await this.#enter("#password", password);
    await this.page.keyboard.press("Enter");
    await this.page.waitForSelector("main#content");
  }

  /** As the back button would, without loading the console again. Waits until nothing is loading. */
  async visit(path: string): Promise<void> {
    for (const step of ["/nowhere", path]) {
      const title = JSON.stringify(await this.page.title());
      await this.page.evaluate(`history.pushState(null, "", "/console${step}"), dispatchEvent(new Event("popstate"))`);
      await this.page.waitForFunction(`document.title !== ${title} && !document.querySelector("[aria-busy]")`);
    }
  }

  async dialogCloses(): Promise<void> {
    await this.page.waitForSelector("[role=dialog]", { hidden: true });
  }

  async upload(path: string): Promise<void> {
    await (await this.page.waitForSelector("input[type=file]"))?.uploadFile(path);
  }

  async sees(text: string): Promise<void> {
    await this.page
      .waitForFunction(`document.body?.innerText.includes(${JSON.stringify(text)})`, { polling: 100 })
      .catch(async (cause) => {
        throw new Error(`"${text}" is not among:\n${await this.text()}`, { cause });
      });
  }

  text(selector = "body"): Promise<string> {
    return this.page.evaluate(`document.querySelector(${JSON.stringify(selector)}).innerText`) as Promise<string>;
  }

  /** A button or a link, with the keyboard. Of several the last, which is a dialog's if one is open. */
  async press(name: string): Promise<void> {
    const found = `(//button[not(@disabled)] | //main//a)[normalize-space() = "${name}"]`;
    await (await this.page.waitForSelector(`xpath/(${found})[last()]`))?.press("Enter");
  }

  /** Types into the last field with this label, or chooses the option with this value. */
  async fill(label: string, value: string): Promise<void> {
    await this.#enter(labelled(label), value);
  }

  async #enter(selector: string, value: string): Promise<void> {
    const field = await this.page.waitForSelector(selector);
    const isList = await field?.evaluate((input) => {
      input.focus();
      input.select?.();
      return input.tagName === "SELECT";
    });
    await (isList ? field?.select(value) : this.page.keyboard.sendCharacter(value));
  }

  async fillAll(values: Record<string, string>): Promise<void> {
    for (const [label, value] of Object.entries(values)) await this.fill(label, value);
  }

  /** A button in the table row that holds this text. */
  async pressIn(row: string, name: string): Promise<void> {
    await this.click(`xpath///tr[contains(., "${row}")]//button[normalize-space() = "${name}"]`);
  }

  async tick(label: string): Promise<void> {
    await this.click(`xpath/(//label[normalize-space() = "${label}"])[last()]`);
  }

  /** Not by its position, which an answer that arrives just then may shift. */
  async click(selector: string): Promise<void> {
    await this.page
      .locator(selector)
      .filter((found) => found.checkVisibility() && !(found.control ?? found).matches(":disabled"))
      .map((found) => found.click())
      .wait();
  }

  /** Of the last field with this label. */
  async valueIn(label: string): Promise<string | undefined> {
    return (await this.page.waitForSelector(labelled(label)))?.evaluate((input) => input.value);
  }

  /** Types the beginning, and takes the first suggestion. */
  async pick(label: string, beginning: string): Promise<void> {
    await this.fill(label, beginning);
    await this.page.waitForSelector(`xpath///*[@role = "option"][contains(., "${beginning}")]`, { visible: true });
    await this.page.keyboard.press("ArrowDown");
    await this.page.keyboard.press("Enter");
  }

  /** What axe finds, and whether the page is wider than the window. */
  async barriers(): Promise<string[]> {
    await this.page.evaluate(`if (!window.axe) { ${axe} }; null`);
    return (await this.page.evaluate(`axe.run({ resultTypes: ["violations"] }).then(({ violations }) => [
      ...violations.map(({ id, nodes }) => id + ": " + nodes[0].html),
      ...(document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : []),
    ])`)) as string[];
  }
}
