import { Code, Text } from "@mantine/core";
import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactElement, ReactNode } from "react";
import { type Column, Records } from "../parts/records.tsx";
import { Loaded } from "../parts/states.tsx";
import { momentText, nothing } from "../words/formats.ts";
import { t } from "../words/language.ts";
import "./parts.css";

/** For what changes while an operator watches. */
export const live = { refetchInterval: 15_000 };

/** The most that the API lists of each kind of trouble. */
export const LISTED = 100;
export const listed = { query: { limit: LISTED } };

interface ListProps<Item> {
  readonly query: UseQueryResult<{ items: Item[] }>;
  readonly columns: readonly Column<Item>[];
  readonly keyOf: (item: Item, index: number) => string | number;
  readonly empty: string;
}

export function Listed<Item>({ query, ...records }: ListProps<Item>): ReactElement {
  return (
    <Loaded query={query}>
      {({ items }) => (
        <>
          <Records items={items} {...records} />
          {items.length >= LISTED && (
            <Text size="sm" c="dimmed" ta="center">
              {t("There may be more than these {count, number}.", { count: items.length })}
            </Text>
          )}
        </>
      )}
    </Loaded>
  );
}

export function Id({ children }: { children: string | null | undefined }): ReactNode {
  if (!children) return nothing;
  return (
    <Code bg="none" p={0}>
      <bdi dir="ltr">{children}</bdi>
    </Code>
  );
}

/** In the words of a server or of another provider, which may be a whole document. */
export function Diagnosis({ children }: { children: string | null | undefined }): ReactNode {
  if (!children) return nothing;
  const whole = (
    <bdi lang="en" className="diagnosis">
      {children}
    </bdi>
  );
  if (children.length <= 200) return whole;
  return (
    <details>
      <summary>
        <bdi lang="en">{`${children.slice(0, 120)}…`}</bdi>
      </summary>
      {whole}
    </details>
  );
}

export function When({ children }: { children: string | null }): ReactElement {
  return <bdi className="amount">{momentText(children)}</bdi>;
}
