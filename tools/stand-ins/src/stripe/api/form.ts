import { z } from 'zod';
import { invalid, type StripeRefusal } from './stripe-error';

interface Form {
  [name: string]: string | Form | undefined;
}

const emptyForm = (): Form => Object.create(null) as Form;

/** `a[b][0]=c` as nested objects. Lists stay objects here: only a schema knows which are. */
export function decodeForm(text: string): Form {
  const form = emptyForm();
  for (const [name, value] of new URLSearchParams(text)) {
    const path = name.replaceAll(']', '').split('[');
    let parent = form;
    for (const [depth, step] of path.entries()) {
      const key = step || String(Object.keys(parent).length);
      const child = depth === path.length - 1 ? value : (parent[key] ?? emptyForm());
      parent[key] = child;
      if (typeof child !== 'string') parent = child;
      else if (depth < path.length - 1) throw invalid(`Invalid object: ${name}`, name);
    }
  }
  return form;
}

const nameOf = (path: PropertyKey[]): string =>
  path.map((step, depth) => (depth === 0 ? String(step) : `[${String(step)}]`)).join('');

function refusalOf(issue: z.core.$ZodIssue): StripeRefusal {
  if (issue.code === 'unrecognized_keys') {
    const name = nameOf([...issue.path, ...issue.keys.slice(0, 1)]);
    return invalid(`Received unknown parameter: ${name}`, name, 'parameter_unknown');
  }
  const name = nameOf(issue.path);
  return issue.input === undefined
    ? invalid(`Missing required param: ${name}.`, name, 'parameter_missing')
    : invalid(`Invalid ${name}: ${issue.message}`, name);
}

export function parseParams<Params>(schema: z.ZodType<Params>, form: unknown): Params {
  const result = schema.safeParse(form, { reportInput: true });
  if (result.success) return result.data;
  const { issues } = result.error;
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  throw issue ? refusalOf(issue) : invalid(z.prettifyError(result.error));
}
