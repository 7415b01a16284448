import type { factorRoutes as routes, InputOf, ResponseOf } from '@belle-heure/contracts';
import { ApiError, Clock, secondFactorRequired, type Actor } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { DataSource, IsNull } from 'typeorm';
import { SecurityNotices } from '../accounts/security-notices';
import { SessionsService, type SignIn } from '../sessions/sessions.service';
import { Throttle, type Quota } from '../throttling/throttle';
import { FactorAccess, factorOf, type Standing } from './factor-access';
import { FactorSecrets } from './factor-secrets';
import { Factor, FactorChallenge } from './factor.entities';
import { SmsCodes } from './sms-codes';
import { acceptedStep } from './totp';

type Answer = InputOf<typeof routes.verifyFactor>['body'];

const LIFETIME_MS = 300_000;

/** By account, since whoever has the password can open as many sign-ins as they like. */
function guessQuotas(key: string): Quota[] {
  return [
    { key, count: 5, seconds: 60, always: true },
    { key, count: 15, seconds: 3600, always: true },
    { key, count: 40, seconds: 86_400, always: true },
  ];
}

/** A half-enrolled factor must not stand in for the one that protects the account. */
function usableFactor(standing: Standing, id: string): Factor {
  const factor = factorOf(standing, id);
  if (standing.unproved && !factor.verifiedAt) throw secondFactorRequired();
  return factor;
}

@Injectable()
export class ChallengesService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly access: FactorAccess,
    private readonly secrets: FactorSecrets,
    private readonly sms: SmsCodes,
    private readonly sessions: SessionsService,
    private readonly throttle: Throttle,
    private readonly notices: SecurityNotices,
    private readonly clock: Clock,
  ) {}

  async open(actor: Actor, factorId: string): Promise<ResponseOf<typeof routes.challengeFactor>> {
    const { accountId, sessionId } = actor;
    await this.throttle.take([{ key: `challenge ${sessionId}`, count: 60, seconds: 600 }]);
    return this.access.withStanding(actor, async (standing) => {
      const { manager } = standing;
      const { type, phone, verifiedAt } = usableFactor(standing, factorId);
      const challenge = { id: randomUUID(), accountId, createdAt: this.clock.now() };
      const expiresAt = new Date(challenge.createdAt.getTime() + LIFETIME_MS);
      const codeHash =
        phone &&
        (await this.sms.send(manager, {
          ...challenge,
          phone,
          expiresAt,
          verified: verifiedAt !== null,
        }));
      await manager.insert(FactorChallenge, { ...challenge, factorId, sessionId, phone, codeHash });
      return { id: challenge.id, type, expires_at: Math.floor(expiresAt.getTime() / 1000) };
    });
  }

  async verify(actor: Actor, factorId: string, answer: Answer): Promise<SignIn> {
    // Apart by level, so that an intruder's guesses never stop the owner from changing factors.
    const { aal } = await this.sessions.requireOpen(this.dataSource.manager, actor);
    return this.throttle.limitFailures(guessQuotas(`code ${actor.accountId} ${aal}`), () =>
      this.access.withStanding(actor, async (standing) => {
        const { manager, account, session } = standing;
        const factor = usableFactor(standing, factorId);
        await this.spend(standing, factor, answer);
        if (!factor.verifiedAt) await this.activate(standing, factor);
        const method = factor.type === 'totp' ? 'totp' : 'mfa/phone';
        return this.sessions.raise(manager, account, session, method);
      }),
    );
  }

  private async spend(
    { manager, session }: Standing,
    factor: Factor,
    answer: Answer,
  ): Promise<void> {
    const { challenge_id: id, code } = answer;
    const now = this.clock.now();
    const open = { id, factorId: factor.id, sessionId: session.id, usedAt: IsNull() };
    const challenge = await manager.findOneBy(FactorChallenge, open);
    if (!challenge || now.getTime() - challenge.createdAt.getTime() > LIFETIME_MS) {
      throw new ApiError(422, 'mfa_challenge_expired', 'Ce code a expiré. Demandez-en un autre.');
    }
    if (factor.sealedSecret) {
      const secret = await this.secrets.open(factor.sealedSecret);
      const lastStep = acceptedStep(code, { secret, lastStep: factor.lastStep }, now);
      if (lastStep === null) throw wrongCode();
      await manager.update(Factor, { id: factor.id }, { lastStep });
    } else if (challenge.codeHash !== this.secrets.hash(id, code)) {
      throw wrongCode();
    }
    await manager.update(FactorChallenge, { id }, { usedAt: now });
  }

  private async activate(
    { manager, account, session, verified }: Standing,
    { id }: Factor,
  ): Promise<void> {
    await manager.update(Factor, { id }, { verifiedAt: this.clock.now() });
    if (verified.length === 0) await this.sessions.endSessions(manager, account.id, session.id);
    await this.notices.send(manager, account, 'factor_added');
  }
}

export function wrongCode(): ApiError {
  return new ApiError(422, 'mfa_verification_failed', 'Ce code est incorrect ou a déjà servi.');
}
