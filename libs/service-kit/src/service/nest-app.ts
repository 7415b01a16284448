import {
  Catch,
  type ArgumentsHost,
  type DynamicModule,
  type ExceptionFilter,
} from '@nestjs/common';
import compress from '@fastify/compress';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import { acceptFiles } from '../http/file-body';
import { acceptJsonOnly } from '../http/json-body';
import { sendError, type Logger } from '../process';
import { drainOnClose, serverOptions, traceRequests } from '../process/http-server';

@Catch()
class ErrorFilter implements ExceptionFilter {
  catch(error: unknown, host: ArgumentsHost): void {
    const http = host.switchToHttp();
    sendError(error, http.getRequest(), http.getResponse());
  }
}

export async function createNestApp(
  rootModule: DynamicModule,
  logger: Logger,
): Promise<NestFastifyApplication> {
  const adapter = new FastifyAdapter({ ...serverOptions(logger), skipMiddie: true });
  const app = await NestFactory.create<NestFastifyApplication>(rootModule, adapter, {
    logger: false,
    bodyParser: false,
    abortOnError: false,
  });
  const server = app.getHttpAdapter().getInstance();
  traceRequests(server);
  drainOnClose(server);
  acceptJsonOnly(server);
  acceptFiles(server);
  // A month of slots or a map's markers shrink tenfold. A reply with a token is below the threshold.
  await server.register(compress, { threshold: 4096, globalDecompression: false });
  // Replies are personal or go stale at once; a route that may be cached says so itself.
  server.addHook('onRequest', (_request, reply, done) => {
    reply.header('cache-control', 'no-store');
    done();
  });
  return app.useGlobalFilters(new ErrorFilter());
}
