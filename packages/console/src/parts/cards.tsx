import { SimpleGrid } from "@mantine/core";
import type { ReactElement } from "react";
import { Link } from "react-router";
import { countText } from "../words/formats.ts";
import type { Tone } from "./states.tsx";
import "./cards.css";

export interface Card {
  readonly count: number;
  /** The count stopped here. */
  readonly isAtLeast?: boolean;
  readonly title: string;
  readonly meaning: string;
  readonly tone: Tone;
  readonly to: string;
}

export function Cards({ cards }: { cards: readonly Card[] }): ReactElement {
  return (
    <SimpleGrid cols={{ base: 1, sm: 2, lg: cards.length > 4 ? 3 : 4 }} spacing="sm">
      {cards.map(({ count, isAtLeast, title, meaning, tone, to }) => (
        <Link key={title} to={to} className="notice attention" data-tone={count > 0 ? tone : "plain"}>
          <strong dir="ltr">{countText(count) + (isAtLeast ? "+" : "")}</strong>
          <b>{title}</b>
          <span>{meaning}</span>
        </Link>
      ))}
    </SimpleGrid>
  );
}
