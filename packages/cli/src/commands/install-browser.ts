import { Command } from "commander";

export function installBrowserCommand(): Command {
  return new Command("install-browser")
    .description("Download a headless Chrome from Google, to print PDFs on a machine that has no browser")
    .action(async () => {
      const { installChromium } = await import("@falaj/platform/chromium");
      console.log(`Installed ${await installChromium()}. A running Falaj will find it at its next PDF.`);
    });
}
