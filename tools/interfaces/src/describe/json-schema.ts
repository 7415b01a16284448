import { z } from 'zod';
import type { Schema } from '../schema';

/** What the schema accepts, as in the OpenAPI document. */
export function jsonSchemaOf(schema: z.ZodType): Schema {
  const { $schema, ...described } = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
  return described as Schema;
}
