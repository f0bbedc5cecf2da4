import { type Invoice, withoutBlanks } from "@falaj/invoice";
import { addInOrder, copyOf, type Draft, draft, draftOf, remove } from "@falaj/tools/mutator";
import { writeInvoice } from "@falaj/ubl";

export type Edit = (root: Draft) => void;

export function edited(invoice: Invoice, ...edits: Edit[]): Draft {
  const root = draftOf(writeInvoice(withoutBlanks(invoice)));
  for (const edit of edits) edit(root);
  return root;
}

/** Follows steps such as `cac:InvoiceLine[2]`, and makes the elements that are missing. */
function reach(root: Draft, steps: string[]): Draft {
  return steps.reduce((parent, step) => {
    const [name = "", position = "1"] = step.split(/[[\]]/);
    const found = parent.children.filter((child) => child.name === name)[Number(position) - 1];
    return found ?? addInOrder(parent, draft(name, "", name.endsWith("Amount") ? { currencyID: "AED" } : {}));
  }, root);
}

export function put(path: string, value = "x", attributes: Record<string, string> = {}): Edit {
  const [elements = "", attribute] = path.split("/@");
  return (root) => {
    const element = reach(root, elements.split("/"));
    if (attribute) element.attributes[attribute] = value;
    else element.text = value;
    Object.assign(element.attributes, attributes);
  };
}

export function drop(path: string): Edit {
  const [elements = "", attribute] = path.split("/@");
  const steps = elements.split("/");
  return (root) => {
    if (attribute) delete reach(root, steps).attributes[attribute];
    else remove(reach(root, steps.slice(0, -1)), reach(root, steps));
  };
}

/** Repeats the element on the path, having first put a value at `below` it, if one is given. */
export function twice(path: string, below?: string, value?: string): Edit {
  const steps = path.split("/");
  return (root) => {
    if (below !== undefined) put(below ? `${path}/${below}` : path, value)(root);
    addInOrder(reach(root, steps.slice(0, -1)), copyOf(reach(root, steps)));
  };
}

export function splitByComment(path: string): Edit {
  return (root) => {
    reach(root, path.split("/")).commentAt = 2;
  };
}

export function together(...edits: Edit[]): Edit {
  return (root) => {
    for (const edit of edits) edit(root);
  };
}

/** For each rule, a valid document and the edits that make it break the rule. */
export type Breaches = Record<string, [Invoice, ...Edit[]]>;
