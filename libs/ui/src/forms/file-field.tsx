import { Paperclip } from 'lucide-react';
import type { ReactElement } from 'react';
import { classNames } from '../class-names';
import { Field, type FieldProps } from './field';
import styles from './file-field.module.css';

export interface FileFieldProps extends FieldProps {
  accept: string;
  file: File | null;
  onPick: (file: File) => void;
}

/** The native input lies unseen over the box: its own words follow the browser's language. */
export function FileField({ accept, file, onPick, ...field }: FileFieldProps): ReactElement {
  return (
    <Field {...field}>
      {({ id, 'aria-invalid': invalid, 'aria-describedby': describedBy }) => (
        <div className={classNames(styles.box, invalid && styles.invalid)}>
          <Paperclip size={18} aria-hidden />
          <span>{file?.name ?? 'Choisir un fichier'}</span>
          <input
            id={id}
            type="file"
            accept={accept}
            aria-invalid={invalid}
            aria-describedby={describedBy}
            onChange={({ target }) => {
              const picked = target.files?.[0];
              if (picked) onPick(picked);
              // Or picking the same file again, once corrected, would be no change.
              target.value = '';
            }}
          />
        </div>
      )}
    </Field>
  );
}
