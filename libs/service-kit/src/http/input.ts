import { REQUEST_PARTS, REQUIRED, type Route } from '@belle-heure/contracts';
import type { FastifyRequest } from 'fastify';
import type { z } from 'zod';
import { invalidFields, notFound, type FieldErrors } from '../process';

const MAX_REPORTED_ISSUES = 30;

/** For the issues that a contract gives no message of its own. */
const inFrench: z.core.$ZodErrorMap = ({ input }) =>
  input === undefined ? REQUIRED : 'Cette valeur est invalide.';

/** A form sends its empty fields too: `?category=` is no filter. */
function withoutBlanks(query: unknown): object {
  const isBlank = (value: unknown): boolean => typeof value === 'string' && value.trim() === '';
  return Object.fromEntries(Object.entries(query ?? {}).filter(([, value]) => !isBlank(value)));
}

/** The parts of a request that its contract declares, validated. Unknown fields are dropped. */
export function parseInput(contract: Route, request: FastifyRequest): object {
  const { params, headers, query, body = {} } = request;
  const given = { params, headers, query: withoutBlanks(query), body };
  const input: Record<string, unknown> = {};
  const errors: FieldErrors = {};
  for (const part of REQUEST_PARTS) {
    const result = contract[part]?.safeParse(given[part], { error: inFrench });
    if (result?.success) input[part] = result.data;
    // A malformed id names nothing, just as an unknown one does.
    else if (result && part === 'params') throw notFound();
    for (const { path, message } of result?.error?.issues.slice(0, MAX_REPORTED_ISSUES) ?? []) {
      const field = path.join('.') || part;
      errors[field] = [...new Set([...(errors[field] ?? []), message])];
    }
  }
  if (Object.keys(errors).length > 0) throw invalidFields(errors);
  if (contract.upload) input.file = request.body ?? Buffer.alloc(0);
  return input;
}
