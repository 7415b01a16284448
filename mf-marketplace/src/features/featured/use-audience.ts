import { MAX_COUNTED_PLACEMENTS, type ApiRoutes } from '@belle-heure/contracts';
import { useCallback, type RefCallback } from 'react';

const ADDRESS: ApiRoutes['POST /api/catalogue/featured/audience']['path'] =
  '/api/catalogue/featured/audience';

type Act = 'viewed' | 'clicked';
/** Each counts once until the site is loaded again, and nothing is stored in the browser. */
const counted = new Set<string>();
const unsent: Record<Act, string[]> = { viewed: [], clicked: [] };

function send(): void {
  if (unsent.viewed.length + unsent.clicked.length === 0) return;
  const body = JSON.stringify(unsent);
  Object.assign(unsent, { viewed: [], clicked: [] });
  const headers = { 'content-type': 'application/json' };
  fetch(ADDRESS, { method: 'POST', headers, body, credentials: 'omit', keepalive: true }).catch(
    () => undefined,
  );
}

function note(act: Act, placementId: string): void {
  if (counted.has(act + placementId)) return;
  counted.add(act + placementId);
  if (unsent[act].push(placementId) === MAX_COUNTED_PLACEMENTS) send();
}

interface AudienceProps {
  ref: RefCallback<HTMLElement>;
  onClick: () => void;
}

/** Counts a card that is half on screen. Reports wait until the visitor leaves, to slow no page. */
export function useAudience(placementId: string): AudienceProps {
  const ref = useCallback(
    (card: HTMLElement | null) => {
      if (!card) return;
      const observer = new IntersectionObserver(
        (entries) => {
          if (entries.some((entry) => entry.intersectionRatio >= 0.5)) note('viewed', placementId);
        },
        { threshold: 0.5 },
      );
      const leaving = new AbortController();
      observer.observe(card);
      document.addEventListener('visibilitychange', () => send(), { signal: leaving.signal });
      return () => {
        observer.disconnect();
        leaving.abort();
        send();
      };
    },
    [placementId],
  );
  const onClick = (): void => {
    note('viewed', placementId);
    note('clicked', placementId);
    send();
  };
  return { ref, onClick };
}
