import { type Command, InvalidArgumentError } from "commander";

export interface ApiOptions {
  readonly tenant?: string;
  readonly wait?: boolean;
  readonly timeout: number;
  readonly json?: boolean;
}

const SIGNING_IN = `
In local mode it signs in from the data folder. Otherwise set FALAJ_URL, FALAJ_TENANT,
FALAJ_CLIENT_ID and FALAJ_CLIENT_SECRET (or FALAJ_CLIENT_SECRET_FILE).`;

export function withApiOptions(command: Command): Command {
  return command
    .option("--tenant <id>", "in place of FALAJ_TENANT; in local mode, demo by default")
    .option("--wait", "wait until each document is compliant or has failed")
    .option("--timeout <seconds>", "how long to wait", seconds, 60)
    .option("--json", "print the result as JSON")
    .addHelpText("after", SIGNING_IN);
}

function seconds(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("Give a whole number of seconds.");
  return Number(text);
}
