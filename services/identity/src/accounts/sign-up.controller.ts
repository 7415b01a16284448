import { identityRoutes as routes, type AuthSession, type InputOf } from '@belle-heure/contracts';
import { Caller, Endpoint, Input, type Actor } from '@belle-heure/service-kit';
import { Controller, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { SessionDelivery } from '../sessions/session-delivery';
import { EntryThrottles } from '../throttling/entry-throttles';
import { SignUpService } from './sign-up.service';

@Controller()
export class SignUpController {
  constructor(
    private readonly signUps: SignUpService,
    private readonly delivery: SessionDelivery,
    private readonly throttles: EntryThrottles,
  ) {}

  @Endpoint(routes.signUp)
  client(
    @Input() { body }: InputOf<typeof routes.signUp>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<AuthSession> {
    return this.delivery.deliver(reply, () =>
      this.throttles.signUp(reply.request, body.email, () =>
        this.signUps.signUpClient(body, reply.request),
      ),
    );
  }

  @Endpoint(routes.signUpProfessional)
  professional(
    @Input() { body }: InputOf<typeof routes.signUpProfessional>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<AuthSession> {
    return this.delivery.deliver(reply, () =>
      this.throttles.signUp(reply.request, body.email, () =>
        this.signUps.signUpProfessional(body, reply.request),
      ),
    );
  }

  @Endpoint(routes.becomeProfessional)
  becomeProfessional(
    @Caller() actor: Actor,
    @Input() { body }: InputOf<typeof routes.becomeProfessional>,
  ): Promise<void> {
    return this.signUps.becomeProfessional(actor, body);
  }
}
