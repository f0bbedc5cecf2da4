import type { Product } from "@falaj/contracts/master-data";
import { keepPreviousData } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { useSearchParams } from "react-router";
import { useAnswer } from "../api/queries.ts";
import { request } from "../api/request.ts";
import { ConfirmedAction, inRow } from "../parts/action.tsx";
import { Filters } from "../parts/filters.tsx";
import { Choice, Columns, choose, type Entered, Field, FormDialog } from "../parts/form.tsx";
import { Page, Panel } from "../parts/page.tsx";
import { type Column, Money, Records } from "../parts/records.tsx";
import { Loaded } from "../parts/states.tsx";
import { useCanWrite } from "../session/gate.tsx";
import { goodsTypes, taxCategories, units, wordFor } from "../words/codes.ts";
import { fields } from "../words/fields.ts";
import { t } from "../words/language.ts";
import { Edited } from "./edited.tsx";
import { ImportButton } from "./import-button.tsx";

type SavedProduct = Product & { id: string };

const columns: Column<SavedProduct>[] = [
  { title: fields.name, cell: ({ name }) => name },
  { title: t("Code"), cell: ({ code }) => code },
  { title: fields.unitOfMeasureCode, cell: ({ unit }) => wordFor(units, unit) },
  { title: fields.itemTaxCategoryCode, cell: ({ taxCategory }) => wordFor(taxCategories, taxCategory) },
  { title: fields.itemNetPrice, isNumber: true, cell: ({ unitPrice }) => <Money amount={unitPrice} /> },
  {
    writes: true,
    cell: (product) => (
      <>
        <ProductDialog product={product} />
        <ConfirmedAction
          question={t("Delete {name}? Invoices stay as they are.", { name: product.name })}
          run={() => request("DELETE /products/{id}", { params: { id: product.id } })}
        >
          {t("Delete")}
        </ConfirmedAction>
      </>
    ),
  },
];

export function ProductsPage(): ReactElement {
  const canWrite = useCanWrite();
  const q = useSearchParams()[0].get("q") ?? "";
  const products = useAnswer("GET /products", { query: { q } }, { placeholderData: keepPreviousData });
  return (
    <Page
      title={t("Products")}
      about={t("The goods and services that you sell.")}
      actions={
        canWrite && (
          <>
            <ImportButton operation="POST /products/import" />
            <ProductDialog />
          </>
        )
      }
    >
      <Filters filters={[{ name: "q", label: t("Name or code"), type: "search" }]} />
      <Panel>
        <Loaded query={products}>
          {({ items }) => (
            <Records items={items} columns={columns} keyOf={({ id }) => id} empty={t("No products to show.")} />
          )}
        </Loaded>
      </Panel>
    </Page>
  );
}

function ProductDialog({ product }: { product?: SavedProduct }): ReactElement {
  const save = ({ etag, ...body }: Entered): Promise<unknown> =>
    product
      ? request("PUT /products/{id}", { params: { id: product.id }, body, ifMatch: etag })
      : request("POST /products", { body });
  const label = product ? t("Edit") : t("Add a product");
  return (
    <FormDialog label={label} title={product?.name} button={product && inRow} save={save}>
      <Edited operation="GET /products/{id}" id={product?.id}>
        {(product) => (
          <Columns>
            <Field name="name" label={fields.name} required defaultValue={product?.name} data-autofocus />
            <Field name="code" label={t("Your code for it")} defaultValue={product?.code} />
            <Field name="description" label={fields.itemDescription} defaultValue={product?.description} />
            <Choice name="unit" label={fields.unitOfMeasureCode} words={units} defaultValue={product?.unit} />
            <Field name="unitPrice" label={fields.itemNetPrice} inputMode="decimal" defaultValue={product?.unitPrice} />
            <Choice
              name="taxCategory"
              label={fields.itemTaxCategoryCode}
              words={taxCategories}
              defaultValue={product?.taxCategory}
            />
            <Field name="gtin" label={fields.itemGtin} inputMode="numeric" defaultValue={product?.gtin} />
            <Choice
              name="goodsType"
              label={fields.goodsTypeCode}
              description={t("For sales under the reverse charge.")}
              words={goodsTypes}
              blank={choose}
              defaultValue={product?.goodsType}
            />
          </Columns>
        )}
      </Edited>
    </FormDialog>
  );
}
