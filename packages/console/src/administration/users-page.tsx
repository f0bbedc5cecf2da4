import type { User } from "@falaj/contracts/users";
import { Text } from "@mantine/core";
import { type ReactElement, useState } from "react";
import { useAnswer } from "../api/queries.ts";
import { request } from "../api/request.ts";
import type { Answer } from "../api/routes.ts";
import { ConfirmedAction, inRow } from "../parts/action.tsx";
import { type Entered, Field, FormDialog } from "../parts/form.tsx";
import { Page, Panel } from "../parts/page.tsx";
import { type Column, Records } from "../parts/records.tsx";
import { Loaded, Notice } from "../parts/states.tsx";
import { useCanWrite, useSession, useTokenMinutes } from "../session/gate.tsx";
import { t } from "../words/language.ts";
import { RoleFields, rolesEntered, rolesText } from "./role-fields.tsx";
import { SecretNotice, type Secrets } from "./secret-notice.tsx";

const usernameWord = t("Username or email");

type Login = Answer<"POST /users">;

export function UsersPage(): ReactElement {
  const { me } = useSession();
  const canWrite = useCanWrite();
  const users = useAnswer("GET /users");
  const admins = users.data?.items.filter(({ roles }) => roles.includes("tenant-admin") && !roles.includes("viewer"));
  const [secrets, setSecrets] = useState<Secrets>();
  const reveal = ({ username, password }: Login): void =>
    setSecrets({ [usernameWord]: username, [t("Password")]: password });
  const add = (entered: Entered): Promise<void> =>
    request("POST /users", { body: { username: entered.username ?? "", roles: rolesEntered(entered) } }).then(reveal);
  const columns: Column<User>[] = [
    { title: usernameWord, cell: (user) => <Name user={user} /> },
    { title: t("Roles"), cell: ({ roles }) => rolesText(roles) },
    {
      writes: true,
      cell: (user) => (
        <>
          {isOurs(user) && <RolesDialog user={user} isLastAdmin={admins?.length === 1 && admins[0] === user} />}
          {user.id !== me.subject && <Changes user={user} reveal={reveal} />}
        </>
      ),
    },
  ];
  return (
    <Page
      title={t("Users")}
      about={t("Everybody here can read documents, and issue them unless they are read only.")}
      actions={
        canWrite && (
          <FormDialog label={t("Add a user")} save={add}>
            <Field name="username" label={usernameWord} required data-autofocus />
            <RoleFields />
          </FormDialog>
        )
      }
    >
      <Panel>
        <Loaded query={users}>
          {({ items }) => <Records items={items} columns={columns} keyOf={({ id }) => id} />}
        </Loaded>
      </Panel>
      <SecretNotice secrets={secrets} onClose={() => setSecrets(undefined)} />
    </Page>
  );
}

/** Whether this company alone decides their roles and password. */
function isOurs({ shared, roles }: User): boolean {
  return !shared && !roles.includes("operator");
}

function Name({ user: { id, username, shared } }: { user: User }): ReactElement {
  const isMe = id === useSession().me.subject;
  return (
    <>
      <bdi>{username}</bdi>
      {isMe && ` (${t("You")})`}
      {shared && (
        <Text size="xs" c="dimmed">
          {t("Also works for another company. Ask whoever runs Falaj to change their roles or password.")}
        </Text>
      )}
    </>
  );
}

function RolesDialog({ user, isLastAdmin }: { user: User; isLastAdmin: boolean }): ReactElement {
  const { me, reopen } = useSession();
  const minutes = useTokenMinutes();
  const isMe = user.id === me.subject;
  const save = async (entered: Entered): Promise<void> => {
    await request("PATCH /users/{id}", { params: { id: user.id }, body: { roles: rolesEntered(entered) } });
    if (isMe) await reopen();
  };
  return (
    <FormDialog label={t("Change roles")} title={user.username} button={inRow} save={save}>
      <RoleFields held={user.roles} fixed={isLastAdmin ? ["tenant-admin", "viewer"] : []} />
      {isLastAdmin && (
        <Notice tone="plain">{t("The company needs one administrator who can make changes, and has no other.")}</Notice>
      )}
      <Text size="sm">
        {t(
          "Changes apply at the next sign-in, or within {minutes, plural, one {# minute} other {# minutes}}. If you take away the right to manage users and API clients, that ends at once.",
          { minutes },
        )}
      </Text>
    </FormDialog>
  );
}

function Changes({ user, reveal }: { user: User; reveal: (login: Login) => void }): ReactElement {
  const { id, username, shared } = user;
  const lingers = t(
    "If they are signed in now, they can go on working for up to {minutes, plural, one {# minute} other {# minutes}}, but cannot manage users or API clients.",
    { minutes: useTokenMinutes() },
  );
  const removal = shared
    ? t("Remove {username} from this company? They keep their other companies.", { username })
    : t("Remove {username}? They can no longer sign in.", { username });
  return (
    <>
      {isOurs(user) && (
        <ConfirmedAction
          color="falaj"
          question={`${t("The present password of {username} stops working at once.", { username })} ${lingers}`}
          run={() => request("POST /users/{id}/reset-password", { params: { id } }).then(reveal)}
        >
          {t("New password")}
        </ConfirmedAction>
      )}
      <ConfirmedAction question={`${removal} ${lingers}`} run={() => request("DELETE /users/{id}", { params: { id } })}>
        {t("Remove")}
      </ConfirmedAction>
    </>
  );
}
