import { DELETION_REFUSALS, deletionRefusalOf, type AuthUser } from '@belle-heure/contracts';
import { Button } from '@belle-heure/ui';
import { Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { ContactLink } from '../prose/contact-link';
import { SecuritySection } from '../security/security-section';
import { DeletionDialog } from './deletion-dialog';

const TITLE = 'Suppression du compte';

export function DeletionSection({ user }: { user: AuthUser }): ReactElement {
  const [asking, setAsking] = useState(false);
  const { role, provider_role: providerRole } = user.app_metadata;
  const refusal = deletionRefusalOf(role, providerRole);
  if (refusal) {
    const description = (
      <>
        {DELETION_REFUSALS[refusal]} Notre adresse&nbsp;: <ContactLink to="privacy" />.
      </>
    );
    return <SecuritySection icon={Trash2} title={TITLE} description={description} />;
  }
  return (
    <SecuritySection
      icon={Trash2}
      title={TITLE}
      description="Vos données sont effacées pour de bon, et vos rendez-vous à venir annulés."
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
