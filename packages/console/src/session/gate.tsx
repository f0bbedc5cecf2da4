import { Button, Center, Group, Paper, Stack, Text, Title } from "@mantine/core";
import { createContext, type ReactElement, type ReactNode, use, useEffect, useState } from "react";
import { Action } from "../parts/action.tsx";
import { Failure, Loading } from "../parts/states.tsx";
import { Brand, LanguageSwitch, StandInNotice } from "../shell/brand.tsx";
import { t } from "../words/language.ts";
import type { Session } from "./open-session.ts";

const SignedIn = createContext<Required<Session> | undefined>(undefined);

/** False for a viewer. Hiding what they cannot use is a courtesy: it is the API that refuses. */
export function useCanWrite(): boolean {
  return !useSession().me.roles.includes("viewer");
}

/** An admin who may change things, and so no viewer. */
export function useIsAdmin(): boolean {
  const canWrite = useCanWrite();
  return useSession().me.roles.includes("tenant-admin") && canWrite;
}

/** How long a token lasts, and so how long access can outlive its withdrawal. */
export function useTokenMinutes(): number {
  const { issuedAt = "", expiresAt = "" } = useSession().me;
  // The provider may have read its clock twice, a second apart.
  return Math.ceil((Date.parse(expiresAt) - Date.parse(issuedAt) - 1000) / 60_000);
}

export function useSession(): Required<Session> {
  return use(SignedIn) as Required<Session>;
}

interface GateProps {
  readonly opening: Promise<Session>;
  readonly title: string;
  readonly welcome: string;
  /** For a user whom this console is not for. */
  readonly refusal: string;
  readonly children: ReactNode;
}

/** Shows its children to those whom the console is for, and the way in to everybody else. */
export function Gate({ opening, title, welcome, refusal, children }: GateProps): ReactElement {
  const [session, setSession] = useState<Session | Error>();
  useEffect(() => void opening.then(setSession, setSession), [opening]);

  if (!session) return <Loading />;
  if (session instanceof Error) {
    return (
      <Door title={title}>
        <Failure error={session} />
        <Button onClick={() => location.reload()}>{t("Try again")}</Button>
      </Door>
    );
  }
  const { me, isSignedIn, standIn, signIn, signOut } = session;
  if (me) return <SignedIn value={{ ...session, me }}>{children}</SignedIn>;
  return (
    <Door title={title}>
      <Text c="dimmed">{isSignedIn ? refusal : welcome}</Text>
      {standIn && <StandInNotice standIn={standIn} />}
      <Action variant="filled" size="md" fullWidth run={isSignedIn ? signOut : signIn}>
        {isSignedIn ? t("Sign out") : t("Sign in")}
      </Action>
    </Door>
  );
}

function Door({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <Center component="main" mih="100vh" p="md">
      <Paper w={420} p="xl">
        <Stack>
          <Group justify="space-between">
            <Brand />
            <LanguageSwitch />
          </Group>
          <Title order={1}>{title}</Title>
          {children}
        </Stack>
      </Paper>
    </Center>
  );
}
