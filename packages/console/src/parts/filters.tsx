import { Button, SimpleGrid } from "@mantine/core";
import { useDebouncedCallback } from "@mantine/hooks";
import { type ReactElement, type ReactNode, useEffect, useRef, useState } from "react";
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
  /** The word for choosing none of them. */
  readonly blank?: string;
}

interface Props {
  readonly filters: readonly Filter[];
  /** What else in the address must outlive a change of the filters. */
  readonly keep?: readonly string[];
  /** A filter of the page's own. */
  readonly children?: ReactNode;
}

/** The address as it is now. A click can come before the page has been drawn for the last change. */
export function inAddress(): Record<string, string> {
  return Object.fromEntries(new URLSearchParams(location.search));
}

/** A year passes through 0002 and 0020 while it is typed. */
function isComplete({ type }: Filter, value: string): boolean {
  return type === "date" ? /^[1-9]\d{3}-/.test(value) : value !== "";
}

/** Filters live in the address, so that a search can be bookmarked and the back button returns to it. */
export function Filters({ filters, keep = [], children }: Props): ReactElement {
  const [address, setAddress] = useSearchParams();
  const [values, setValues] = useState(() => Object.fromEntries(address));
  const isOwnChange = useNavigationType() === "REPLACE";
  const isWaiting = useRef(false);
  const publish = (next: Record<string, string>): void => {
    isWaiting.current = false;
    const kept = Object.entries(inAddress()).filter(([name]) => keep.includes(name));
    const given = filters.flatMap((filter): [string, string][] => {
      const value = next[filter.name] ?? "";
      return isComplete(filter, value) ? [[filter.name, value]] : [];
    });
    setAddress([...kept, ...given], { replace: true });
  };
  const publishSoon = useDebouncedCallback((next: Record<string, string>) => isWaiting.current && publish(next), 250);
  useEffect(() => {
    if (isOwnChange) return;
    isWaiting.current = false;
    setValues(Object.fromEntries(address));
  }, [address, isOwnChange]);
  const change = (next: Record<string, string>): void => {
    setValues(next);
    isWaiting.current = true;
    publishSoon(next);
  };
  const clear = (): void => {
    isWaiting.current = false;
    setValues({});
    setAddress({}, { replace: true });
  };
  return (
    <Panel>
      <SimpleGrid
        component="search"
        cols={{ base: 2, sm: Math.min(4, filters.length) }}
        spacing="sm"
        // Whatever is pressed next, such as an export, must find what was typed in the address.
        onBlur={() => isWaiting.current && publish(values)}
      >
        {filters.map(({ name, label, type, words, blank = t("Any") }) => {
          const set = (value: string): void =>
            change({ ...values, [name]: type === "code" ? value.toUpperCase() : value });
          const input = { label, name, value: values[name] ?? "" };
          return words ? (
            <Choice key={name} {...input} words={words} blank={blank} onChange={({ target }) => set(target.value)} />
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
      {children}
      {filters.some(({ name }) => values[name]) && (
        <Button variant="subtle" size="compact-sm" me="auto" onClick={clear}>
          {t("Clear the filters")}
        </Button>
      )}
    </Panel>
  );
}
