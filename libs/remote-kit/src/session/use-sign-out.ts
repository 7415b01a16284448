import { useState } from 'react';
import { useShell } from '../mounting/host-context';

/** Signs out, and says how it went. */
export function useSignOut(): { signOut: () => void; signingOut: boolean } {
  const { auth, notify } = useShell();
  const [signingOut, setSigningOut] = useState(false);

  function signOut(): void {
    if (signingOut) return;
    setSigningOut(true);
    auth
      .signOut()
      .then(() => notify({ tone: 'success', message: 'Déconnexion effectuée. À bientôt !' }))
      .catch(() =>
        notify({ tone: 'error', message: 'La déconnexion a échoué. Veuillez réessayer.' }),
      )
      .finally(() => setSigningOut(false));
  }

  return { signOut, signingOut };
}
