import { SMS_CODE_WAIT_SECONDS } from '@belle-heure/contracts';
import { formatWait } from '@belle-heure/locale';
import {
  ApiError,
  EventPublisher,
  lockAddress,
  Sealer,
  SETTINGS,
  waitBeforeNextLink,
} from '@belle-heure/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import { randomInt } from 'node:crypto';
import { IsNull, Not, type EntityManager } from 'typeorm';
import type { IdentitySettings } from '../config';
import { FactorSecrets } from './factor-secrets';
import { FactorChallenge } from './factor.entities';

const BETWEEN_RESENDS = [{ count: 1, withinMs: SMS_CODE_WAIT_SECONDS * 1000 }];
const LIMITS = [
  { count: 5, withinMs: 3_600_000 },
  { count: 15, withinMs: 86_400_000 },
];
const UNAVAILABLE = 'Les codes par SMS ne sont pas disponibles. Utilisez une autre méthode.';

type SmsChallenge = Pick<FactorChallenge, 'id' | 'accountId' | 'createdAt'> & {
  phone: string;
  expiresAt: Date;
  /** The number is proved to be this account's. */
  verified: boolean;
};

@Injectable()
export class SmsCodes {
  constructor(
    private readonly secrets: FactorSecrets,
    private readonly sealer: Sealer,
    private readonly events: EventPublisher,
    @Inject(SETTINGS) private readonly settings: IdentitySettings,
  ) {}

  get isOn(): boolean {
    return this.settings.SMS_CODES === 'on';
  }

  requireReachable(phone: string): void {
    if (!this.isOn) throw new ApiError(422, 'mfa_phone_enroll_not_enabled', UNAVAILABLE);
    if (this.reaches(phone)) return;
    const message = 'Nous ne pouvons pas envoyer de SMS à ce numéro. Essayez un mobile français.';
    throw new ApiError(422, 'phone_not_supported', message);
  }

  /** Resolves to the hash of the code. */
  async send(manager: EntityManager, challenge: SmsChallenge): Promise<string> {
    const { id, accountId, phone, expiresAt } = challenge;
    if (!this.reaches(phone)) throw new ApiError(422, 'mfa_phone_verify_not_enabled', UNAVAILABLE);
    const retryAfterSeconds = Math.ceil((await waitBeforeSending(manager, challenge)) / 1000);
    if (retryAfterSeconds > 0) {
      const message = `Un code a déjà été envoyé. Vous pourrez en demander un autre dans ${formatWait(retryAfterSeconds)}.`;
      throw new ApiError(429, 'over_sms_send_rate_limit', message, { retryAfterSeconds });
    }
    const code = String(randomInt(1_000_000)).padStart(6, '0');
    await this.events.publish(manager, 'identity.sms-code.requested', {
      id,
      accountId,
      phone,
      sealedCode: await this.sealer.seal(code),
      expiresAt: expiresAt.toISOString(),
    });
    return this.secrets.hash(id, code);
  }

  private reaches(phone: string): boolean {
    return this.isOn && this.settings.SMS_ALLOWED_PREFIXES.some((start) => phone.startsWith(start));
  }
}

async function waitBeforeSending(manager: EntityManager, challenge: SmsChallenge): Promise<number> {
  const { accountId, phone, verified, createdAt: now } = challenge;
  const wait = (sent: FactorChallenge[], limits: typeof LIMITS): number =>
    waitBeforeNextLink(
      sent.map(({ createdAt }) => createdAt),
      limits,
      now,
    );
  await lockAddress(manager, phone);
  const forAccount = await manager.findBy(FactorChallenge, { accountId, phone: Not(IsNull()) });
  const unanswered = forAccount.filter((other) => other.phone === phone && !other.usedAt);
  // Strangers who type a number cannot flood it, nor use up the share of its proved owner.
  const toNumber = verified ? [] : await manager.findBy(FactorChallenge, { phone });
  return Math.max(
    wait(unanswered, BETWEEN_RESENDS),
    wait(forAccount, LIMITS),
    wait(toNumber, LIMITS),
  );
}
