/** JSON Schema, with three more types for what TypeScript declares: function, promise and named. */
export interface Schema {
  type?: string | string[];
  const?: unknown;
  enum?: unknown[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | boolean;
  propertyNames?: Schema;
  items?: Schema | boolean;
  default?: unknown;
  /** A function's, as the members "1", "2"… of an object. */
  parameters?: Schema;
  /** What a function returns, or a promise resolves to. */
  result?: Schema;
  /** On a list of values or a union: its readers must expect others. */
  'x-open'?: boolean;
  [keyword: string]: unknown;
}

/** `in`: others write it, and this build reads it. `out`: the reverse. */
export type Direction = 'in' | 'out';

/** Schemas by name, under the way that they travel. `both` is for what any version may write. */
export type Promises = Partial<Record<Direction | 'both', Record<string, Schema>>>;

export function objectOf(members: [name: string, schema: Schema, required?: boolean][]): Schema {
  const required = members.filter((member) => member[2]).map(([name]) => name);
  return {
    type: 'object',
    properties: Object.fromEntries(members.map(([name, schema]) => [name, schema])),
    ...(required.length > 0 && { required }),
  };
}
