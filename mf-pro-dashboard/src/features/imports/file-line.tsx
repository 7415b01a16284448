import { CircleX, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import styles from './file-line.module.css';

interface FileLineProps {
  line: number;
  title?: string;
  details: string;
  warnings?: string[];
  rejection?: string | null;
}

export const joinCells = (cells: string[]): string => cells.filter(Boolean).join(' · ');

/** A row of a file, with what is wrong with it. */
export function FileLine(props: FileLineProps): ReactElement {
  const { line, title, details, warnings = [], rejection } = props;
  return (
    <li className={styles.line}>
      <span className={styles.number}>Ligne {line}</span>
      <div className={styles.content}>
        {title && <strong>{title}</strong>}
        {details && <p className={styles.details}>{details}</p>}
        {rejection && (
          <p className={styles.rejection}>
            <CircleX size={16} role="img" aria-label="Ligne rejetée" />
            {rejection}
          </p>
        )}
        {warnings.map((message, index) => (
          <p key={index} className={styles.warning}>
            <TriangleAlert size={16} role="img" aria-label="À vérifier" />
            {message}
          </p>
        ))}
      </div>
    </li>
  );
}
