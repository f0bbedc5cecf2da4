import { Button, SimpleGrid } from "@mantine/core";
import { useDebouncedCallback } from "@mantine/hooks";
import { type ReactElement, useEffect, useState } from "react";
import { useNavigationType, useSearchParams } from "react-router";
import type { Words } from "../words/codes.ts";
import { t } from "../words/language.ts";
import { Choice, Field } from "./form.tsx";
import { Panel } from "./page.tsx";

interface Filter {
  readonly name: string;
  readonly label: string;
  readonly type?: "search" | "date" | "code";
  readonly words?: Words;
}

/** Filters live in the address, so that a search can be bookmarked and the back button returns to it. */
export function Filters({ filters }: { filters: readonly Filter[] }): ReactElement {
  const [address, setAddress] = useSearchParams();
  const [values, setValues] = useState(() => Object.fromEntries(address));
  const isOwnChange = useNavigationType() === "REPLACE";
  useEffect(() => {
    if (!isOwnChange) setValues(Object.fromEntries(address));
  }, [address, isOwnChange]);
  const publish = useDebouncedCallback((next: Record<string, string>) => {
    const given = filters.flatMap(({ name }): [string, string][] => (next[name] ? [[name, next[name]]] : []));
    setAddress(given, { replace: true });
  }, 250);
  const change = (next: Record<string, string>): void => {
    setValues(next);
    publish(next);
  };
  return (
    <Panel>
      <SimpleGrid component="search" cols={{ base: 2, sm: Math.min(4, filters.length) }} spacing="sm">
        {filters.map(({ name, label, type, words }) => {
          const set = (value: string): void =>
            change({ ...values, [name]: type === "code" ? value.toUpperCase() : value });
          const input = { label, name, value: values[name] ?? "" };
          return words ? (
            <Choice key={name} {...input} words={words} blank={t("Any")} onChange={({ target }) => set(target.value)} />
          ) : (
            <Field
              key={name}
              {...input}
              type={type === "code" ? "text" : type}
              onChange={({ target }) => set(target.value)}
            />
          );
        })}
      </SimpleGrid>
      {filters.some(({ name }) => values[name]) && (
        <Button variant="subtle" size="compact-sm" me="auto" onClick={() => change({})}>
          {t("Clear the filters")}
        </Button>
      )}
    </Panel>
  );
}
