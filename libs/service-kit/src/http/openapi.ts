import { authErrorSchema, problemSchema, successStatus, type Route } from '@belle-heure/contracts';
import { STATUS_CODES } from 'node:http';
import { z } from 'zod';
import { speaksAuthProtocol } from '../process/error-reply';

export interface OpenApiPart {
  paths: Record<string, Record<string, object>>;
  components: { schemas: Record<string, object> };
}

/**
 * Described as input, since that leaves objects open: replies gain members over time, and readers
 * must ignore those that they don't know.
 */
function jsonSchema(schema: z.ZodType): z.core.JSONSchema.BaseSchema {
  const { $schema, ...described } = z.toJSONSchema(schema, { io: 'input' });
  return described;
}

function parameters(where: string, schema?: z.ZodObject): object[] {
  if (!schema) return [];
  const { properties = {}, required = [] } = jsonSchema(schema);
  return Object.entries(properties).map(([name, property]) => ({
    name,
    in: where,
    required: required.includes(name),
    schema: property,
  }));
}

function jsonContent(schema?: z.ZodType): object | undefined {
  return schema && { 'application/json': { schema: jsonSchema(schema) } };
}

function fileContent(types: readonly string[]): object {
  return Object.fromEntries(types.map((type) => [type, {}]));
}

function requestBody({ body, upload }: Route): object | undefined {
  if (!upload) return body && { required: true, content: jsonContent(body) };
  const description = `The file itself, of ${upload.maxBytes} bytes at most`;
  return {
    required: true,
    description,
    'x-max-bytes': upload.maxBytes,
    content: fileContent(upload.types),
  };
}

function responses(route: Route): object {
  const content = speaksAuthProtocol(route.path)
    ? { 'application/json': { schema: { $ref: '#/components/schemas/AuthError' } } }
    : { 'application/problem+json': { schema: { $ref: '#/components/schemas/Problem' } } };
  const status = successStatus(route);
  const success = route.download
    ? fileContent([route.download].flat())
    : jsonContent(route.response);
  const refusals = Object.entries(route.errors ?? {}).map(
    ([refusal, codes]) => [refusal, { description: codes.join(', '), content }] as const,
  );
  return {
    [status]: { description: STATUS_CODES[status], content: success },
    ...Object.fromEntries(refusals),
    default: { description: 'Any other error', content },
  };
}

/** One service's share of the OpenAPI 3.1 document, which the gateway merges with the others. */
export function describeRoutes(service: string, routes: Record<string, Route>): OpenApiPart {
  const paths: OpenApiPart['paths'] = {};
  for (const [name, route] of Object.entries(routes)) {
    const operations = (paths[route.path.replace(/:(\w+)/g, '{$1}')] ??= {});
    operations[route.method.toLowerCase()] = {
      operationId: `${service}_${name}`,
      tags: [service],
      summary: route.summary,
      'x-access': route.access,
      security: route.access === 'public' ? [] : [{ accessToken: [] }],
      parameters: [
        ...parameters('path', route.params),
        ...parameters('query', route.query),
        ...parameters('header', route.headers),
      ],
      requestBody: requestBody(route),
      responses: responses(route),
    };
  }
  const schemas = { Problem: jsonSchema(problemSchema), AuthError: jsonSchema(authErrorSchema) };
  return { paths, components: { schemas } };
}
