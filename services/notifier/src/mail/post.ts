import { networkSettings } from "@falaj/peppol";
import { type Environment, messageOf, readSettings, SettingsError } from "@falaj/platform";
import { createTransport } from "nodemailer";
import type { Letter } from "./letter.ts";
import { mailSettings } from "./settings.ts";

/** Nothing, if the server has taken the mail. */
export type Refusal = { readonly reason: string; readonly isFinal: boolean } | undefined;

export type Post = (id: string, to: string, letter: Letter) => Promise<Refusal>;

export const NO_SERVER = "This installation has no mail server. Its operator must set FALAJ_SMTP_URL.";

const TIMEOUT_MS = 20_000;

/** Undefined without a mail server. */
export function postOf(env: Environment, trusted?: { ca: string }): Post | undefined {
  // The record of the mail is all that the sandbox makes of it.
  if (readSettings(networkSettings, env).network === "sandbox") return async () => undefined;
  const { smtpUrl: url, from } = readSettings(mailSettings, env);
  if (!url) return undefined;
  if (!from) throw new SettingsError(`${mailSettings.smtpUrl.name} needs ${mailSettings.from.name}.`);
  const secure = url.protocol === "smtps:";
  const transport = createTransport({
    host: url.hostname.replace(/^\[|\]$/g, ""),
    port: Number(url.port) || (secure ? 465 : 587),
    secure,
    tls: trusted,
    requireTLS: !["127.0.0.1", "[::1]", "localhost"].includes(url.hostname),
    auth: url.username ? { user: decodeURIComponent(url.username), pass: decodeURIComponent(url.password) } : undefined,
    ...{ connectionTimeout: TIMEOUT_MS, greetingTimeout: TIMEOUT_MS, socketTimeout: TIMEOUT_MS },
    ...{ disableFileAccess: true, disableUrlAccess: true },
  });

  return async (id, to, { sender, replyTo, subject, text, filename, pdf }) => {
    try {
      await transport.sendMail({
        // The same on each attempt, so that a mailbox can drop the copy that a crash may cause.
        messageId: `<${id}@${from.split("@")[1]}>`,
        from: { name: sender, address: from },
        ...{ to, replyTo, subject, text },
        attachments: [{ filename, content: Buffer.from(pdf), contentType: "application/pdf" }],
      });
      return undefined;
    } catch (error) {
      // A wrong password is the operator's to mend, and says nothing of this mail.
      const { responseCode = 0, code } = error as { responseCode?: number; code?: string };
      return {
        reason: messageOf(error),
        isFinal: responseCode >= 500 && (code === "EENVELOPE" || code === "EMESSAGE"),
      };
    }
  };
}
