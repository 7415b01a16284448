import type { ReactElement } from 'react';

/** The options of a select, which starts with none chosen. */
export function OptionList({ labels }: { labels: Record<string, string> }): ReactElement {
  return (
    <>
      <option value="">Choisir…</option>
      {Object.entries(labels).map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </>
  );
}
