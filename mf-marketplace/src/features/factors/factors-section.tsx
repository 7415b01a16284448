import type { AuthFactor, AuthUser } from '@belle-heure/contracts';
import { useShell } from '@belle-heure/remote-kit';
import { Button, Dialog } from '@belle-heure/ui';
import { useQueryClient } from '@tanstack/react-query';
import { ShieldCheck } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { SecuritySection } from '../security/security-section';
import { Enrolment } from './enrolment';
import { FactorList } from './factor-list';
import { verifiedFactors } from './factor-names';
import { RecoveryCodesDialog } from './recovery-codes-dialog';
import { RemoveFactorDialog } from './remove-factor-dialog';
import { useFactorStatus } from './use-factor-api';

type Task =
  { to: 'enrol' } | { to: 'remove'; factor: AuthFactor } | { to: 'make codes'; hasCodes: boolean };

export function FactorsSection({ user }: { user: AuthUser }): ReactElement {
  const { notify } = useShell();
  const queryClient = useQueryClient();
  const { data: status } = useFactorStatus();
  const [task, setTask] = useState<Task>();
  const factors = verifiedFactors(user.factors);
  const isOn = factors.length > 0;
  const hasCodes = status?.recoveryCodesLeft !== 0;
  const close = (): void => setTask(undefined);

  /** Everything is read again, since a first factor also signs the other devices out. */
  async function finish(message: string, next?: Task): Promise<void> {
    setTask(next);
    notify({ tone: 'success', message });
    await queryClient.invalidateQueries();
  }

  return (
    <>
      <SecuritySection
        icon={ShieldCheck}
        title="Vérification en deux étapes"
        description={
          isOn
            ? 'Activée\u00a0: un code vous est demandé à chaque connexion.'
            : 'Un code en plus du mot de passe, à chaque connexion. L’activer déconnecte vos autres appareils.'
        }
        action={
          <Button variant="secondary" onClick={() => setTask({ to: 'enrol' })}>
            {isOn ? 'Ajouter une méthode' : 'Activer'}
          </Button>
        }
      >
        {isOn && (
          <FactorList
            factors={factors}
            status={status}
            onRemove={(factor) => setTask({ to: 'remove', factor })}
            onRenewCodes={() => setTask({ to: 'make codes', hasCodes })}
          />
        )}
      </SecuritySection>
      {task?.to === 'enrol' && (
        <Dialog title="Ajouter une méthode" onClose={close}>
          <Enrolment
            onVerified={() =>
              void finish('Méthode ajoutée.', hasCodes ? undefined : { to: 'make codes', hasCodes })
            }
          />
        </Dialog>
      )}
      {task?.to === 'remove' && (
        <RemoveFactorDialog
          factor={task.factor}
          isLast={factors.length === 1}
          onRemoved={() => finish('Méthode retirée.')}
          onClose={close}
        />
      )}
      {task?.to === 'make codes' && (
        <RecoveryCodesDialog email={user.email} hasCodes={task.hasCodes} onClose={close} />
      )}
    </>
  );
}
