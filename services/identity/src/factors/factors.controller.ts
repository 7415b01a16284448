import {
  factorRoutes as routes,
  type AuthSession,
  type InputOf,
  type ResponseOf,
} from '@belle-heure/contracts';
import { Caller, Endpoint, Input, type Actor } from '@belle-heure/service-kit';
import { Controller, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { SessionDelivery } from '../sessions/session-delivery';
import { ChallengesService } from './challenges.service';
import { FactorsService } from './factors.service';
import { RecoveryCodesService } from './recovery-codes.service';

@Controller()
export class FactorsController {
  constructor(
    private readonly factors: FactorsService,
    private readonly challenges: ChallengesService,
    private readonly recoveryCodes: RecoveryCodesService,
    private readonly delivery: SessionDelivery,
  ) {}

  @Endpoint(routes.getFactorStatus)
  status(@Caller() actor: Actor): Promise<ResponseOf<typeof routes.getFactorStatus>> {
    return this.factors.status(actor);
  }

  @Endpoint(routes.enrolFactor)
  enrol(
    @Caller() actor: Actor,
    @Input() { body }: InputOf<typeof routes.enrolFactor>,
  ): Promise<ResponseOf<typeof routes.enrolFactor>> {
    return this.factors.enrol(actor, body);
  }

  @Endpoint(routes.challengeFactor)
  challenge(
    @Caller() actor: Actor,
    @Input() { params }: InputOf<typeof routes.challengeFactor>,
  ): Promise<ResponseOf<typeof routes.challengeFactor>> {
    return this.challenges.open(actor, params.id);
  }

  @Endpoint(routes.verifyFactor)
  verify(
    @Caller() actor: Actor,
    @Input() { params, body }: InputOf<typeof routes.verifyFactor>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<AuthSession> {
    return this.delivery.deliver(reply, () => this.challenges.verify(actor, params.id, body));
  }

  @Endpoint(routes.removeFactor)
  remove(
    @Caller() actor: Actor,
    @Input() { params }: InputOf<typeof routes.removeFactor>,
  ): Promise<{ id: string }> {
    return this.factors.remove(actor, params.id);
  }

  @Endpoint(routes.renewRecoveryCodes)
  renewCodes(
    @Caller() actor: Actor,
    @Input() { body }: InputOf<typeof routes.renewRecoveryCodes>,
  ): Promise<{ codes: string[] }> {
    return this.recoveryCodes.renew(actor, body.currentPassword);
  }

  @Endpoint(routes.spendRecoveryCode)
  spendCode(
    @Caller() actor: Actor,
    @Input() { body }: InputOf<typeof routes.spendRecoveryCode>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<AuthSession> {
    return this.delivery.deliver(reply, () => this.recoveryCodes.spend(actor, body.code));
  }
}
