import { element, type XmlElement } from "@falaj/xml";

/** The date and time of a tax report or an MLS. Both want a zone on the time and none on the date. */
export function issueDateAndTime(moment: Date): XmlElement[] {
  const iso = moment.toISOString();
  return [element("cbc:IssueDate", iso.slice(0, 10)), element("cbc:IssueTime", `${iso.slice(11, 19)}Z`)];
}
