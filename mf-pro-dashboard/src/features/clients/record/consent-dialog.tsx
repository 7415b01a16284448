import { CONSENT_SOURCES, type ConsentSource, type MarketingConsent } from '@belle-heure/contracts';
import { Chip, ChipGroup, FormDialog } from '@belle-heure/ui';
import { useState, type ReactElement } from 'react';
import { useFileChange } from '../use-file-change';

export const SOURCE_LABELS: Record<ConsentSource, string> = {
  in_person: 'En personne',
  phone: 'Par téléphone',
  written: 'Par écrit',
};

export function ConsentDialog({ id, onClose }: { id: string; onClose: () => void }): ReactElement {
  // A consent must be a deliberate choice, so none is ticked beforehand.
  const [given, setGiven] = useState<boolean | null>(null);
  const [source, setSource] = useState<ConsentSource>('in_person');
  const [tried, setTried] = useState(false);
  const save = useFileChange((api, marketingConsent: Omit<MarketingConsent, 'at'>) =>
    api('PATCH /api/booking/pro/clients/:id', { params: { id }, body: { marketingConsent } }),
  );
  return (
    <FormDialog
      title="Offres commerciales"
      submitLabel="Enregistrer"
      busy={save.isPending}
      error={save.error}
      onSubmit={() =>
        given === null ? setTried(true) : save.mutate({ given, source }, { onSuccess: onClose })
      }
      onClose={onClose}
    >
      <p>Ce choix est daté d’aujourd’hui. Il ne concerne pas les rappels de rendez-vous.</p>
      <ChipGroup
        legend="Choix du client"
        error={tried && given === null ? 'Veuillez indiquer le choix du client.' : undefined}
      >
        {[true, false].map((choice) => (
          <Chip
            key={String(choice)}
            type="radio"
            name="given"
            label={choice ? 'Accepte les offres' : 'Refuse les offres'}
            checked={given === choice}
            onChange={() => setGiven(choice)}
          />
        ))}
      </ChipGroup>
      <ChipGroup legend="Recueilli">
        {CONSENT_SOURCES.map((choice) => (
          <Chip
            key={choice}
            type="radio"
            name="source"
            label={SOURCE_LABELS[choice]}
            checked={source === choice}
            onChange={() => setSource(choice)}
          />
        ))}
      </ChipGroup>
    </FormDialog>
  );
}
