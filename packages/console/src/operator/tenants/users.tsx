import type { UserWithTenants } from "@falaj/contracts/users";
import { type ReactElement, useState } from "react";
import { rolesText } from "../../administration/role-fields.tsx";
import { SecretNotice, type Secrets } from "../../administration/secret-notice.tsx";
import { useAnswer } from "../../api/queries.ts";
import { request } from "../../api/request.ts";
import { ConfirmedAction } from "../../parts/action.tsx";
import { type Entered, Field, FormDialog } from "../../parts/form.tsx";
import { Panel } from "../../parts/page.tsx";
import { type Column, Records } from "../../parts/records.tsx";
import { Loaded } from "../../parts/states.tsx";
import { useCanWrite } from "../../session/gate.tsx";
import { t } from "../../words/language.ts";

export interface Login {
  readonly username: string;
  readonly password: string;
}

const usernameWord = t("Username or email");

export function secretsOf(login: Login | undefined): Secrets | undefined {
  return login && { [usernameWord]: login.username, [t("Password")]: login.password };
}

export function AdminField(): ReactElement {
  return <Field name="username" label={t("The administrator's username or email")} minLength={3} required />;
}

/** What a tenant that is locked out needs. Its own admins do the rest. */
export function Users({ id }: { id: string }): ReactElement {
  const canWrite = useCanWrite();
  const [login, setLogin] = useState<Login>();
  const add = ({ username = "" }: Entered): Promise<void> =>
    request("POST /ops/tenants/{id}/admins", { params: { id }, body: { username } }).then(setLogin);
  const reset = (username: string): Promise<void> =>
    request("POST /ops/tenants/{id}/users/{username}/reset-password", { params: { id, username } }).then(setLogin);
  const columns: Column<UserWithTenants>[] = [
    { title: usernameWord, cell: ({ username }) => username },
    { title: t("Roles"), cell: ({ roles }) => rolesText(roles) },
    {
      writes: true,
      cell: ({ username, roles }) =>
        !roles.includes("operator") && (
          <ConfirmedAction
            color="falaj"
            question={t("The present password of {username} stops working at once.", { username })}
            run={() => reset(username)}
          >
            {t("New password")}
          </ConfirmedAction>
        ),
    },
  ];
  return (
    <Panel
      title={t("Users")}
      actions={
        canWrite && (
          <FormDialog label={t("Add an administrator")} button={{ variant: "default" }} save={add}>
            <AdminField />
          </FormDialog>
        )
      }
    >
      <Loaded query={useAnswer("GET /ops/tenants/{id}/users", { params: { id } })}>
        {({ items }) => (
          <Records items={items} columns={columns} keyOf={(user) => user.id} empty={t("Nobody can sign in yet.")} />
        )}
      </Loaded>
      <SecretNotice secrets={secretsOf(login)} onClose={() => setLogin(undefined)} />
    </Panel>
  );
}
