import { t } from "./language.ts";

/** What the API says to a program, and what a person is told in its place. The first that fits is taken. */
export const ownWords: readonly (readonly [RegExp, string])[] = [
  [/^(from|fromOccurredAt|issueDateFrom) must not be after /, t("The first day must not be after the last.")],
  [/^This tenant has, or once had, a hold/, t("A hold has, or once had, this reference. Choose another.")],
  [/^The username .* is taken/, t("This username is taken.")],
  [
    /^Another (partner|product) has the code /,
    t("This code is in use. Choose another, or change the one that has it."),
  ],
  [/^holdId /, t("A reference has at most 200 characters, and more than spaces and dots.")],
  [/^This tenant has no document/, t("Your company has no such document.")],
  [/^The tenant has no profile/, t("Fill in the company profile first.")],
  [/^(The )?tenant is suspended/, t("The company's account is suspended. Ask whoever runs Falaj.")],
  [
    /^(missing required (role|scope)|this route is for|the role viewer|principal is not)/,
    t("Your role does not include it. Ask an admin."),
  ],
  [
    /^The search finds \d+ documents, and a zip/,
    t("The search finds more documents than one zip holds. Narrow it, for example by date."),
  ],
  [/^The body is over this route's limit/, t("Make it smaller, or send it in parts.")],
  [/^(to|email) must be one address/, t("Give one email address, such as accounts@example.com.")],
  [/^This installation has no mail server/, t("Mail is not set up here. Ask whoever runs Falaj.")],
  [
    / is not on the network\. Make it a tenant's participant/,
    t("The buyer is not on the network. In the sandbox, only companies that are set up in this Falaj are."),
  ],
  [/^It waits for FALAJ_NETWORK/, t("It waits until Falaj is connected to the real network.")],
  [/^The document has no \w+ leg/, t("There is nothing to send again: it has succeeded, or is still waiting.")],
  [/^Only an? (DEAD|PENDING|ACTIVE) /, t("Its status has changed since the page was read.")],
  [
    /^The configuration is not at version/,
    t("Another admin has changed this. Look at what they saved, and repeat your change."),
  ],
  [
    /^The configuration has changed since this event/,
    t("The address or its secret was changed after this event, so it is not sent again. You can download it."),
  ],
  [/^No callback target is enabled/, t("Save your system's address and turn callbacks on first.")],
  [
    /does not open the signing secret/,
    t("The signing secret can no longer be read. Replace it, or ask whoever runs Falaj."),
  ],
  [/^No answer within|^The connection closed without/, t("Your system did not answer.")],
  [
    /^The connection failed: \w*(CERT|TLS|SSL|SIGNATURE)/,
    t("No secure connection could be made. Check your system's certificate."),
  ],
  [/^The connection failed: /, t("Your system could not be reached.")],
  [/^DNS gave no IPv4 address/, t("The address was not found on the internet.")],
  [/^The service stopped during the last attempt/, t("Falaj stopped during the last attempt.")],
  [/^Something went wrong on our side/, t("The fault is in Falaj. Give this reference to whoever runs it.")],
];

/** What the API says well enough, and only in English. */
export const translated: ReadonlySet<string> = new Set<Parameters<typeof t>[0]>([
  "Make sure that Voucher No. and Date are those of the invoice. If your numbers restart each year, give a prefix with the year.",
  "The list shows no currency unless you export that column. Without it, amounts count as dirhams.",
  "Export with English labels. An invoice whose taxes and charges include freight is refused for its VAT.",
  "The export has no TRNs and no exchange rates. Save your customers as partners first.",
  "You cannot remove yourself. Ask another admin.",
  "Only a document that you issued can be mailed.",
  "A tax period is at most a year long.",
]);
