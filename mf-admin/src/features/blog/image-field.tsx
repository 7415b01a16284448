import { useApi } from '@belle-heure/remote-kit';
import { lightEnough, PHOTO_HINT, PhotoPicker, TextField } from '@belle-heure/ui';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import styles from './blog.module.css';

interface ImageFieldProps {
  address: string;
  error: string | undefined;
  onChange: (address: string) => void;
}

/** An article's featured image: an address, which uploading a picture fills in. */
export function ImageField({ address, error, onChange }: ImageFieldProps): ReactElement {
  const api = useApi();
  const upload = useMutation({
    mutationFn: async (file: File) =>
      api('POST /api/catalogue/admin/blog/images', { file: lightEnough(file) }),
    onSuccess: ({ url }) => onChange(url),
  });
  return (
    <>
      <TextField
        type="url"
        label="Image à la une"
        optional
        hint={`Seule une image hébergée par ce site s’affiche\u00a0; sinon, l’article reçoit une illustration. ${PHOTO_HINT}`}
        value={address}
        error={upload.error?.message ?? error}
        onChange={({ target }) => {
          upload.reset();
          onChange(target.value);
        }}
      />
      <PhotoPicker
        variant="secondary"
        size="sm"
        className={styles.toggle}
        loading={upload.isPending}
        onPick={([file]) => upload.mutate(file)}
      >
        Envoyer une image
      </PhotoPicker>
    </>
  );
}
