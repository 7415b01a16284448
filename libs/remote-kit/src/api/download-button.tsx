import { Button } from '@belle-heure/ui';
import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { useApi, useShell } from '../mounting/host-context';
import type { Api } from './create-api';
import { saveFile } from './save-file';

interface DownloadButtonProps {
  fileName: string;
  label?: string;
  read: (api: Api) => Promise<Uint8Array>;
}

/** Saves a private file, or says why it could not. */
export function DownloadButton(props: DownloadButtonProps): ReactElement {
  const { fileName, label = 'Télécharger', read } = props;
  const api = useApi();
  const { notify } = useShell();
  const { mutate, isPending } = useMutation({
    mutationFn: async () => saveFile(await read(api), fileName),
    onError: ({ message }) => notify({ tone: 'error', message }),
  });
  return (
    <Button
      variant="secondary"
      size="sm"
      icon={Download}
      aria-label={`${label} ${fileName}`}
      loading={isPending}
      onClick={() => mutate()}
    >
      {label}
    </Button>
  );
}
