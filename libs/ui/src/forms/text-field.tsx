import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { Field, type FieldProps } from './field';
import styles from './field.module.css';

export interface TextFieldProps extends FieldProps, Omit<ComponentProps<'input'>, 'id'> {
  /** A unit or a button at the end of the field. */
  suffix?: ReactNode;
}

export function TextField({
  label,
  hint,
  error,
  optional,
  className,
  suffix,
  ...input
}: TextFieldProps): ReactElement {
  return (
    <Field {...{ label, hint, error, optional, className }}>
      {(control) => (
        <div className={suffix ? styles.adorned : undefined}>
          <input {...input} {...control} />
          {suffix && <span className={styles.adornment}>{suffix}</span>}
        </div>
      )}
    </Field>
  );
}
