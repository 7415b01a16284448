import { useId, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import styles from './checkbox.module.css';

export interface CheckboxProps extends Omit<ComponentProps<'input'>, 'type'> {
  label: ReactNode;
  hint?: ReactNode;
}

export function Checkbox({ label, hint, className, ...input }: CheckboxProps): ReactElement {
  const hintId = useId();
  return (
    <div className={className}>
      <label className={styles.checkbox}>
        <input type="checkbox" aria-describedby={hint ? hintId : undefined} {...input} />
        {label}
      </label>
      {hint && (
        <p id={hintId} className={styles.hint}>
          {hint}
        </p>
      )}
    </div>
  );
}
