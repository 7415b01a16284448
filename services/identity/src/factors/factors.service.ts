import {
  MAX_FACTORS,
  type factorRoutes as routes,
  type InputOf,
  type ResponseOf,
} from '@belle-heure/contracts';
import {
  ApiError,
  Clock,
  secondFactorRequired,
  SETTINGS,
  type Actor,
} from '@belle-heure/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { DataSource } from 'typeorm';
import { Account } from '../accounts/account.entity';
import type { IdentitySettings } from '../config';
import { SecurityNotices } from '../accounts/security-notices';
import { mustHaveFactor } from '../sessions/second-factor-due';
import { Session } from '../sessions/session.entity';
import { SessionsService } from '../sessions/sessions.service';
import { forgetFactors } from './account-factors';
import { FactorAccess, factorOf, lockFactors, type Standing } from './factor-access';
import { FactorSecrets } from './factor-secrets';
import { Factor, RecoveryCode } from './factor.entities';
import { SmsCodes } from './sms-codes';
import { newTotp } from './totp';

type Enrolment = InputOf<typeof routes.enrolFactor>['body'];

const ISSUER = 'Belle Heure';

@Injectable()
export class FactorsService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly access: FactorAccess,
    private readonly secrets: FactorSecrets,
    private readonly sms: SmsCodes,
    private readonly sessions: SessionsService,
    private readonly notices: SecurityNotices,
    private readonly clock: Clock,
    @Inject(SETTINGS) private readonly settings: IdentitySettings,
  ) {}

  async status({ accountId, role }: Actor): Promise<ResponseOf<typeof routes.getFactorStatus>> {
    return {
      types: this.sms.isOn ? ['totp', 'phone'] : ['totp'],
      required: mustHaveFactor(role, this.settings),
      recoveryCodesLeft: await this.dataSource.manager.countBy(RecoveryCode, { accountId }),
    };
  }

  async enrol(actor: Actor, input: Enrolment): Promise<ResponseOf<typeof routes.enrolFactor>> {
    if (input.factor_type === 'phone') this.sms.requireReachable(input.phone);
    await this.access.requireFreshProof(actor, input.current_password);
    return this.access.withStanding(actor, async (standing) => {
      const { manager, account, unproved } = standing;
      if (unproved) throw secondFactorRequired();
      requireRoomFor(input, standing);
      const [id, { friendly_name }] = [randomUUID(), input];
      const factor = {
        id,
        accountId: account.id,
        type: input.factor_type,
        friendlyName: friendly_name,
        createdAt: this.clock.now(),
      };
      if (input.factor_type === 'phone') {
        await manager.insert(Factor, { ...factor, phone: input.phone });
        return { id, friendly_name, type: 'phone', phone: input.phone };
      }
      const totp = newTotp(input.issuer || ISSUER, account.email);
      await manager.insert(Factor, {
        ...factor,
        sealedSecret: await this.secrets.seal(totp.secret),
      });
      return { id, friendly_name, type: 'totp', totp };
    });
  }

  remove(actor: Actor, id: string): Promise<{ id: string }> {
    return this.access.withStanding(actor, async (standing) => {
      const { manager, account, verified, unproved } = standing;
      const { verifiedAt } = factorOf(standing, id);
      if (unproved) throw secondFactorRequired(422);
      if (verifiedAt && verified.length === 1) {
        if (mustHaveFactor(account.role, this.settings)) {
          const message =
            'Un administrateur doit garder une méthode de vérification. Ajoutez-en d’abord une autre.';
          throw new ApiError(422, 'last_factor_required', message);
        }
        await forgetFactors(manager, account.id);
        await manager.update(Session, { accountId: account.id }, { aal: 'aal1' });
      }
      await manager.delete(Factor, { id });
      if (verifiedAt) await this.notices.send(manager, account, 'factor_removed');
      return { id };
    });
  }

  /** For the operator. Resolves to whether the address has an account. */
  reset(email: string): Promise<boolean> {
    return this.dataSource.transaction(async (manager) => {
      const account = await manager.findOneBy(Account, { email });
      if (!account) return false;
      await lockFactors(manager, account.id);
      await forgetFactors(manager, account.id);
      await this.sessions.endSessions(manager, account.id);
      await this.notices.send(manager, account, 'factors_reset');
      return true;
    });
  }
}

function requireRoomFor(input: Enrolment, { factors, verified }: Standing): void {
  if (
    input.friendly_name &&
    factors.some(({ friendlyName }) => friendlyName === input.friendly_name)
  ) {
    throw new ApiError(422, 'mfa_factor_name_conflict', 'Une de vos méthodes porte déjà ce nom.');
  }
  if (input.factor_type === 'phone' && verified.some(({ phone }) => phone === input.phone)) {
    throw new ApiError(422, 'mfa_verified_factor_exists', 'Ce numéro est déjà enregistré.');
  }
  if (factors.length >= MAX_FACTORS) {
    const message = `Vous pouvez avoir ${MAX_FACTORS} méthodes de vérification au maximum.`;
    throw new ApiError(422, 'too_many_enrolled_mfa_factors', message);
  }
}
