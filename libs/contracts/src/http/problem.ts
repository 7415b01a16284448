import { z } from 'zod';

/** An RFC 9457 problem, the body of every error under /api. Some codes add members of their own. */
export const problemSchema = z.looseObject({
  type: z.string(),
  title: z.string(),
  status: z.int(),
  code: z.string().describe('Stable, for programs'),
  detail: z.string().describe('In French, fit to show'),
  errors: z
    .record(z.string(), z.array(z.string()))
    .optional()
    .describe('French messages by field; a nested field is a dotted path'),
  requestId: z.string(),
});
export type Problem = z.infer<typeof problemSchema>;

/** The body of every error under /auth/v1, which follows Supabase Auth's protocol. */
export const authErrorSchema = z.looseObject({
  code: z.int().describe('The HTTP status'),
  error_code: z.string(),
  msg: z.string(),
  errors: problemSchema.shape.errors,
});
export type AuthError = z.infer<typeof authErrorSchema>;
