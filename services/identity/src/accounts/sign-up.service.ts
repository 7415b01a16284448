import type { identityRoutes, InputOf } from '@belle-heure/contracts';
import { Clock, EventPublisher } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { randomUUID } from 'node:crypto';
import { DataSource } from 'typeorm';
import { Provider } from '../providers/provider.entity';
import { SessionsService, type SignIn } from '../sessions/sessions.service';
import { VerificationService } from '../verification/verification.service';
import { AccountsService } from './accounts.service';
import { Passwords } from './passwords';

type ClientSignUp = InputOf<typeof identityRoutes.signUp>['body'];
type ProfessionalSignUp = InputOf<typeof identityRoutes.signUpProfessional>['body'];

/** Each way in is one transaction, so there is never a half-made account. */
@Injectable()
export class SignUpService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly accounts: AccountsService,
    private readonly passwords: Passwords,
    private readonly sessions: SessionsService,
    private readonly verification: VerificationService,
    private readonly events: EventPublisher,
    private readonly clock: Clock,
  ) {}

  async signUpClient(
    { email, password, data }: ClientSignUp,
    request: FastifyRequest,
  ): Promise<SignIn> {
    const passwordHash = await this.passwords.hashNew(password);
    return this.dataSource.transaction(async (manager) => {
      const account = await this.accounts.create(manager, {
        email,
        passwordHash,
        role: 'user',
        username: data?.username,
        referralSource: data?.referral_source,
        termsAcceptedAt: this.clock.now(),
      });
      const begun = await this.verification.begin(manager, account);
      return this.sessions.open(manager, begun, { method: 'password', request });
    });
  }

  async signUpProfessional(input: ProfessionalSignUp, request: FastifyRequest): Promise<SignIn> {
    const { password, establishment, ...given } = input;
    const passwordHash = await this.passwords.hashNew(password);
    const now = this.clock.now();
    const [providerId, staffId] = [randomUUID(), randomUUID()];
    const registration = {
      ...establishment,
      email: establishment.email ?? input.email,
      siret: establishment.siret ?? null,
    };
    return this.dataSource.transaction(async (manager) => {
      await manager.insert(Provider, { id: providerId, registration, createdAt: now });
      const account = await this.accounts.create(manager, {
        ...given,
        passwordHash,
        role: 'professional',
        providerId,
        providerRole: 'owner',
        staffId,
        termsAcceptedAt: now,
      });
      const owner = { accountId: account.id, staffId, username: account.username };
      await this.events.publish(manager, 'identity.provider.registered', {
        id: providerId,
        version: 1,
        state: { ...registration, owner },
      });
      const begun = await this.verification.begin(manager, account);
      return this.sessions.open(manager, begun, { method: 'password', request });
    });
  }

  async createAdmin(email: string, password: string): Promise<void> {
    const passwordHash = await this.passwords.hashNew(password);
    await this.dataSource.transaction((manager) =>
      this.accounts.create(manager, { email, passwordHash, role: 'admin' }),
    );
  }
}
