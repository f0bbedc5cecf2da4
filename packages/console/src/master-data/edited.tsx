import { useQuery } from "@tanstack/react-query";
import { type ReactElement, type ReactNode, useId } from "react";
import { requestWithTag } from "../api/request.ts";
import type { Answer } from "../api/routes.ts";
import { Loaded } from "../parts/states.tsx";

interface Props<O extends "GET /partners/{id}" | "GET /products/{id}"> {
  readonly operation: O;
  /** None for a new one. */
  readonly id: string | undefined;
  readonly children: (entry?: Answer<O>) => ReactNode;
}

/** Reads an entry once, as its form opens. The form gets its `etag`, so that a save overwrites no later change. */
export function Edited<O extends "GET /partners/{id}" | "GET /products/{id}">({
  operation,
  id,
  children,
}: Props<O>): ReactElement {
  const query = useQuery({
    queryKey: [operation, id, useId()],
    queryFn: () => requestWithTag<Props<O>["operation"]>(operation, { params: { id } } as never),
    enabled: id !== undefined,
    staleTime: "static",
    gcTime: 0,
  });
  if (id === undefined) return <>{children()}</>;
  return (
    <Loaded query={query}>
      {({ answer, etag }) => (
        <>
          {children(answer)}
          <input type="hidden" name="etag" value={etag} />
        </>
      )}
    </Loaded>
  );
}
