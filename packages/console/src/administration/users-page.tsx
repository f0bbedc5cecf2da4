import type { Role } from "@falaj/contracts/principals";
import type { User } from "@falaj/contracts/users";
import { Checkbox } from "@mantine/core";
import { type ReactElement, useState } from "react";
import { useAnswer } from "../api/queries.ts";
import { request } from "../api/request.ts";
import type { Answer } from "../api/routes.ts";
import { ConfirmedAction } from "../parts/action.tsx";
import { type Entered, Field, FormDialog } from "../parts/form.tsx";
import { Page, Panel } from "../parts/page.tsx";
import { type Column, Records } from "../parts/records.tsx";
import { Loaded } from "../parts/states.tsx";
import { useSession } from "../session/gate.tsx";
import type { Words } from "../words/codes.ts";
import { t } from "../words/language.ts";
import { SecretNotice, type Secrets } from "./secret-notice.tsx";

const usernameWord = t("Username or email");
const roleNames: Words<Role> = {
  "tenant-admin": t("Administrator"),
  auditor: t("Auditor"),
  viewer: t("Read only"),
  operator: t("Operator"),
};
const offered = [
  {
    role: "tenant-admin",
    may: t("Also manages users, API clients and callbacks."),
  },
  {
    role: "auditor",
    may: t("Also reads the audit chain and places legal holds."),
  },
] as const;

type Login = Answer<"POST /users">;

export function UsersPage(): ReactElement {
  const { me } = useSession();
  const [secrets, setSecrets] = useState<Secrets>();
  const reveal = ({ username, password }: Login): void =>
    setSecrets({ [usernameWord]: username, [t("Password")]: password });
  const add = (entered: Entered): Promise<void> => {
    const roles = offered.map(({ role }) => role).filter((role) => entered[role]);
    return request("POST /users", { body: { username: entered.username ?? "", roles } }).then(reveal);
  };
  const columns: Column<User>[] = [
    { title: usernameWord, cell: ({ username }) => username },
    {
      title: t("Roles"),
      cell: ({ roles }) => [t("Invoicing"), ...roles.map((role) => roleNames[role])].join(" · "),
    },
    { cell: (user) => (user.id === me.subject ? t("You") : <Changes user={user} reveal={reveal} />) },
  ];
  return (
    <Page
      title={t("Users")}
      about={t("Everybody here can read and issue documents.")}
      actions={
        <FormDialog label={t("Add a user")} save={add}>
          <Field name="username" label={usernameWord} required data-autofocus />
          {offered.map(({ role, may }) => (
            <Checkbox key={role} name={role} label={roleNames[role]} description={may} />
          ))}
        </FormDialog>
      }
    >
      <Panel>
        <Loaded query={useAnswer("GET /users")}>
          {({ items }) => <Records items={items} columns={columns} keyOf={({ id }) => id} />}
        </Loaded>
      </Panel>
      <SecretNotice secrets={secrets} onClose={() => setSecrets(undefined)} />
    </Page>
  );
}

function Changes({ user: { id, username }, reveal }: { user: User; reveal: (login: Login) => void }): ReactElement {
  return (
    <>
      <ConfirmedAction
        color="falaj"
        question={t("The present password of {username} stops working at once.", { username })}
        run={() => request("POST /users/{id}/reset-password", { params: { id } }).then(reveal)}
      >
        {t("New password")}
      </ConfirmedAction>
      <ConfirmedAction
        question={t("Remove {username}? They can no longer sign in.", { username })}
        run={() => request("DELETE /users/{id}", { params: { id } })}
      >
        {t("Remove")}
      </ConfirmedAction>
    </>
  );
}
