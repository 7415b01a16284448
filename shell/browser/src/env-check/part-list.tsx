import type { PartCheck, SettingStatus } from '@belle-heure/contracts';
import { Badge, Card, type BadgeTone } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import styles from './env-check.module.css';

type Label = [text: string, tone: BadgeTone];

const HEALTH: Record<PartCheck['health'], Label> = {
  ready: ['Ready', 'success'],
  'not-ready': ['Not ready', 'warning'],
  down: ['Down', 'danger'],
};

function labelOf({ exists, hasValue, preview, needed }: SettingStatus): Label {
  if (hasValue) return ['Configured', 'success'];
  if (exists) return ['Empty', needed ? 'danger' : 'warning'];
  if (needed) return ['Missing', 'danger'];
  return [preview === null ? 'Optional' : 'Default', 'neutral'];
}

function Status({ label: [text, tone] }: { label: Label }): ReactElement {
  return <Badge tone={tone}>{text}</Badge>;
}

function Part({ name, health, report }: PartCheck): ReactElement {
  const settings = Object.entries(report?.envStatus ?? {});
  return (
    <Card as="li" aria-label={name} className={styles.part}>
      <div className={styles.row}>
        <h3>{name}</h3>
        {report && <code>{report.version}</code>}
        <Status label={HEALTH[health]} />
      </div>
      {report && (
        <details open={settings.some(([, { needed, hasValue }]) => needed && !hasValue)}>
          <summary>{settings.length} settings</summary>
          <ul>
            {settings.map(([setting, status]) => (
              <li key={setting} className={styles.row}>
                <span>{setting}</span>
                {status.preview && (
                  <code>{status.preview === '…' ? 'hidden' : status.preview}</code>
                )}
                <Status label={labelOf(status)} />
              </li>
            ))}
          </ul>
        </details>
      )}
    </Card>
  );
}

export function PartList({ parts }: { parts: PartCheck[] }): ReactElement {
  return (
    <section aria-label="Services">
      <h2 className={styles.title}>Services</h2>
      <ul className={styles.parts}>
        {parts.map((part) => (
          <Part key={part.name} {...part} />
        ))}
      </ul>
    </section>
  );
}
