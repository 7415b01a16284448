import type { ImportChoices, ImportKind, ImportQuestions, ImportRun } from '@belle-heure/contracts';
import { plural } from '@belle-heure/locale';
import { useApi } from '@belle-heure/remote-kit';
import { Alert, Button, Checkbox } from '@belle-heure/ui';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { Upload } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { Loaded } from '../../dashboard/loaded';
import { tabAddress } from '../../dashboard/tab-address';
import { ImportCard } from '../import-card';
import styles from '../imports.module.css';
import { IMPORTS, useImportChange, useQuestions } from '../queries';
import { ServiceChoices, StaffChoices } from './name-choices';

interface DraftProps {
  run: ImportRun;
  /** It was started or dropped. */
  onLeft: () => void;
}

const EFFECTS: Record<ImportKind, string> = {
  clients:
    'Les fiches que vous avez déjà sont complétées, jamais écrasées. Aucun consentement n’est supposé.',
  services: 'Une prestation qui figure déjà à votre carte reste telle qu’elle est.',
  appointments:
    'Les clients inconnus reçoivent une fiche. Les rendez-vous qui se chevauchent sont gardés et signalés. Ceux qui sont passés ne rapportent aucun point.',
  loyalty:
    'Les points s’ajoutent à la carte de chaque client. Les clients inconnus reçoivent une fiche.',
};

function DraftForm(props: DraftProps & { questions: ImportQuestions }): ReactElement {
  const { run, questions, onLeft } = props;
  const { accepted, rejected, coming } = questions;
  const params = { id: run.id };
  const api = useApi();
  const client = useQueryClient();
  const navigate = useNavigate();
  const [choices, setChoices] = useState<ImportChoices>({
    reminders: false,
    publish: true,
    staff: questions.staff.map(({ name, suggested }) => ({ name, choice: suggested })),
    unassignedTo: null,
    services: [],
  });
  const change = (changes: Partial<ImportChoices>): void => setChoices({ ...choices, ...changes });
  const start = useImportChange(async () => {
    const started = await api('POST /api/booking/pro/imports/:id/start', { params, body: choices });
    onLeft();
    return started;
  });
  const discard = useMutation({
    mutationFn: () => api('DELETE /api/booking/pro/imports/:id', { params }),
    onSuccess: () => {
      onLeft();
      void navigate(tabAddress('imports', { kind: run.kind }), { replace: true });
      void client.invalidateQueries({ queryKey: IMPORTS, refetchType: 'none' });
    },
  });
  const error = start.error ?? discard.error;

  return (
    <>
      <Alert>{EFFECTS[run.kind]} Aucun message n’est envoyé pendant l’import.</Alert>
      {rejected > 0 && (
        <Alert tone="warning">
          {plural(rejected, 'ligne sera rejetée', 'lignes seront rejetées')}. Le bilan de l’import
          vous en donnera la liste, à corriger puis à réimporter.
        </Alert>
      )}
      <StaffChoices {...{ questions, choices }} onChange={change} />
      <ServiceChoices {...{ questions, choices }} onChange={change} />
      {run.kind === 'services' && (
        <Checkbox
          label="Publier ces prestations tout de suite"
          hint="Sinon, elles restent en brouillon. Un statut indiqué dans le fichier l’emporte."
          checked={choices.publish}
          onChange={({ target }) => change({ publish: target.checked })}
        />
      )}
      {coming > 0 && (
        <Checkbox
          label="Envoyer leur rappel aux clients, la veille du rendez-vous"
          hint={`${plural(coming, 'rendez-vous', 'rendez-vous')} à venir. Ne cochez pas si votre ancien logiciel les envoie encore. Aucun rappel ne part pour les prochaines 24\u00a0heures.`}
          checked={choices.reminders}
          onChange={({ target }) => change({ reminders: target.checked })}
        />
      )}
      {error && <Alert tone="error">{error.message}</Alert>}
      <div className={styles.actions}>
        <Button variant="secondary" loading={discard.isPending} onClick={() => discard.mutate()}>
          Abandonner
        </Button>
        <Button icon={Upload} loading={start.isPending} onClick={() => start.mutate()}>
          Importer {plural(accepted, 'ligne')}
        </Button>
      </div>
    </>
  );
}

export function DraftCard(props: DraftProps): ReactElement {
  const { id, fileName } = props.run;
  return (
    <ImportCard title="Avant d’importer" lead={fileName}>
      <Loaded query={useQuestions(id)} errorTitle="Cet import n’a pas pu être chargé">
        {(questions) => <DraftForm {...props} questions={questions} />}
      </Loaded>
    </ImportCard>
  );
}
