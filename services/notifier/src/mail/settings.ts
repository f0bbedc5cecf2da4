import { isMailAddress } from "@falaj/contracts/mail";
import { type Form, forms, optional, setting } from "@falaj/platform";

const smtpUrl: Form<URL> = {
  expected: "an smtp or smtps URL, with nothing after its host and port",
  parse: (value) => (/^smtps?:\/\/[^/?#]+\/?$/.test(value) && URL.canParse(value) ? new URL(value) : undefined),
};

const address: Form<string> = {
  expected: "a mail address",
  parse: (value) => {
    const bare = /<(.*)>$/.exec(value)?.[1] ?? value;
    return isMailAddress(bare) ? bare : undefined;
  },
};

export const mailSettings = {
  smtpUrl: optional(
    setting(
      "FALAJ_SMTP_URL",
      smtpUrl,
      "The mail server for PDFs: `smtps://user:password@host`, or `smtp://` with STARTTLS. Only one on loopback may go without TLS. The sandbox never uses it.",
    ),
  ),
  from: optional(
    setting(
      "FALAJ_MAIL_FROM",
      address,
      "The address that mail comes from, under the seller's name. Needed with `FALAJ_SMTP_URL`.",
    ),
  ),
  firstRetryMs: setting(
    "FALAJ_MAIL_FIRST_RETRY_MS",
    forms.integer(0, 60_000),
    "The wait after a mail's first failed attempt. Each later wait is four times the last.",
    "15000",
  ),
};
