import { emailSchema, requiredLine } from '@belle-heure/contracts';
import { LOGGER, SETTINGS, type Logger } from '@belle-heure/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import * as oidc from 'openid-client';
import type { IdentitySettings } from '../config';
import { providerDeclined, providerDisabled, providerUnavailable } from './identity-errors';
import type { OidcFlow, ProvenPerson } from './oidc-flow.entity';
import type { OidcProvider } from './oidc-settings';

const TIMEOUT_SECONDS = 8;
/** Short, so that nobody is sent to a provider that has been down for long. */
const DISCOVERY_KEPT_MS = 60_000;

type Checks = Pick<OidcFlow, 'nonce' | 'providerVerifier'> & { state: string };

/** In the body where that is offered, since providers disagree on how Basic is encoded. */
function withSecret(secret: string): oidc.ClientAuth {
  return (server, ...request) => {
    const inBody = server.token_endpoint_auth_methods_supported?.includes('client_secret_post');
    return (inBody ? oidc.ClientSecretPost : oidc.ClientSecretBasic)(secret)(server, ...request);
  };
}

function discover({ issuer, clientId, clientSecret }: OidcProvider): Promise<oidc.Configuration> {
  const server = new URL(issuer);
  // The settings allow http: on this machine only.
  const insecure = server.protocol === 'http:' ? [oidc.allowInsecureRequests] : [];
  return oidc.discovery(server, clientId, undefined, withSecret(clientSecret), {
    timeout: TIMEOUT_SECONDS,
    execute: [...insecure, oidc.enableNonRepudiationChecks],
  });
}

/** Everything that is said to a provider. */
@Injectable()
export class OidcClients {
  readonly providers: OidcProvider[];
  private readonly callbackUrl: string;
  private readonly configurations = new LRUCache<OidcProvider, oidc.Configuration>({
    max: 100,
    ttl: DISCOVERY_KEPT_MS,
    fetchMethod: discover,
  });

  constructor(
    @Inject(SETTINGS) settings: IdentitySettings,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {
    this.providers = settings.OIDC_PROVIDERS;
    this.callbackUrl = `${settings.PUBLIC_URL}/auth/v1/callback`;
  }

  named(id: string): OidcProvider {
    const provider = this.providers.find((candidate) => candidate.id === id);
    if (!provider) throw providerDisabled();
    return provider;
  }

  authorizationUrl(provider: OidcProvider, checks: Checks): Promise<string> {
    return this.ask(provider, async (configuration) => {
      const url = oidc.buildAuthorizationUrl(configuration, {
        redirect_uri: this.callbackUrl,
        scope: 'openid email',
        state: checks.state,
        nonce: checks.nonce,
        code_challenge: await oidc.calculatePKCECodeChallenge(checks.providerVerifier),
        code_challenge_method: 'S256',
      });
      return url.href;
    });
  }

  /** `answer` is the query that the provider sent the browser back with. */
  identify(provider: OidcProvider, answer: string, checks: Checks): Promise<ProvenPerson> {
    const url = new URL(this.callbackUrl + answer);
    if (url.searchParams.get('error') === 'access_denied') throw providerDeclined(provider);
    return this.ask(provider, async (configuration) => {
      const tokens = await oidc.authorizationCodeGrant(configuration, url, {
        expectedState: checks.state,
        expectedNonce: checks.nonce,
        pkceCodeVerifier: checks.providerVerifier,
      });
      const claims = tokens.claims();
      if (!claims) throw new Error('There is no ID token.');
      const { email, email_verified } =
        claims.email === undefined && configuration.serverMetadata().userinfo_endpoint
          ? await oidc.fetchUserInfo(configuration, tokens.access_token, claims.sub)
          : claims;
      requiredLine(255).parse(claims.sub);
      return {
        issuer: provider.issuer,
        subject: claims.sub,
        email: emailSchema.safeParse(email).data ?? null,
        emailVerified: email_verified === true || email_verified === 'true',
      };
    });
  }

  private async ask<Answer>(
    provider: OidcProvider,
    question: (configuration: oidc.Configuration) => Promise<Answer>,
  ): Promise<Answer> {
    try {
      return await question(await this.configurations.forceFetch(provider));
    } catch (failure) {
      // Not the error whole: its cause may hold tokens.
      const { message, code, error } = failure as Partial<oidc.ResponseBodyError>;
      const reason = { provider: provider.id, reason: message, code, error };
      this.logger.warn(reason, 'an OpenID Connect provider failed');
      throw providerUnavailable(provider);
    }
  }
}
