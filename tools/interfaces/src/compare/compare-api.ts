import type { Access } from '@belle-heure/contracts';
import { objectOf, type Direction, type Schema } from '../schema';
import { compareSchemas } from './compare-schemas';

interface Payload {
  content?: Record<string, { schema?: Schema }>;
}

interface Operation {
  operationId: string;
  'x-access': Access;
  parameters?: { name: string; in: string; required: boolean; schema: Schema }[];
  requestBody?: Payload & { 'x-max-bytes'?: number };
  responses: Record<string, Payload & { description: string }>;
}

export interface ApiDocument {
  paths: Record<string, Record<string, Operation>>;
}

/** Besides `public`, the levels that let in everyone whom a level lets in. */
const WIDER: Partial<Record<Access, Access[]>> = {
  'signed-in': ['first-factor'],
  team: ['first-factor', 'signed-in'],
  owner: ['first-factor', 'signed-in', 'team'],
  admin: ['first-factor', 'signed-in'],
};

const CODE = /^[a-z][a-z\d_]*$/;

export function compareApi(before: ApiDocument, after: ApiDocument): string[] {
  return Object.entries(before.paths).flatMap(([path, operations]) =>
    Object.entries(operations).flatMap(([method, was]) => {
      const is = after.paths[path]?.[method];
      const breaks = is
        ? [...compareCall(was, is), ...compareBody(was, is), ...compareReplies(was, is)]
        : ['was removed'];
      return breaks.map((line) => `${method.toUpperCase()} ${path} ${line}`);
    }),
  );
}

function parametersOf({ parameters = [] }: Operation, place: string): Schema {
  const placed = parameters.filter((parameter) => parameter.in === place);
  return objectOf(placed.map(({ name, schema, required }) => [name, schema, required]));
}

function compareCall(was: Operation, is: Operation): string[] {
  const [from, to] = [was['x-access'], is['x-access']];
  return [
    ...([from, 'public', ...(WIDER[from] ?? [])].includes(to)
      ? []
      : [`access: went from ${from} to ${to}`]),
    ...(was.operationId === is.operationId ? [] : [`operationId: is no longer ${was.operationId}`]),
    ...['path', 'query', 'header'].flatMap((place) =>
      compareSchemas(parametersOf(was, place), parametersOf(is, place), 'in', place),
    ),
  ];
}

function compareContent(was: Payload, is: Payload, direction: Direction, path: string): string[] {
  const kept = Object.entries(was.content ?? {}).flatMap(([type, { schema }]) => {
    const content = is.content?.[type];
    if (!content) return `${path}: ${type} was removed`;
    return compareSchemas(schema, content.schema, direction, path);
  });
  if (direction === 'in' || !was.content) return kept;
  const added = Object.keys(is.content ?? {}).filter((type) => !was.content?.[type]);
  return [...kept, ...added.map((type) => `${path}: may now be ${type}`)];
}

function compareBody({ requestBody: was }: Operation, { requestBody: is }: Operation): string[] {
  if (!was) return is ? ['body: is new and required'] : [];
  const [from = 0, to = Infinity] = [was['x-max-bytes'], is?.['x-max-bytes']];
  return [
    ...(to < from ? [`body: its size limit went from ${from} to ${to} bytes`] : []),
    ...compareContent(was, is ?? {}, 'in', 'body'),
  ];
}

/** A refusal's description is the list of its codes. */
function compareReplies(was: Operation, is: Operation): string[] {
  return Object.entries(was.responses).flatMap(([status, reply]) => {
    const current = is.responses[status];
    if (!current) return `reply ${status}: was removed`;
    const codes = new Set(current.description.split(', '));
    const lost = reply.description.split(', ').filter((it) => CODE.test(it) && !codes.has(it));
    return [
      ...lost.map((code) => `reply ${status}: the code ${code} was removed`),
      ...compareContent(reply, current, 'out', `reply ${status}`),
    ];
  });
}
