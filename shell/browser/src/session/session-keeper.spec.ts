import type { AuthSession, SessionUser } from '@belle-heure/contracts';
import { SessionKeeper } from './session-keeper';

const LIFETIME_MS = 900_000;
const OUTAGE = { status: 503 };

function sessionOf(id: string, token: string): AuthSession {
  const user = { id, email: '', app_metadata: { role: 'user' }, user_metadata: { username: id } };
  // The expiry date is long past, as it is when the server's clock has been set back.
  return {
    access_token: token,
    expires_in: LIFETIME_MS / 1000,
    expires_at: 0,
    user,
  } as AuthSession;
}

/** A tab, opened on a browser where this user was signed in. */
function openTab(userId: string | null) {
  let hint = userId === null ? null : ({ id: userId } as SessionUser);
  let hintChanged = (): void => undefined;
  let issued = 0;
  const refresh = jest.fn(async () => sessionOf(hint!.id, `token-${++issued}`));
  const keeper = new SessionKeeper({
    refresh,
    onChange: () => undefined,
    tabs: {
      readHint: () => hint,
      writeHint: (user) => (hint = user),
      onHintChange: (listener) => (hintChanged = listener),
      exclusively: (task) => Promise.resolve().then(task),
    },
  });
  keeper.start();
  const inAnotherTab = (id: string | null): void => {
    hint = id === null ? null : ({ id } as SessionUser);
    hintChanged();
  };
  return { keeper, refresh, inAnotherTab, hint: () => hint };
}

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

describe('a sign-in that owes its second factor', () => {
  const owing = (token: string) => ({
    ...sessionOf('camille', token),
    second_factor_due: 'verify' as const,
  });

  it('is a visitor’s, with a token for the factor alone, until the factor is proved', async () => {
    const { keeper, refresh, hint } = openTab('camille');
    refresh.mockResolvedValue(owing('half'));

    expect(await keeper.getAccessToken()).toBeNull();
    expect(await keeper.renewAccessToken(null)).toBeNull();
    expect(await keeper.getFirstFactorToken()).toBe('half');
    expect(keeper.session).toMatchObject({ status: 'anonymous', pending: { due: 'verify' } });
    expect(hint()).toMatchObject({ pending: true });

    await keeper.open(async () => sessionOf('camille', 'whole'));
    expect(await keeper.getAccessToken()).toBe('whole');
    expect(hint()).not.toHaveProperty('pending');
  });

  it('is not taken for a whole one during an outage', async () => {
    const { keeper, refresh, hint } = openTab('camille');
    Object.assign(hint()!, { pending: true });
    refresh.mockRejectedValueOnce(OUTAGE).mockResolvedValue(owing('half'));

    await jest.advanceTimersByTimeAsync(0);
    expect(keeper.session).toEqual({ status: 'anonymous' });
    await jest.advanceTimersByTimeAsync(200);
    expect(keeper.session).toHaveProperty('pending');
  });
});

describe('keeping a session', () => {
  it('asks nothing for a visitor', async () => {
    const { keeper, refresh } = openTab(null);

    expect(await keeper.getAccessToken()).toBeNull();
    expect(await keeper.renewAccessToken(null)).toBeNull();
    expect(keeper.session).toEqual({ status: 'anonymous' });
    expect(refresh).not.toHaveBeenCalled();
  });

  it('refreshes 90 seconds before the end of a token’s lifetime', async () => {
    const { keeper } = openTab('camille');

    await jest.advanceTimersByTimeAsync(LIFETIME_MS - 90_001);
    expect(await keeper.getAccessToken()).toBe('token-1');
    await jest.advanceTimersByTimeAsync(1);
    expect(await keeper.getAccessToken()).toBe('token-2');
  });

  it('renews a refused token once, however many requests were refused', async () => {
    const { keeper } = openTab('camille');
    const refused = await keeper.getAccessToken();

    const together = [keeper.renewAccessToken(refused), keeper.renewAccessToken(refused)];

    expect(await Promise.all(together)).toEqual(['token-2', 'token-2']);
    expect(await keeper.renewAccessToken(refused)).toBe('token-2');
  });

  it('stays signed in through an outage, retrying after 200 ms and then twice as long', async () => {
    const { keeper, refresh } = openTab('camille');
    for (let failure = 0; failure < 3; failure++) refresh.mockRejectedValueOnce(OUTAGE);

    await jest.advanceTimersByTimeAsync(200 + 400 + 799);
    expect(refresh).toHaveBeenCalledTimes(3);
    expect(keeper.session).toMatchObject({ status: 'signed-in', user: { id: 'camille' } });
    expect(await keeper.getAccessToken()).toBeNull();

    await jest.advanceTimersByTimeAsync(1);
    expect(await keeper.getAccessToken()).toBe('token-1');
  });

  it('lets a request leave without a token when identity hangs', async () => {
    const { keeper, refresh } = openTab('camille');
    refresh.mockReturnValue(new Promise(() => undefined));

    const token = keeper.getAccessToken();
    await jest.advanceTimersByTimeAsync(3_000);

    expect(await token).toBeNull();
  });

  it('signs out when identity refuses the refresh token', async () => {
    const { keeper, refresh, hint } = openTab('camille');
    refresh.mockRejectedValue({ status: 400 });

    await jest.advanceTimersByTimeAsync(LIFETIME_MS);

    expect(keeper.session).toEqual({ status: 'anonymous' });
    expect(hint()).toBeNull();
    expect(refresh).toHaveBeenCalledTimes(1);
  });

  it('is not signed back in by a refresh that answers after a sign-out', async () => {
    const { keeper, refresh, hint } = openTab('camille');
    refresh.mockResolvedValue(sessionOf('camille', 'late'));

    keeper.close();
    await jest.advanceTimersByTimeAsync(LIFETIME_MS);

    expect(keeper.session).toEqual({ status: 'anonymous' });
    expect(hint()).toBeNull();
  });

  it('follows another tab from one user to the next, and then out', async () => {
    const { keeper, inAnotherTab } = openTab('camille');
    await keeper.getAccessToken();

    inAnotherTab('sacha');
    expect(await keeper.getAccessToken()).toBe('token-2');
    expect(keeper.session).toMatchObject({ user: { id: 'sacha' } });

    inAnotherTab(null);
    expect(await keeper.getAccessToken()).toBeNull();
  });
});
