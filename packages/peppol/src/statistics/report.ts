import { element, nameIn, namespaceOf, serializeXml, type XmlElement } from "@falaj/xml";
import type { Exchanges, MonthOfExchanges } from "./exchanges.ts";
import { type GroupKey, SEAT_ID } from "./keys.ts";
import { REPORT_TYPES, type ReportKind } from "./report-types.ts";

/** Both reports give figures for the whole month, then the same figures for groups of its rows. */
export interface ReportLayout {
  readonly kind: ReportKind;
  readonly wholeElement: string;
  readonly groupElement: string;
  figuresOf(rows: readonly Exchanges[]): Readonly<Record<string, number>>;
  /** By type of group, a row's keys. A row without keys is in no group of that type. */
  readonly groupings: Readonly<Record<string, (row: Exchanges) => GroupKey[] | undefined>>;
}

interface Group {
  keys: GroupKey[];
  readonly rows: Exchanges[];
}

export function writeReport(layout: ReportLayout, { month, seatId, rows }: MonthOfExchanges): string {
  if (!/^[1-9]\d{3}-(0[1-9]|1[0-2])$/.test(month)) throw new RangeError(`${month} is not a month such as 2026-12.`);
  if (!SEAT_ID.test(seatId)) throw new RangeError(`${seatId} is not a seat id such as PAE000001.`);
  const { root, customizationId, processId } = REPORT_TYPES[layout.kind];
  const node: typeof element = (name, ...rest) => element(nameIn(namespaceOf(root), name), ...rest);
  const figures = (counted: readonly Exchanges[]): XmlElement[] =>
    Object.entries(layout.figuresOf(counted)).map(([name, figure]) => node(name, String(figure)));
  const groups = Object.entries(layout.groupings).flatMap(([type, keysOf]) =>
    groupsOf(rows, keysOf).map((group) => {
      const keys = group.keys.map(({ value, ...attributes }) => node("Key", value, attributes));
      return node(layout.groupElement, [...keys, ...figures(group.rows)], { type });
    }),
  );
  return serializeXml(
    element(root, [
      node("CustomizationID", customizationId),
      node("ProfileID", processId),
      node("Header", [
        node("ReportPeriod", [node("StartDate", `${month}-01`), node("EndDate", lastDayOf(month))]),
        node("ReporterID", seatId, { schemeID: "CertSubjectCN" }),
      ]),
      node(layout.wholeElement, figures(rows)),
      ...groups,
    ]),
  );
}

function groupsOf(rows: readonly Exchanges[], keysOf: ReportLayout["groupings"][string]): Group[] {
  const groups = new Map<string, Group>();
  for (const row of rows) {
    const keys = keysOf(row);
    if (!keys) continue;
    // The rules tell groups apart by this text, although odd identifiers can make it the same for different keys.
    const id = keys.map(({ schemeID, value }) => `${schemeID}::${value}`).join("::");
    const group = groups.get(id) ?? { keys, rows: [] };
    if (JSON.stringify(keys) < JSON.stringify(group.keys)) group.keys = keys;
    group.rows.push(row);
    groups.set(id, group);
  }
  return [...groups].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, group]) => group);
}

function lastDayOf(month: string): string {
  return new Date(Date.UTC(Number(month.slice(0, 4)), Number(month.slice(5)), 0)).toISOString().slice(0, 10);
}
