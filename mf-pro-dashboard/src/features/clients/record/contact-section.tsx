import type { ClientRecord } from '@belle-heure/contracts';
import { formatDay, formatPhone } from '@belle-heure/locale';
import { Button, Fact } from '@belle-heure/ui';
import { Cake, Mail, MapPin, Pencil, Phone } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { ClientDialog } from '../client-dialog';
import clients from '../clients.module.css';
import { RecordSection } from './record-section';
import styles from './record.module.css';

export function ContactSection({ client }: { client: ClientRecord }): ReactElement {
  const { phone, email, birthday, address } = client;
  const [editing, setEditing] = useState(false);
  const edit = (
    <Button variant="ghost" size="sm" icon={Pencil} onClick={() => setEditing(true)}>
      Modifier
    </Button>
  );
  return (
    <RecordSection title="Coordonnées" action={edit}>
      <div className={styles.contact}>
        {phone && (
          <a href={`tel:${phone}`}>
            <Fact icon={Phone}>{formatPhone(phone)}</Fact>
          </a>
        )}
        {email && (
          <a href={`mailto:${email}`}>
            <Fact icon={Mail}>{email}</Fact>
          </a>
        )}
        {birthday && (
          <p>
            <Fact icon={Cake}>Naissance le {formatDay(birthday, 'dated')}</Fact>
          </p>
        )}
        {address && (
          <p>
            <Fact icon={MapPin}>{address}</Fact>
          </p>
        )}
        {!(phone ?? email ?? birthday ?? address) && (
          <p className={clients.muted}>Aucune coordonnée.</p>
        )}
      </div>
      {editing && <ClientDialog client={client} onClose={() => setEditing(false)} />}
    </RecordSection>
  );
}
