import {
  releaseRoutes as routes,
  type InputOf,
  type Page,
  type PublisherToken,
  type ResponseOf,
} from '@belle-heure/contracts';
import { Caller, Endpoint, Input, type Actor } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { Tokens } from './tokens';

@Controller()
export class TokensController {
  constructor(private readonly tokens: Tokens) {}

  @Endpoint(routes.listTokens)
  list(): Promise<Page<PublisherToken>> {
    return this.tokens.list();
  }

  @Endpoint(routes.createToken)
  create(
    @Caller() admin: Actor,
    @Input() { body }: InputOf<typeof routes.createToken>,
  ): Promise<ResponseOf<typeof routes.createToken>> {
    return this.tokens.create(admin, body);
  }

  @Endpoint(routes.revokeToken)
  revoke(
    @Caller() admin: Actor,
    @Input() { params, body }: InputOf<typeof routes.revokeToken>,
  ): Promise<void> {
    return this.tokens.revoke(admin, params.id, body.reason);
  }
}
