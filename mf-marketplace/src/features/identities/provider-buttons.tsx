import { Alert, Button } from '@belle-heure/ui';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import styles from './provider-buttons.module.css';
import { beginTrip, type IdentityProvider } from './provider-trip';
import { useProviders } from './use-providers';

interface ProviderButtonsProps {
  next?: string;
  /** Shown under the buttons. */
  children?: ReactNode;
}

/** Nothing at all on a site that has no provider. */
export function ProviderButtons({ next, children }: ProviderButtonsProps): ReactElement | null {
  const { data: providers = [] } = useProviders();
  const leave = useMutation({
    async mutationFn({ id, name }: IdentityProvider) {
      const query = new URLSearchParams({
        provider: id,
        code_challenge: await beginTrip({ purpose: 'sign-in', providerName: name, next }),
        code_challenge_method: 's256',
      });
      location.assign(`/auth/v1/authorize?${query.toString()}`);
    },
  });
  if (providers.length === 0) return null;
  return (
    <div className={styles.providers}>
      <p className={styles.or}>ou</p>
      {leave.error && <Alert tone="error">{leave.error.message}</Alert>}
      {providers.map((provider) => (
        <Button
          key={provider.id}
          variant="secondary"
          size="lg"
          fullWidth
          onClick={() => leave.mutate(provider)}
        >
          Continuer avec {provider.name}
        </Button>
      ))}
      {children}
    </div>
  );
}
