import { Check } from 'lucide-react';
import { useId, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import { Link, type LinkProps } from 'react-router-dom';
import { classNames } from '../class-names';
import styles from './chips.module.css';
import { FieldError } from './field';
import fieldStyles from './field.module.css';

export interface ChipGroupProps {
  legend: string;
  error?: string;
  className?: string;
  children: ReactNode;
}

export function ChipGroup({ legend, error, className, children }: ChipGroupProps): ReactElement {
  const errorId = useId();
  return (
    <fieldset
      aria-describedby={error ? errorId : undefined}
      className={classNames(fieldStyles.field, className)}
    >
      <legend className={fieldStyles.label}>{legend}</legend>
      <div className={styles.chips}>{children}</div>
      <FieldError id={errorId} error={error} />
    </fieldset>
  );
}

export interface ChipProps extends Omit<ComponentProps<'input'>, 'type' | 'children'> {
  type?: 'checkbox' | 'radio';
  label: string;
}

/** A checkbox or a radio button, drawn as a pill. */
export function Chip({ type = 'checkbox', label, className, ...input }: ChipProps): ReactElement {
  return (
    <label className={classNames(styles.chip, className)}>
      <input type={type} {...input} />
      <Check size={16} className={styles.tick} aria-hidden />
      {label}
    </label>
  );
}

export function ChipLink({ className, ...link }: LinkProps): ReactElement {
  return <Link {...link} className={classNames(styles.chip, className)} />;
}
