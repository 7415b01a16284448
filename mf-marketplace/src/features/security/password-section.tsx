import type { AuthUser } from '@belle-heure/contracts';
import { Button } from '@belle-heure/ui';
import { KeyRound } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { authAddress } from '../auth/auth-address';
import { CredentialDialog } from './credential-dialog';
import { SecuritySection } from './security-section';

export function PasswordSection({ user }: { user: AuthUser }): ReactElement {
  const [editing, setEditing] = useState(false);
  const label = user.has_password ? 'Changer de mot de passe' : 'Créer un mot de passe';
  const description = user.has_password ? (
    <>
      En changer déconnecte vos autres appareils.{' '}
      <Link to={authAddress({ recovery: 'forgot' })}>Vous l’avez oublié&nbsp;?</Link>
    </>
  ) : (
    'Vous n’en avez pas. Créez-en un pour vous connecter aussi avec votre adresse email.'
  );
  const action = (
    <Button variant="secondary" onClick={() => setEditing(true)}>
      {label}
    </Button>
  );
  return (
    <>
      <SecuritySection
        icon={KeyRound}
        title="Mot de passe"
        description={description}
        action={action}
      />
      {editing && (
        <CredentialDialog
          user={user}
          changes="password"
          title={label}
          onClose={() => setEditing(false)}
        />
      )}
    </>
  );
}
