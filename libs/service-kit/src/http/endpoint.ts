import { successStatus, type Access, type ResponseOf, type Route } from '@belle-heure/contracts';
import {
  applyDecorators,
  createParamDecorator,
  Header,
  HttpCode,
  RequestMapping,
  RequestMethod,
  type ExecutionContext,
  type StreamableFile,
} from '@nestjs/common';
import { RouteConfig } from '@nestjs/platform-fastify';
import type { FastifyRequest } from 'fastify';
import { parseInput } from './input';

declare module 'fastify' {
  interface FastifyContextConfig {
    contract?: Route;
  }
}

type Reply<R extends Route> = R extends { download: unknown; access: Exclude<Access, 'public'> }
  ? StreamableFile
  : ResponseOf<R> extends undefined
    ? unknown
    : ResponseOf<R>;

type EndpointDecorator<R extends Route> = <
  Handler extends (...parameters: never[]) => Reply<R> | Promise<Reply<R>>,
>(
  controller: object,
  name: string,
  descriptor: TypedPropertyDescriptor<Handler>,
) => void;

/** An error reply replaces them. A private file's type comes with its `attachment`. */
function fileHeaders({ access, download, personal }: Route): MethodDecorator[] {
  if (!download) return [];
  if (access !== 'public') return [Header('cache-control', 'private, no-store')];
  if (personal) {
    return [
      Header('content-type', `${String(download)}; charset=utf-8`),
      Header('cache-control', 'private, no-store'),
    ];
  }
  return [
    Header('content-type', String(download)),
    Header('cache-control', 'public, max-age=31536000, immutable'),
  ];
}

/** Binds a controller method to its contract: path, status, access, input and reply type. */
export function Endpoint<R extends Route>(contract: R): EndpointDecorator<R> {
  return applyDecorators(
    RequestMapping({ method: RequestMethod[contract.method], path: contract.path }),
    HttpCode(successStatus(contract)),
    RouteConfig({ access: contract.access, upload: contract.upload, contract }),
    ...fileHeaders(contract),
  );
}

function requestOf(context: ExecutionContext): FastifyRequest {
  return context.switchToHttp().getRequest<FastifyRequest>();
}

/** The validated request, as `InputOf<contract>`. */
export const Input: () => ParameterDecorator = createParamDecorator((_: unknown, context) => {
  const request = requestOf(context);
  const { contract } = request.routeOptions.config;
  if (!contract) throw new Error('@Input() needs an @Endpoint().');
  return parseInput(contract, request);
});

/** On a `publisher` route, the label of the caller's token. */
export const Publisher: () => ParameterDecorator = createParamDecorator(
  (_: unknown, context) => requestOf(context).publisher,
);

/** The `Actor`; a `Professional` on a `team` or `owner` route. */
export const Caller: () => ParameterDecorator = createParamDecorator((_: unknown, context) => {
  const { actor } = requestOf(context);
  if (!actor) throw new Error('@Caller() needs a route that is not public.');
  return actor;
});
