import { useEffect, useRef, useState } from 'react';

const REFUSED =
  'L’accès à votre position est refusé. Autorisez-le dans votre navigateur, ou saisissez une ville.';
const UNAVAILABLE = 'Votre position est introuvable. Réessayez, ou saisissez une ville.';

export interface NearMe {
  locate: () => void;
  locating: boolean;
  error?: string;
  forgetError: () => void;
}

/** Gives `latitude,longitude` to about 100 m, since it ends up in an address that may be shared. */
export function useNearMe(onLocated: (near: string) => void): NearMe {
  const [state, setState] = useState<{ locating: boolean; error?: string }>({ locating: false });
  // The browser's prompt may be answered much later, or from another page.
  const listener = useRef<typeof onLocated>(undefined);
  useEffect(() => {
    listener.current = onLocated;
    return () => (listener.current = undefined);
  });

  function locate(): void {
    if (!('geolocation' in navigator)) return setState({ locating: false, error: UNAVAILABLE });
    setState({ locating: true });
    navigator.geolocation.getCurrentPosition(
      ({ coords }) => {
        setState({ locating: false });
        listener.current?.(`${coords.latitude.toFixed(3)},${coords.longitude.toFixed(3)}`);
      },
      ({ code, PERMISSION_DENIED }) =>
        setState({ locating: false, error: code === PERMISSION_DENIED ? REFUSED : UNAVAILABLE }),
      { timeout: 10_000, maximumAge: 60_000 },
    );
  }

  return { ...state, locate, forgetError: () => setState({ locating: false }) };
}
