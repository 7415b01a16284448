import { ApiError, secondFactorRequired, type Actor } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { randomInt } from 'node:crypto';
import { SecurityNotices } from '../accounts/security-notices';
import { SessionsService, type SignIn } from '../sessions/sessions.service';
import { Throttle } from '../throttling/throttle';
import { wrongCode } from './challenges.service';
import { FactorAccess } from './factor-access';
import { FactorSecrets } from './factor-secrets';
import { RecoveryCode } from './factor.entities';

const CODES = 10;
const LENGTH = 12;
/** Without 0, 1, I, L and O, which are misread on paper. Twelve of these make 59 bits. */
const ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';

function newCode(): string {
  return Array.from({ length: LENGTH }, () => ALPHABET.charAt(randomInt(ALPHABET.length))).join('');
}

@Injectable()
export class RecoveryCodesService {
  constructor(
    private readonly access: FactorAccess,
    private readonly secrets: FactorSecrets,
    private readonly sessions: SessionsService,
    private readonly throttle: Throttle,
    private readonly notices: SecurityNotices,
  ) {}

  async renew(actor: Actor, password: string | undefined): Promise<{ codes: string[] }> {
    const { accountId } = actor;
    await this.access.requireFreshProof(actor, password);
    await this.throttle.take([{ key: `recovery codes ${accountId}`, count: 10, seconds: 3600 }]);
    return this.access.withStanding(actor, async ({ manager, account, verified, unproved }) => {
      if (unproved) throw secondFactorRequired();
      if (verified.length === 0) {
        throw new ApiError(409, 'no_factor', 'Ajoutez d’abord une méthode de vérification.');
      }
      const codes = Array.from({ length: CODES }, newCode);
      const { affected } = await manager.delete(RecoveryCode, { accountId });
      await manager.insert(
        RecoveryCode,
        codes.map((code) => ({ accountId, codeHash: this.secrets.hash(accountId, code) })),
      );
      // The first set comes with the first factor, which has its own notice.
      if (affected) await this.notices.send(manager, account, 'recovery_codes_renewed');
      return { codes: codes.map((code) => code.replace(/.{4}(?!$)/g, '$&-')) };
    });
  }

  /** Too long to guess, so limited by sign-in: it is the way in while someone else is guessing. */
  spend(actor: Actor, code: string): Promise<SignIn> {
    const { accountId, sessionId } = actor;
    const quota = { key: `recovery code ${sessionId}`, count: 5, seconds: 60, always: true };
    return this.throttle.limitFailures([quota], () =>
      this.access.withStanding(actor, async ({ manager, account, session }) => {
        const codeHash = this.secrets.hash(accountId, code);
        const { affected } = await manager.delete(RecoveryCode, { accountId, codeHash });
        if (!affected) throw wrongCode();
        await this.notices.send(manager, account, 'recovery_code_used');
        return this.sessions.raise(manager, account, session, 'recovery_code');
      }),
    );
  }
}
