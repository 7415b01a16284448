import { photoUrl, type Photo } from '@belle-heure/contracts';
import { Button, PHOTO_HINT, PhotoPicker } from '@belle-heure/ui';
import { useEffect, useRef, type ReactElement } from 'react';
import styles from './photos.module.css';

const PREVIEW_WIDTH = 480;

interface ImageFieldProps {
  value: File | Photo | null;
  onChange: (file: File | null) => void;
}

/** Holds a choice until its form is saved. */
export function ImageField({ value, onChange }: ImageFieldProps): ReactElement {
  return (
    <div className={styles.field}>
      {value instanceof File ? (
        <Preview file={value} />
      ) : (
        value && (
          <img
            alt="Image du service"
            className={styles.picture}
            src={photoUrl(value, PREVIEW_WIDTH)}
          />
        )
      )}
      <div className={styles.stack}>
        <p className={styles.hint}>
          {value instanceof File
            ? `${value.name} sera envoyé avec le service.`
            : `${PHOTO_HINT} Sans image, une illustration est affichée.`}
        </p>
        <div className={styles.actions}>
          <PhotoPicker variant="secondary" onPick={([file]) => onChange(file)}>
            {value ? 'Changer l’image' : 'Choisir une image'}
          </PhotoPicker>
          {value && (
            <Button variant="ghost" aria-label="Retirer l’image" onClick={() => onChange(null)}>
              Retirer
            </Button>
          )}
        </div>
      </div>
    </div>
  );
}

/** On a canvas, because the content security policy allows no `blob:` image. */
function Preview({ file }: { file: File }): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    let shown = true;
    // What the browser cannot decode stays blank: the server is the judge of the file.
    void createImageBitmap(file, { resizeWidth: PREVIEW_WIDTH, resizeQuality: 'high' })
      .catch(() => null)
      .then((bitmap) => {
        if (shown) canvas.current?.getContext('bitmaprenderer')?.transferFromImageBitmap(bitmap);
      });
    return () => {
      shown = false;
    };
  }, [file]);
  return <canvas ref={canvas} role="img" aria-label="Image choisie" className={styles.picture} />;
}
