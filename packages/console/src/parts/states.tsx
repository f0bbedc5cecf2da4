import { Button, Center, Loader, Stack, Text, VisuallyHidden } from "@mantine/core";
import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactElement, ReactNode } from "react";
import { Refusal } from "../api/request.ts";
import { t } from "../words/language.ts";
import { English, Findings } from "./findings.tsx";

export type Tone = "good" | "waiting" | "bad" | "plain";

interface Toned {
  readonly tone: Tone;
  readonly children: ReactNode;
}

export function Status({ tone, children }: Toned): ReactElement {
  return (
    <span className="status" data-tone={tone}>
      {children}
    </span>
  );
}

export function Notice({ tone, children }: Toned): ReactElement {
  return (
    <div className="notice" data-tone={tone} role={tone === "bad" ? "alert" : "status"}>
      {children}
    </div>
  );
}

export function Loading(): ReactElement {
  return (
    <Center role="status" aria-busy p="xl">
      <Loader size="sm" />
      <VisuallyHidden>{t("Loading")}</VisuallyHidden>
    </Center>
  );
}

export function Empty({ children }: { children: ReactNode }): ReactElement {
  return (
    <Text c="dimmed" size="sm" ta="center" py="xl">
      {children}
    </Text>
  );
}

const byStatus: Readonly<Record<number, string>> = {
  403: t("You are not allowed to do this."),
  404: t("It could not be found."),
  409: t("This conflicts with what is already saved."),
  412: t("Someone has changed this since you opened it. Close it, open it again, and repeat your change."),
  413: t("This is too large."),
  503: t("Falaj cannot do this just now. Try again shortly."),
};

export function Failure({ error }: { error: Error }): ReactElement {
  if (!(error instanceof Refusal)) {
    return (
      <Notice tone="bad">
        <b>{t("There was no usable answer. Check your connection.")}</b>
        <English>{error.message}</English>
      </Notice>
    );
  }
  return (
    <Notice tone="bad">
      {error.violations.length > 0 ? (
        <Findings findings={error.violations} />
      ) : (
        <>
          <b>{byStatus[error.status] ?? t("That did not work.")}</b>
          <English>{error.message}</English>
          {error.status >= 500 && error.requestId && t("Reference: {requestId}", { requestId: error.requestId })}
        </>
      )}
    </Notice>
  );
}

interface LoadedProps<Data> {
  readonly query: UseQueryResult<Data>;
  readonly children: (data: Data) => ReactNode;
}

/** What has been read stays on show when reading it again fails, so that no form loses its input. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>): ReactElement {
  return (
    <>
      {query.error && (
        <Stack gap="xs">
          <Failure error={query.error} />
          <Button variant="default" me="auto" onClick={() => query.refetch()}>
            {t("Try again")}
          </Button>
        </Stack>
      )}
      {query.isPending && <Loading />}
      {query.data !== undefined && children(query.data)}
    </>
  );
}
