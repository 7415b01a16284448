import { SESSION_TRANSPORT_HEADER } from '@belle-heure/contracts';
import { ApiError, SETTINGS } from '@belle-heure/service-kit';
import type { CookieSerializeOptions } from '@fastify/cookie';
import { Inject, Injectable } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { IdentitySettings } from '../config';
import { SESSION_IDLE_SECONDS } from './refresh-token';

/** Where the site itself keeps its refresh token, out of reach of scripts. */
@Injectable()
export class SessionCookie {
  private readonly origin: string;
  private readonly name: string;
  private readonly options: CookieSerializeOptions;

  constructor(@Inject(SETTINGS) { PUBLIC_URL }: IdentitySettings) {
    const { origin, protocol, port } = new URL(PUBLIC_URL);
    const secure = protocol === 'https:';
    this.origin = origin;
    // Browsers share cookies between ports, and two stacks may run on one host.
    this.name = `${secure ? '__Secure-' : ''}belle-heure-session${port && `-${port}`}`;
    this.options = { httpOnly: true, sameSite: 'strict', secure, path: '/auth/v1' };
  }

  /** Whether the caller asks for the cookie. Only our own pages may. */
  isUsedBy({ headers }: FastifyRequest): boolean {
    if (headers[SESSION_TRANSPORT_HEADER] !== 'cookie') return false;
    const site = headers['sec-fetch-site'];
    if (site === undefined ? headers.origin === this.origin : site === 'same-origin') return true;
    throw new ApiError(403, 'foreign_origin', 'Cette demande ne provient pas de notre site.');
  }

  read(request: FastifyRequest): string | undefined {
    return request.cookies[this.name];
  }

  write(reply: FastifyReply, refreshToken: string): void {
    reply.setCookie(this.name, refreshToken, { ...this.options, maxAge: SESSION_IDLE_SECONDS });
  }

  clear(reply: FastifyReply): void {
    reply.clearCookie(this.name, this.options);
  }
}
