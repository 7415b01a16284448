import type { AuthError, Problem, Upload } from '@belle-heure/contracts';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { STATUS_CODES } from 'node:http';
import { ApiError, notFound, unavailable } from './api-error';

export const PROBLEM_TYPE = 'application/problem+json; charset=utf-8';

/** What the HTTP layer refuses before any handler runs. */
const HTTP_REFUSALS: Record<number, [code: string, message: string]> = {
  408: ['request_timeout', 'La requête a mis trop de temps à arriver. Veuillez réessayer.'],
  413: ['payload_too_large', 'Les données envoyées sont trop volumineuses.'],
  414: ['uri_too_long', 'Cette adresse est trop longue.'],
  415: ['unsupported_media_type', 'Les données doivent être envoyées au format JSON.'],
  431: ['headers_too_large', 'Cette adresse ou ses en-têtes sont trop longs.'],
};

export function httpRefusal(status: number): ApiError {
  if (status === 404) return notFound();
  const [code, message] = HTTP_REFUSALS[status] ?? ['bad_request', 'Cette requête est illisible.'];
  return new ApiError(status, code, message);
}

// Network failures, then PostgreSQL's classes for connections, resources and shutdowns.
const OUTAGE_CODE = /^(ECONN|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|08...$|53...$|57...$)/;
// What the driver and TypeORM say of a connection that was lost, or never came.
const OUTAGE_MESSAGE =
  /Connection terminated|timeout exceeded when trying|not queryable|timeout expired|Query read timeout|runner (was )?already released/;

export function asApiError(error: unknown, upload?: Upload): ApiError {
  if (error instanceof ApiError) return error;
  const { status, statusCode, code, message } = Object(error) as Record<string, unknown>;
  const httpStatus = Number(statusCode ?? status);
  if (upload && httpStatus === 413) return new ApiError(413, 'payload_too_large', upload.tooLarge);
  if (httpStatus >= 400 && httpStatus < 500) return httpRefusal(httpStatus);
  if (OUTAGE_CODE.test(String(code)) || OUTAGE_MESSAGE.test(String(message))) return unavailable();
  return new ApiError(500, 'internal_error', 'Une erreur est survenue.');
}

export function problemOf(error: ApiError, requestId: string): Problem {
  const { status, code, message, extensions } = error;
  const title = STATUS_CODES[status] ?? 'Error';
  return { type: 'about:blank', title, status, code, detail: message, requestId, ...extensions };
}

function authErrorOf({ status, code, message, extensions }: ApiError): AuthError {
  return { code: status, error_code: code, msg: message, ...extensions };
}

export function speaksAuthProtocol(path: string): boolean {
  return path.startsWith('/auth/v1/');
}

/** The one way that an error leaves a process. An unexpected one is logged, and never shown. */
export function sendError(thrown: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const error = asApiError(thrown, request.routeOptions.config?.upload);
  if (error !== thrown && error.status >= 500) request.log.error({ err: thrown }, 'request failed');
  reply.code(error.status).header('cache-control', 'no-store');
  if (error.status === 401) reply.header('www-authenticate', 'Bearer');
  const { retryAfterSeconds } = error.extensions;
  if (typeof retryAfterSeconds === 'number') reply.header('retry-after', retryAfterSeconds);
  if (speaksAuthProtocol(request.url)) reply.send(authErrorOf(error));
  else reply.type(PROBLEM_TYPE).send(problemOf(error, request.id));
}
