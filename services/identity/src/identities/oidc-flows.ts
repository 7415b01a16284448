import type { InputOf, linkedIdentityRoutes } from '@belle-heure/contracts';
import {
  ApiError,
  Clock,
  hashOfToken,
  newLinkToken,
  SETTINGS,
  type Sweep,
} from '@belle-heure/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { DataSource, LessThan, MoreThan } from 'typeorm';
import type { IdentitySettings } from '../config';
import { badVerifier, deadFlow, redirectNotAllowed } from './identity-errors';
import { OidcClients } from './oidc-clients';
import { OidcFlow, type ProvenPerson } from './oidc-flow.entity';
import type { OidcProvider } from './oidc-settings';
import {
  allowedReturnAddress,
  defaultReturnAddress,
  withCode,
  withRefusal,
} from './return-address';

const AT_PROVIDER_MS = 15 * 60_000;
const CODE_LIFETIME_MS = 5 * 60_000;

export type Departure = Pick<
  InputOf<typeof linkedIdentityRoutes.authorize>['query'],
  'provider' | 'redirect_to' | 'code_challenge'
>;

export interface Arrival {
  provider: OidcProvider;
  person: ProvenPerson;
  sessionId: string | null;
}

/**
 * The trip to a provider and back. It changes no account: that waits for the code to be redeemed,
 * which only the browser that set out can do. An address passed to someone else is thus harmless.
 */
@Injectable()
export class OidcFlows implements Sweep {
  readonly everyMs = 60_000;

  constructor(
    private readonly dataSource: DataSource,
    private readonly clients: OidcClients,
    private readonly clock: Clock,
    @Inject(SETTINGS) private readonly settings: IdentitySettings,
  ) {}

  /** Gives the provider's address. */
  async depart(departure: Departure, sessionId: string | null): Promise<string> {
    const provider = this.clients.named(departure.provider);
    const redirectTo = this.returnAddressOf(departure);
    const state = newLinkToken();
    const checks = { nonce: newLinkToken(), providerVerifier: newLinkToken() };
    const url = await this.clients.authorizationUrl(provider, { ...checks, state });
    await this.dataSource.manager.insert(OidcFlow, {
      ...checks,
      id: randomUUID(),
      provider: provider.id,
      stateHash: hashOfToken(state),
      codeChallenge: departure.code_challenge,
      redirectTo,
      sessionId,
      expiresAt: this.after(AT_PROVIDER_MS),
    });
    return url;
  }

  /** The browser has left our pages, so a refusal is sent back to them. */
  departToSignIn(departure: Departure): Promise<string> {
    return orRefusal(this.returnAddressOf(departure), () => this.depart(departure, null));
  }

  /** Gives the return address, with a code or a refusal. */
  async comeBack(state: string, answer: string): Promise<string> {
    const { manager } = this.dataSource;
    const unused = { stateHash: hashOfToken(state), expiresAt: MoreThan(this.clock.now()) };
    const flow = await manager.findOneBy(OidcFlow, unused);
    const { affected } = await manager.update(OidcFlow, unused, { stateHash: null });
    if (!flow || !affected) {
      return withRefusal(defaultReturnAddress(this.settings), deadFlow('bad_oauth_state'));
    }
    return orRefusal(flow.redirectTo, async () => {
      const provider = this.clients.named(flow.provider);
      const person = await this.clients.identify(provider, answer, { ...flow, state });
      const code = newLinkToken();
      const expiresAt = this.after(CODE_LIFETIME_MS);
      await manager.update(OidcFlow, flow.id, { person, codeHash: hashOfToken(code), expiresAt });
      return withCode(flow.redirectTo, code);
    });
  }

  /** A code gets one try, whatever comes of it. */
  async redeem(code: string, verifier: string): Promise<Arrival> {
    const { manager } = this.dataSource;
    const unused = { codeHash: hashOfToken(code), expiresAt: MoreThan(this.clock.now()) };
    const flow = await manager.findOneBy(OidcFlow, unused);
    const { affected } = await manager.delete(OidcFlow, unused);
    if (!flow?.person || !affected) throw deadFlow('flow_state_not_found');
    // Our tokens' hash is PKCE's S256.
    if (hashOfToken(verifier) !== flow.codeChallenge) throw badVerifier();
    const { person, sessionId } = flow;
    return { provider: this.clients.named(flow.provider), person, sessionId };
  }

  async run(): Promise<void> {
    await this.dataSource.manager.delete(OidcFlow, { expiresAt: LessThan(this.clock.now()) });
  }

  private returnAddressOf({ redirect_to }: Departure): string {
    if (redirect_to === undefined) return defaultReturnAddress(this.settings);
    const address = allowedReturnAddress(redirect_to, this.settings);
    if (!address) throw redirectNotAllowed();
    return address;
  }

  private after(delayMs: number): Date {
    return new Date(this.clock.now().getTime() + delayMs);
  }
}

async function orRefusal(returnAddress: string, next: () => Promise<string>): Promise<string> {
  try {
    return await next();
  } catch (error) {
    if (error instanceof ApiError) return withRefusal(returnAddress, error);
    throw error;
  }
}
