import { useEffect, useState } from 'react';

const KEY = 'pro-sign-up';

const EMPTY = {
  referralSource: '',
  establishment: {
    types: [] as string[],
    workLocation: '',
    workplaceType: '',
    name: '',
    address: { street: '', postcode: '', city: '' },
    email: '',
    phone: '',
    website: '',
    siret: '',
    experienceLevel: '',
    workSchedule: '',
  },
  email: '',
  password: '',
  username: '',
  plan: '',
  referralCode: '',
};

/** What has been typed, right or wrong, under the API's names. */
export type Draft = typeof EMPTY;

function read(): Draft {
  try {
    return { ...EMPTY, ...(JSON.parse(sessionStorage.getItem(KEY) ?? '{}') as Partial<Draft>) };
  } catch {
    return EMPTY; // A browser may refuse storage.
  }
}

function write(kept: Partial<Draft> | null): void {
  try {
    if (kept) sessionStorage.setItem(KEY, JSON.stringify(kept));
    else sessionStorage.removeItem(KEY);
  } catch {
    // Without storage it lasts as long as the page.
  }
}

export function forgetDraft(): void {
  write(null);
}

/**
 * It survives a reload and the trip to the payment page, all but the password. Once `registered`,
 * the server has the details, and whoever uses the tab next must not see them.
 */
export function useDraft(
  referral: string | undefined,
  registered: boolean,
): [Draft, (draft: Draft) => void] {
  const [draft, setDraft] = useState(() => ({
    ...read(),
    ...(referral && { referralCode: referral }),
  }));
  useEffect(() => {
    const { plan, referralCode } = draft;
    write(registered ? { plan, referralCode } : { ...draft, password: undefined });
  }, [draft, registered]);
  return [draft, setDraft];
}
