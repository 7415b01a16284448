import type { AuthUser } from '@belle-heure/contracts';
import { Badge, Button, ErrorState, VisuallyHidden } from '@belle-heure/ui';
import { Link2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { SecurityRow, SecurityRows } from '../security/security-rows';
import { SecuritySection } from '../security/security-section';
import { LinkDialog } from './link-dialog';
import type { IdentityProvider } from './provider-trip';
import { UnlinkDialog } from './unlink-dialog';
import { useProviders } from './use-providers';

export function IdentitiesSection({ user }: { user: AuthUser }): ReactElement | null {
  const { data: offered = [], isPending, isError, isFetching, refetch } = useProviders();
  const [linking, setLinking] = useState<IdentityProvider>();
  const [unlinking, setUnlinking] = useState<{ id: string; name: string }>();
  const linked = user.identities.filter(({ provider }) => provider !== 'email');
  const withdrawn = linked
    .filter(({ provider }) => offered.every(({ id }) => id !== provider))
    .map(({ provider }) => ({ id: provider, name: provider }));
  const providers = [...offered, ...withdrawn];
  if (isPending || (providers.length === 0 && !isError)) return null;

  function rowOf(provider: IdentityProvider): ReactElement {
    const { id, name } = provider;
    const identity = linked.find((candidate) => candidate.provider === id);
    const open = (): void =>
      identity ? setUnlinking({ id: identity.identity_id, name }) : setLinking(provider);
    return (
      <SecurityRow
        key={id}
        title={name}
        badge={identity && <Badge tone="success">Associé</Badge>}
        detail={identity ? identity.identity_data.email : 'Aucun compte associé'}
      >
        <Button variant="secondary" onClick={open}>
          {identity ? 'Dissocier' : 'Associer'}
          <VisuallyHidden> {name}</VisuallyHidden>
        </Button>
      </SecurityRow>
    );
  }

  return (
    <SecuritySection
      icon={Link2}
      title="Comptes associés"
      description="Connectez-vous sans mot de passe, avec un compte que vous avez déjà."
    >
      {isError ? (
        <ErrorState headingLevel={3} retrying={isFetching} onRetry={() => void refetch()} />
      ) : (
        <SecurityRows>{providers.map(rowOf)}</SecurityRows>
      )}
      {linking && (
        <LinkDialog
          provider={linking}
          asksPassword={user.has_password}
          onClose={() => setLinking(undefined)}
        />
      )}
      {unlinking && <UnlinkDialog {...unlinking} onClose={() => setUnlinking(undefined)} />}
    </SecuritySection>
  );
}
