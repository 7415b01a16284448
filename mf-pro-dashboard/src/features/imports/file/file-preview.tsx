import { plural } from '@belle-heure/locale';
import { isOutage } from '@belle-heure/remote-kit';
import { Alert, Button } from '@belle-heure/ui';
import { ArrowRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { Loaded } from '../../dashboard/loaded';
import { tabAddress } from '../../dashboard/tab-address';
import { useSectionPage } from '../../dashboard/use-section-page';
import { ImportCard } from '../import-card';
import styles from '../imports.module.css';
import { useImportChange, usePreview } from '../queries';
import { ColumnChoices } from './column-choices';
import { PreviewRows, SHOWN } from './preview-rows';
import type { FileChoice } from './use-file-choice';

interface FilePreviewProps {
  choice: FileChoice;
  file: NonNullable<FileChoice['file']>;
}

export function FilePreview({ choice, file }: FilePreviewProps): ReactElement {
  const { kind, reading } = choice;
  const navigate = useNavigate();
  const [params] = useSearchParams();
  const [page] = useSectionPage('imports', 'rows');
  const show = SHOWN.find((one) => one === params.get('show')) ?? 'all';
  const preview = usePreview(file, { kind, ...reading, page, show });
  const query = { kind, ...reading, fileName: file.content.name.slice(0, 200) };
  const prepare = useImportChange((api) =>
    api('POST /api/booking/pro/imports', { query, file: file.content }),
  );
  const proceed = (): void =>
    prepare.mutate(undefined, {
      onSuccess: ({ id }) => void navigate(tabAddress('imports', { kind, import: id })),
    });

  if (preview.isError && !isOutage(preview.error)) {
    return (
      <>
        <Alert tone="error">{preview.error.message}</Alert>
        {Object.keys(reading).length > 0 && (
          <div className={styles.actions}>
            <Button variant="secondary" onClick={() => choice.setReading({})}>
              Revenir à la première lecture
            </Button>
          </div>
        )}
      </>
    );
  }
  return (
    <Loaded query={preview} errorTitle="Le fichier n’a pas pu être lu" size="tall">
      {(data) => (
        <>
          <ColumnChoices preview={data} reading={reading} onChange={choice.setReading} />
          {data.missing === null && (
            <ImportCard
              title="Aperçu"
              lead={`${plural(data.counts.rows, 'ligne lue', 'lignes lues')}. Rien n’est encore enregistré.`}
            >
              <PreviewRows preview={data} show={show} stale={preview.isPlaceholderData} />
              {prepare.isError && <Alert tone="error">{prepare.error.message}</Alert>}
              <div className={styles.actions}>
                <Button
                  icon={ArrowRight}
                  loading={prepare.isPending || preview.isPlaceholderData}
                  disabled={data.counts.accepted === 0}
                  onClick={proceed}
                >
                  Continuer
                </Button>
              </div>
            </ImportCard>
          )}
        </>
      )}
    </Loaded>
  );
}
