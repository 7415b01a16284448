import type { AuthUser } from '@belle-heure/contracts';
import { Button } from '@belle-heure/ui';
import { Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { SecuritySection } from '../security/security-section';
import { DeletionDialog } from './deletion-dialog';

export function DeletionSection({ user }: { user: AuthUser }): ReactElement {
  const [asking, setAsking] = useState(false);
  const owner = user.app_metadata.provider_role === 'owner';
  return (
    <SecuritySection
      icon={Trash2}
      title="Suppression du compte"
      description={
        owner
          ? 'Vos données sont effacées pour de bon, votre établissement fermé et votre abonnement résilié.'
          : 'Vos données sont effacées pour de bon, et vos rendez-vous à venir annulés.'
      }
      action={
        <Button variant="secondary" onClick={() => setAsking(true)}>
          Supprimer mon compte
        </Button>
      }
    >
      {asking && <DeletionDialog user={user} onClose={() => setAsking(false)} />}
    </SecuritySection>
  );
}
