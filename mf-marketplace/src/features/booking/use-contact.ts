import { formatPhone } from '@belle-heure/locale';
import { useApi, useSession } from '@belle-heure/remote-kit';
import { useQueryClient } from '@tanstack/react-query';
import { PROFILE_KEY, useProfile } from '../auth/use-profile';
import type { Contact, Draft } from './draft';

interface ContactState {
  /** `asked` when the profile lacks a part, or cannot be read. */
  status: 'anonymous' | 'loading' | 'known' | 'asked';
  contact: Contact;
  /** Keeps what was asked in the profile. If that fails, it is simply asked again next time. */
  remember: () => Promise<void>;
}

/** The name and phone that go with a booking: what is typed, over what the profile has. */
export function useContact(draft: Draft): ContactState {
  const api = useApi();
  const queryClient = useQueryClient();
  const session = useSession();
  const { data: profile, isPending } = useProfile();

  let status: ContactState['status'] = 'asked';
  if (session.status === 'anonymous') status = 'anonymous';
  else if (isPending) status = 'loading';
  else if (profile?.firstName && profile.lastName && profile.phone) status = 'known';

  const contact = {
    firstName: draft.firstName ?? profile?.firstName ?? '',
    lastName: draft.lastName ?? profile?.lastName ?? '',
    phone: draft.phone ?? formatPhone(profile?.phone ?? ''),
  };

  async function remember(): Promise<void> {
    if (status !== 'asked') return;
    const saved = await api('PATCH /api/identity/me', { body: contact }).catch(() => undefined);
    queryClient.setQueryData(PROFILE_KEY, saved);
  }

  return { status, contact, remember };
}
