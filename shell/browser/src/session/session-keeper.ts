import type { ApiFailure, AuthSession, SessionState, SessionUser } from '@belle-heure/contracts';
import { refreshDelayMs, retryDelayMs } from './refresh-timing';
import { sessionUserOf } from './session-user';
import type { Tabs } from './tabs';

/** Past this, a request leaves without a token: public pages must not wait for identity. */
const TOKEN_WAIT_MS = 3_000;

/** Identity's word that the sign-in is over. Any other failure is an outage. */
const isRefusal = (error: unknown): boolean =>
  [400, 401, 403].includes((error as ApiFailure).status);

interface Surroundings {
  tabs: Tabs;
  refresh: () => Promise<AuthSession>;
  onChange: (session: SessionState) => void;
}

/** Holds one tab's access token, in memory only, and keeps it fresh. */
export class SessionKeeper {
  session: SessionState = { status: 'loading' };
  private token: { value: string; expiresAt: number } | null = null;
  private refreshing: Promise<void> | null = null;
  private failures = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** Changes with each sign-in and sign-out, so that a late answer cannot undo one. */
  private epoch = 0;

  constructor(private readonly surroundings: Surroundings) {}

  start(): void {
    this.surroundings.tabs.onHintChange(() => this.followHint());
    this.followHint();
  }

  /** Signs in with the session that a request answers. */
  async open(request: () => Promise<AuthSession>): Promise<SessionUser> {
    const session = await this.surroundings.tabs.exclusively(request);
    this.forgetToken();
    return this.adopt(session);
  }

  close(): void {
    this.forgetToken();
    this.surroundings.tabs.writeHint(null);
    this.publish({ status: 'anonymous' });
  }

  readonly getAccessToken = async (): Promise<string | null> => {
    const token = this.isPending() ? null : await this.getFirstFactorToken();
    // The wait may have revealed that the sign-in is pending.
    return this.isPending() ? null : token;
  };

  readonly getFirstFactorToken = async (): Promise<string | null> => {
    if (this.session.status === 'anonymous' && !this.isPending()) return null;
    if (!this.validToken() && this.failures === 0) {
      await new Promise<void>((resolve) => {
        setTimeout(resolve, TOKEN_WAIT_MS);
        this.refresh().then(resolve, () => resolve());
      });
    }
    return this.validToken();
  };

  readonly renewAccessToken = async (refused: string | null): Promise<string | null> => {
    if (this.session.status === 'anonymous') return null;
    const current = this.validToken();
    if (!current || current === refused) await this.refresh();
    return this.isPending() ? null : this.validToken();
  };

  private isPending(): boolean {
    return 'pending' in this.session;
  }

  private validToken(): string | null {
    return this.token && Date.now() < this.token.expiresAt ? this.token.value : null;
  }

  private followHint(): void {
    const hint = this.surroundings.tabs.readHint();
    const { session } = this;
    // Staying put keeps a half-typed code when the user comes back to the tab.
    const same = hint?.pending
      ? session.status === 'anonymous' && session.pending?.email === hint.email
      : session.status === 'signed-in' && session.user.id === hint?.id;
    if (same) return;
    this.forgetToken();
    this.publish({ status: hint ? 'loading' : 'anonymous' });
    if (hint) this.refresh().catch(() => undefined);
  }

  private refresh(): Promise<void> {
    const { tabs, refresh } = this.surroundings;
    const { epoch } = this;
    const ifCurrent =
      <Value>(handle: (value: Value) => unknown) =>
      (value: Value): void => {
        if (epoch !== this.epoch) return;
        this.refreshing = null;
        handle(value);
      };
    return (this.refreshing ??= tabs.exclusively(refresh).then(
      ifCurrent((session) => this.adopt(session)),
      ifCurrent((error) => (isRefusal(error) ? this.close() : this.outlast(error))),
    ));
  }

  private adopt({
    access_token,
    expires_in,
    user: account,
    second_factor_due: due,
  }: AuthSession): SessionUser {
    const user = sessionUserOf(account);
    this.token = { value: access_token, expiresAt: Date.now() + expires_in * 1000 };
    this.failures = 0;
    this.refreshIn(refreshDelayMs(expires_in));
    this.surroundings.tabs.writeHint(due ? { ...user, pending: true } : user);
    const pending = due && { due, email: user.email, factors: account.factors };
    this.publish(pending ? { status: 'anonymous', pending } : { status: 'signed-in', user });
    return user;
  }

  /** An outage signs nobody out: screens say that their data failed to load, and this retries. */
  private outlast(error: unknown): never {
    this.refreshIn(retryDelayMs(this.failures++));
    const user = this.surroundings.tabs.readHint();
    if (user && this.session.status === 'loading')
      this.publish(user.pending ? { status: 'anonymous' } : { status: 'signed-in', user });
    throw error;
  }

  private refreshIn(delayMs: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.refresh().catch(() => undefined), delayMs);
  }

  private forgetToken(): void {
    clearTimeout(this.timer);
    this.epoch += 1;
    this.token = null;
    this.refreshing = null;
    this.failures = 0;
  }

  private publish(session: SessionState): void {
    if (JSON.stringify(session) === JSON.stringify(this.session)) return;
    this.session = session;
    this.surroundings.onChange(session);
  }
}
