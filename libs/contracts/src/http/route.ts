import type { z } from 'zod';

/**
 * Who may call a route: anyone; a sign-in, even one that still owes its second factor; any
 * signed-in account; the owner or staff of an establishment; its owner alone; an admin; the
 * holder of a token for the remote that the path names.
 */
export const ACCESS_LEVELS = [
  'public',
  'first-factor',
  'signed-in',
  'team',
  'owner',
  'admin',
  'publisher',
] as const;
export type Access = (typeof ACCESS_LEVELS)[number];

export type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

/** A request body that is one file, sent as it is. */
export interface Upload {
  /** For the documentation. The handler judges the content, not what the sender calls it. */
  types: readonly string[];
  maxBytes: number;
  /** What the sender of a larger file is told. */
  tooLarge: string;
  /** Another server's signed event, kept as bytes. It never waits its turn behind people's files. */
  webhook?: true;
}

/** One HTTP route. It drives the guard, validation, OpenAPI and the browser's client. */
export interface Route {
  method: Method;
  /** The full public path, with `:name` for each parameter. */
  path: string;
  summary: string;
  access: Access;
  params?: z.ZodObject;
  query?: z.ZodObject;
  /** Names are lower-case. */
  headers?: z.ZodObject;
  body?: z.ZodType;
  /** In place of `body`. */
  upload?: Upload;
  /** 200 by default, or 204 when there is no reply. */
  status?: number;
  response?: z.ZodType;
  /**
   * In place of `response`, for a reply that is a file. A public one has one media type, never
   * changes, and is cached for good. Any other is an attachment of one of these types, never cached.
   */
  download?: string | readonly string[];
  /** For a public `download` that a secret in its query opens: it changes, and is never cached. */
  personal?: true;
  /** The error codes of this route, by status, beyond those that any route may answer. */
  errors?: Record<number, readonly string[]>;
}

export function route<const Definition extends Route>(definition: Definition): Definition {
  return definition;
}

export function successStatus({ status, response, download }: Route): number {
  return status ?? (response || download ? 200 : 204);
}

export const REQUEST_PARTS = ['params', 'query', 'headers', 'body'] as const;
type RequestPart = (typeof REQUEST_PARTS)[number];

type FileOf<R extends Route, File> = R extends { upload: Upload } ? { file: File } : unknown;

/** What a caller sends. */
export type RequestOf<R extends Route> = {
  [Part in RequestPart & keyof R]: z.input<R[Part]>;
} & FileOf<R, Blob>;
/** What a handler receives, once validated. */
export type InputOf<R extends Route> = {
  [Part in RequestPart & keyof R]: z.output<R[Part]>;
} & FileOf<R, Uint8Array>;
export type ResponseOf<R extends Route> = R extends { response: z.ZodType }
  ? z.output<R['response']>
  : R extends { download: unknown }
    ? Uint8Array
    : undefined;
