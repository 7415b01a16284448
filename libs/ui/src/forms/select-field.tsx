import { ChevronDown } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { Field, type FieldProps } from './field';
import styles from './field.module.css';

export interface SelectFieldProps extends FieldProps, Omit<ComponentProps<'select'>, 'id'> {}

/** A native select; its children are `<option>`s. */
export function SelectField({
  label,
  hint,
  error,
  optional,
  className,
  ...select
}: SelectFieldProps): ReactElement {
  return (
    <Field {...{ label, hint, error, optional, className }}>
      {(control) => (
        <div className={styles.adorned}>
          <select {...select} {...control} />
          <span className={styles.adornment}>
            <ChevronDown size={18} aria-hidden />
          </span>
        </div>
      )}
    </Field>
  );
}
