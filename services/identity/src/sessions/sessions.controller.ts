import {
  identityRoutes as routes,
  type AuthSession,
  type AuthUser,
  type InputOf,
} from '@belle-heure/contracts';
import { Caller, Endpoint, Input, type Actor } from '@belle-heure/service-kit';
import { Controller, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { ArrivalsService } from '../identities/arrivals.service';
import { SessionCookie } from './session-cookie';
import { SessionDelivery } from './session-delivery';
import { SessionsService } from './sessions.service';

@Controller()
export class SessionsController {
  constructor(
    private readonly sessions: SessionsService,
    private readonly delivery: SessionDelivery,
    private readonly cookie: SessionCookie,
    private readonly arrivals: ArrivalsService,
  ) {}

  @Endpoint(routes.token)
  token(
    @Input() { query, body }: InputOf<typeof routes.token>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<AuthSession> {
    return this.delivery.deliver(reply, () => {
      if (query.grant_type === 'password') {
        return this.sessions.signInWithPassword(
          body.email ?? '',
          body.password ?? '',
          reply.request,
        );
      }
      const { request } = reply;
      if (query.grant_type === 'pkce') {
        return this.arrivals.exchange(body.auth_code ?? '', body.code_verifier ?? '', request);
      }
      const token = this.cookie.isUsedBy(request) ? this.cookie.read(request) : body.refresh_token;
      return this.sessions.refresh(token ?? '');
    });
  }

  @Endpoint(routes.signOut)
  signOut(
    @Caller() actor: Actor,
    @Input() { query }: InputOf<typeof routes.signOut>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<void> {
    if (this.cookie.isUsedBy(reply.request) && query.scope !== 'others') this.cookie.clear(reply);
    return this.sessions.signOut(actor, query.scope);
  }

  @Endpoint(routes.getUser)
  user(@Caller() actor: Actor): Promise<AuthUser> {
    return this.sessions.getUser(actor);
  }
}
