import type { NotificationPreferences, NotificationSettings } from '@belle-heure/contracts';
import { useApi, useShell } from '@belle-heure/remote-kit';
import {
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';

const PREFERENCES = ['preferences'];

export type Choices = Partial<NotificationPreferences>;

export function usePreferences(): UseQueryResult<NotificationSettings> {
  const api = useApi();
  return useQuery({
    queryKey: PREFERENCES,
    queryFn: ({ signal }) => api('GET /api/messaging/preferences', { signal }),
  });
}

export function useSavePreferences(): UseMutationResult<NotificationSettings, Error, Choices> {
  const api = useApi();
  const client = useQueryClient();
  const { notify } = useShell();
  return useMutation({
    mutationFn: (body) => api('PATCH /api/messaging/preferences', { body }),
    onSuccess: (saved) => {
      client.setQueryData(PREFERENCES, saved);
      notify({ tone: 'success', message: 'Vos préférences sont enregistrées.' });
    },
  });
}
