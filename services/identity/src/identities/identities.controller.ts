import {
  linkedIdentityRoutes as routes,
  type AuthSettings,
  type InputOf,
} from '@belle-heure/contracts';
import { Caller, Endpoint, Input, SETTINGS, type Actor } from '@belle-heure/service-kit';
import { Controller, Inject, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import type { IdentitySettings } from '../config';
import { IdentitiesService } from './identities.service';
import { OidcFlows } from './oidc-flows';

function sendTo(reply: FastifyReply, location: string): void {
  reply.status(302).headers({ location, 'cache-control': 'no-store' });
}

@Controller()
export class IdentitiesController {
  constructor(
    private readonly identities: IdentitiesService,
    private readonly flows: OidcFlows,
    @Inject(SETTINGS) private readonly config: IdentitySettings,
  ) {}

  @Endpoint(routes.getAuthSettings)
  settings(): AuthSettings {
    return { ...this.identities.describe(), password_min_length: this.config.PASSWORD_MIN_LENGTH };
  }

  @Endpoint(routes.authorize)
  async authorize(
    @Input() { query }: InputOf<typeof routes.authorize>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<void> {
    sendTo(reply, await this.flows.departToSignIn(query));
  }

  @Endpoint(routes.authorizeLink)
  async authorizeLink(
    @Caller() actor: Actor,
    @Input() { query }: InputOf<typeof routes.authorizeLink>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<{ url: string }> {
    const url = await this.identities.beginLink(actor, query);
    if (query.skip_http_redirect !== 'true') sendTo(reply, url);
    return { url };
  }

  @Endpoint(routes.beginLink)
  async beginLink(
    @Caller() actor: Actor,
    @Input() { body }: InputOf<typeof routes.beginLink>,
  ): Promise<{ url: string }> {
    const departure = { provider: body.provider, code_challenge: body.codeChallenge };
    return { url: await this.identities.beginLink(actor, departure, body.currentPassword) };
  }

  @Endpoint(routes.providerCallback)
  async callback(
    @Input() { query }: InputOf<typeof routes.providerCallback>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<void> {
    const answer = reply.request.url.replace(/^[^?]*/, '');
    sendTo(reply, await this.flows.comeBack(query.state ?? '', answer));
  }

  @Endpoint(routes.unlinkIdentity)
  async unlink(
    @Caller() actor: Actor,
    @Input() { params }: InputOf<typeof routes.unlinkIdentity>,
  ): Promise<Record<string, never>> {
    await this.identities.unlink(actor, params.id);
    return {};
  }
}
