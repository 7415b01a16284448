import {
  credentialRoutes as routes,
  type AuthSession,
  type AuthUser,
  type InputOf,
} from '@belle-heure/contracts';
import { Caller, Endpoint, Input, type Actor } from '@belle-heure/service-kit';
import { Controller, Req, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { SessionDelivery } from '../sessions/session-delivery';
import { EmailChangeService } from './email-change.service';
import { RecoveryService } from './recovery.service';
import { UserChangesService } from './user-changes.service';

@Controller()
export class CredentialsController {
  constructor(
    private readonly recovery: RecoveryService,
    private readonly userChanges: UserChangesService,
    private readonly emailChanges: EmailChangeService,
    private readonly delivery: SessionDelivery,
  ) {}

  @Endpoint(routes.recover)
  async recover(
    @Input() { body }: InputOf<typeof routes.recover>,
    @Req() request: FastifyRequest,
  ): Promise<Record<string, never>> {
    await this.recovery.request(body.email, request);
    return {};
  }

  @Endpoint(routes.readPasswordReset)
  readReset(
    @Input() { body }: InputOf<typeof routes.readPasswordReset>,
  ): Promise<{ email: string }> {
    return this.recovery.read(body.token);
  }

  @Endpoint(routes.resetPassword)
  reset(
    @Input() { body }: InputOf<typeof routes.resetPassword>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<AuthSession> {
    return this.delivery.deliver(reply, () =>
      this.recovery.reset(body.token, body.password, reply.request),
    );
  }

  @Endpoint(routes.updateUser)
  update(
    @Caller() actor: Actor,
    @Input() { body }: InputOf<typeof routes.updateUser>,
  ): Promise<AuthUser> {
    return this.userChanges.apply(actor, body);
  }

  @Endpoint(routes.confirmEmailChange)
  confirmEmail(@Input() { body }: InputOf<typeof routes.confirmEmailChange>): Promise<void> {
    return this.emailChanges.confirm(body.token);
  }
}
