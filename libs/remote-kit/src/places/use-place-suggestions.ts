import { MAX_SEARCH_LENGTH, MIN_SUGGESTION_LENGTH, type Place } from '@belle-heure/contracts';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { useApi } from '../mounting/host-context';

const PAUSE_MS = 300;

export interface PlaceSuggestions {
  places: Place[];
  /** Why there is none, once that is known. */
  notice?: string;
}

const canSuggest = ({ length }: string): boolean =>
  length >= MIN_SUGGESTION_LENGTH && length <= MAX_SEARCH_LENGTH;

/** The places that a text may mean, asked for when the typing pauses. */
export function usePlaceSuggestions(text: string, only?: Place['kind']): PlaceSuggestions {
  const api = useApi();
  const [q, setQ] = useState('');
  useEffect(() => {
    const timer = setTimeout(() => setQ(text), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);

  const { data, isError } = useQuery({
    queryKey: ['places', q],
    queryFn: ({ signal }) => api('GET /api/catalogue/places', { query: { q }, signal }),
    enabled: canSuggest(q),
    placeholderData: canSuggest(q) ? keepPreviousData : undefined,
    retry: false,
  });

  if (!canSuggest(text)) return { places: [] };
  // A field of an address may be filled by hand, so having nothing to suggest is no news.
  if (only) return { places: data?.items.filter(({ kind }) => kind === only) ?? [] };
  if (isError) {
    return { places: [], notice: 'Suggestions indisponibles. Vous pouvez lancer la recherche.' };
  }
  if (data?.items.length === 0) return { places: [], notice: 'Aucun lieu ne correspond.' };
  return { places: data?.items ?? [] };
}
