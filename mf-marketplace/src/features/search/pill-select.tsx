import { ChevronDown, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import styles from './pill-select.module.css';

interface PillSelectProps {
  label: string;
  icon: LucideIcon;
  value: string;
  options: [value: string, label: string][];
  onChange: (value: string) => void;
}

/** A native select that sits among chips. */
export function PillSelect({
  label,
  icon: Icon,
  value,
  options,
  onChange,
}: PillSelectProps): ReactElement {
  return (
    <span className={styles.pill}>
      <Icon size={16} aria-hidden />
      <select
        aria-label={label}
        title={label}
        value={value}
        onChange={(event) => onChange(event.currentTarget.value)}
      >
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
      <ChevronDown size={16} aria-hidden />
    </span>
  );
}
