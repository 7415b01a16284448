import { Alert, type AlertProps } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import styles from './env-check.module.css';
import type { CheckResult } from './run-check';

const CHECKLIST = {
  STRIPE_SECRET_KEY: 'the payment secret key, in billing',
  STRIPE_WEBHOOK_SECRET: 'the payment webhook secret, in billing',
  DATABASE_URL: 'the backend URL, in every service',
  IDENTITY_SECRET: 'the backend service-role key, in identity',
};

function verdictOf(result: CheckResult): [AlertProps['tone'], string] {
  if (result.fallback) return ['warning', 'Service Unavailable'];
  if (result.parts.length === 0) return ['error', 'The check failed'];
  if (!result.success) return ['error', 'Some services are not ready'];
  if (result.allConfigured === false) return ['error', 'The configuration is incomplete'];
  return ['success', result.allConfigured ? 'Everything is configured' : 'The site is running'];
}

export function OverallStatus({ result }: { result: CheckResult }): ReactElement {
  const { message, fallback, missingVars = [], parts } = result;
  const [tone, title] = verdictOf(result);
  const warnings = parts.flatMap(({ report }) => report?.warnings ?? []);
  return (
    <>
      <Alert tone={tone}>
        <h2 className={styles.verdict}>{title}</h2>
        <p>{message}</p>
        {fallback && (
          <>
            <p>Check by hand that these are set:</p>
            <ul className={styles.list}>
              {Object.entries(CHECKLIST).map(([name, meaning]) => (
                <li key={name}>
                  <code>{name}</code>: {meaning}
                </li>
              ))}
            </ul>
          </>
        )}
      </Alert>
      <Findings title="Missing variables" items={missingVars} />
      <Findings title="Warnings" items={warnings} />
    </>
  );
}

function Findings({ title, items }: { title: string; items: string[] }): ReactElement | null {
  if (items.length === 0) return null;
  return (
    <section aria-label={title}>
      <h2 className={styles.title}>{title}</h2>
      <ul className={styles.list}>
        {items.map((item) => (
          <li key={item}>{item}</li>
        ))}
      </ul>
    </section>
  );
}
