import type { AuthFactor } from '@belle-heure/contracts';
import { useShell } from '@belle-heure/remote-kit';
import { Button } from '@belle-heure/ui';
import { LifeBuoy } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { AppCodeForm } from './app-code-form';
import { CodeForm } from './code-form';
import { FACTOR_KINDS, nameOf, verifiedFactors } from './factor-names';
import styles from './factors.module.css';
import { keptChallengeId } from './sent-code';
import { SmsCodeForm } from './sms-code-form';

const RECOVERY = 'recovery';

/** Asks for one factor, and offers the others. */
export function Challenge({ factors: all }: { factors: AuthFactor[] }): ReactElement {
  const factors = verifiedFactors(all);
  const [chosenId, choose] = useState(
    () => (factors.find(({ id }) => keptChallengeId(id)) ?? factors[0])?.id,
  );
  const chosen = factors.find(({ id }) => id === chosenId);
  return (
    <>
      {chosen ? <FactorForm key={chosen.id} factor={chosen} /> : <RecoveryForm />}
      <section className={styles.others} aria-labelledby="other-factors">
        <h2 id="other-factors">Utiliser une autre méthode</h2>
        {factors
          .filter((factor) => factor !== chosen)
          .map((factor) => (
            <Button
              key={factor.id}
              variant="secondary"
              icon={FACTOR_KINDS[factor.factor_type].icon}
              onClick={() => choose(factor.id)}
            >
              {nameOf(factor)}
            </Button>
          ))}
        {chosen && (
          <Button variant="secondary" icon={LifeBuoy} onClick={() => choose(RECOVERY)}>
            Code de secours
          </Button>
        )}
      </section>
    </>
  );
}

function FactorForm({
  factor: { id, phone, friendly_name },
}: {
  factor: AuthFactor;
}): ReactElement {
  if (phone)
    return <SmsCodeForm factorId={id} recipient={`numéro qui se termine par ${phone.slice(-2)}`} />;
  return (
    <AppCodeForm factorId={id}>
      <p>
        Saisissez le code affiché par votre application d’authentification
        {friendly_name && ` (${friendly_name})`}.
      </p>
    </AppCodeForm>
  );
}

function RecoveryForm(): ReactElement {
  const { auth, notify } = useShell();
  async function spend(code: string): Promise<void> {
    await auth.openSession('POST /auth/v1/recovery-codes/verify', { body: { code } });
    notify({ tone: 'success', message: 'Code de secours accepté. Il ne pourra plus servir.' });
  }
  return (
    <CodeForm kind="recovery" onSubmit={spend}>
      <p>
        Saisissez l’un des codes que vous avez mis de côté. Si vous les avez perdus,{' '}
        <Link to="/legal">contactez-nous</Link>.
      </p>
    </CodeForm>
  );
}
