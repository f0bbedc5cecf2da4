import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { NAMESPACES } from "@falaj/xml";
import { strToU8, zipSync } from "fflate";

/**
 * A made-up pack, laid out like the published ones. Its one rule refuses the note "refuse"; the
 * note "abort" stops it with an evaluation error, and "spin" keeps it busy for hours.
 */
function stylesheet(rule: string): string {
  return `<xsl:stylesheet version="2.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform"
      xmlns:xs="http://www.w3.org/2001/XMLSchema" xmlns:svrl="http://purl.oclc.org/dsdl/svrl" xmlns:cbc="${NAMESPACES.cbc}">
    <xsl:template match="/">
      <svrl:schematron-output>
        <xsl:for-each select="*/cbc:Note">
          <xsl:if test=". = 'abort'"><xsl:value-of select="xs:decimal(.)"/></xsl:if>
          <xsl:if test=". = 'spin'">
            <xsl:value-of select="some $a in 1 to 99999, $b in 1 to 99999 satisfies $a + $b = string-length(.) - 4"/>
          </xsl:if>
          <xsl:if test=". = 'refuse'">
            <svrl:failed-assert id="${rule}" flag="fatal"
                location="/*:Invoice[namespace-uri()='{namespace-uri(..)}'][1]/*:Note[namespace-uri()='{namespace-uri()}'][{position()}]">
              <svrl:text>[${rule}]-This note is refused.</svrl:text>
            </svrl:failed-assert>
          </xsl:if>
        </xsl:for-each>
      </svrl:schematron-output>
    </xsl:template>
  </xsl:stylesheet>`;
}

function schema(prefix: keyof typeof NAMESPACES, declarations: string): string {
  return `<schema xmlns="http://www.w3.org/2001/XMLSchema" targetNamespace="${NAMESPACES[prefix]}">${declarations}</schema>`;
}

const SCHEMAS = {
  "common/basic.xsd": schema("cbc", '<element name="IssueDate" type="date"/>'),
  "maindoc/UBL-Invoice-2.1.xsd": schema(
    "ubl",
    `<import namespace="${NAMESPACES.cbc}" schemaLocation="../common/basic.xsd"/><element name="Invoice"/>`,
  ),
};

/** Writes the three downloads into a folder, and returns their paths. */
export function writeSamplePack(
  folder: string,
  version: string,
): { billing: string; selfBilling: string; ubl: string } {
  const write = (path: string, content: string | Uint8Array): string => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
    return join(folder, path);
  };
  const zipOf = (rule: string): Uint8Array =>
    zipSync({ "trn-invoice/schematron/PINT-jurisdiction-aligned-rules.xslt": strToU8(stylesheet(rule)) });
  for (const [path, content] of Object.entries(SCHEMAS)) write(`xsd/${path}`, content);
  return {
    billing: write(`pint-ae-resources-${version}.zip`, zipOf("billing-rule")),
    selfBilling: write(`pint-ae-sb-resources-${version}.zip`, zipOf("self-billing-rule")),
    ubl: join(folder, "xsd"),
  };
}

export function invoiceHolding(content: string): string {
  return `<Invoice xmlns="${NAMESPACES.ubl}" xmlns:cbc="${NAMESPACES.cbc}">\n${content}</Invoice>`;
}
