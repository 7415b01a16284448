import { saveFile, useApi, useShell, type Api } from '@belle-heure/remote-kit';
import { Alert, Button } from '@belle-heure/ui';
import { useMutation } from '@tanstack/react-query';
import { Download, FolderArchive } from 'lucide-react';
import type { ReactElement } from 'react';
import { SecuritySection } from '../security/security-section';

async function downloadArchive(api: Api): Promise<void> {
  const { buildArchive } = await import('./build-archive');
  saveFile(await buildArchive(api), 'mes-donnees-belle-heure.zip');
}

export function ExportSection(): ReactElement {
  const api = useApi();
  const { notify } = useShell();
  const { mutate, isPending, isError } = useMutation({
    mutationFn: () => downloadArchive(api),
    onSuccess: () => notify({ tone: 'success', message: 'Votre archive est prête.' }),
  });
  return (
    <SecuritySection
      icon={FolderArchive}
      title="Mes données"
      description="Profil, rendez-vous, factures, fidélité, avis et messages, réunis dans une archive zip."
      action={
        <Button variant="secondary" icon={Download} loading={isPending} onClick={() => mutate()}>
          Télécharger mes données
        </Button>
      }
    >
      {isError && (
        <Alert tone="error">
          Une partie de vos données est indisponible pour le moment. L’archive serait
          incomplète&nbsp;: rien n’a été téléchargé. Réessayez dans quelques minutes.
        </Alert>
      )}
    </SecuritySection>
  );
}
