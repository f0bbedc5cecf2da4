import { availableParallelism } from "node:os";
import { packsAlsoReceived } from "@falaj/checking/settings";
import { spreadsheetContract } from "@falaj/contracts/files";
import { registerContract } from "@falaj/contracts/reconciliation";
import { validatorContract } from "@falaj/contracts/validator";
import { implement, readSettings, type ServiceDefinition, workerPath } from "@falaj/platform";
import { type Checker, checkEnvelope, checkInvoice, checkReceived, checkUbl, screenFile } from "./checking/check.ts";
import { openRuleEngine } from "./engines/index.ts";
import { basicScanner } from "./scanning/basic.ts";
import { clamdScanner } from "./scanning/clamd.ts";
import { screeningWith } from "./scanning/screening.ts";
import { validatorSettings } from "./settings.ts";
import { checkSpreadsheet, isLarge } from "./spreadsheets/check.ts";
import { burstsOnThread } from "./threads/bursts.ts";
import { startThreads } from "./threads/threads.ts";

/** The basic check is no malware scanner, so a deployed validator demands clamd. */
export function validatorService({
  workerFile = workerPath("validator"),
  demandsClamd = false,
  sharesProcess = false,
} = {}): ServiceDefinition {
  return {
    name: "validator",
    folder: "services/validator",
    create: (context) => {
      const settings = readSettings(
        { ...validatorSettings, clamd: { ...validatorSettings.clamd, required: demandsClamd } },
        context.env,
      );
      const scanner = settings.clamd ? clamdScanner(settings.clamd) : basicScanner;
      const checker: Checker = {
        engine: openRuleEngine(context),
        packsAlsoReceived: packsAlsoReceived(context.env),
        screening: screeningWith(scanner, context),
        threads: startThreads(workerFile, settings.threads),
        bursts: sharesProcess && availableParallelism() > 1 ? burstsOnThread(workerFile) : undefined,
      };
      return {
        calls: [
          implement(validatorContract, {
            checkEnvelope: (input) => checkEnvelope(checker, input),
            checkInvoice: (input) => checkInvoice(checker, input),
            checkUbl: (input) => checkUbl(checker, input),
            checkReceived: (input) => checkReceived(checker, input),
            describe: async () => ({ scanner: scanner.name, rulePackId: checker.engine.rulePackId }),
          }),
          implement(spreadsheetContract, {
            scanFile: async ({ bytes }) => (await screenFile(checker, bytes)) ?? null,
            checkSpreadsheet: (request) => checkSpreadsheet(checker, request),
            readNames: (file) => checker.threads.run("readNames", file, isLarge(file)),
            readPartners: (file) => checker.threads.run("readPartners", file, isLarge(file)),
            readProducts: (file) => checker.threads.run("readProducts", file, isLarge(file)),
            outline: (file) => checker.threads.run("outlineSpreadsheet", file, isLarge(file)),
          }),
          implement(registerContract, {
            readRegister: (request) => checker.threads.run("readRegister", request, isLarge(request.file)),
          }),
        ],
        close: async () => {
          await Promise.all([checker.threads.close(), checker.bursts?.close(), checker.engine.close()]);
        },
      };
    },
  };
}
