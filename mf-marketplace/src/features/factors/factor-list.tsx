import type { AuthFactor } from '@belle-heure/contracts';
import { plural } from '@belle-heure/locale';
import { Alert, Button } from '@belle-heure/ui';
import { LifeBuoy, type LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { FACTOR_KINDS, kindOf, nameOf } from './factor-names';
import styles from './factors.module.css';
import type { FactorStatus } from './use-factor-api';

interface FactorListProps {
  factors: AuthFactor[];
  /** Undefined while it loads, or if it could not. */
  status: FactorStatus | undefined;
  onRemove: (factor: AuthFactor) => void;
  onRenewCodes: () => void;
}

export function FactorList({
  factors,
  status,
  onRemove,
  onRenewCodes,
}: FactorListProps): ReactElement {
  const isKept = status?.required === true && factors.length === 1;
  const left = status?.recoveryCodesLeft;
  return (
    <>
      <ul className={styles.rows}>
        {factors.map((factor) => (
          <Row
            key={factor.id}
            icon={FACTOR_KINDS[factor.factor_type].icon}
            name={nameOf(factor)}
            detail={
              isKept
                ? 'Obligatoire pour un compte d’administration'
                : factor.friendly_name && kindOf(factor)
            }
          >
            {!isKept && (
              <Button
                variant="ghost"
                aria-label={`Retirer ${nameOf(factor)}`}
                onClick={() => onRemove(factor)}
              >
                Retirer
              </Button>
            )}
          </Row>
        ))}
        <Row
          icon={LifeBuoy}
          name="Codes de secours"
          detail={left ? `Il vous reste ${plural(left, 'code')}` : ''}
        >
          <Button variant="ghost" onClick={onRenewCodes}>
            {left === 0 ? 'Générer' : 'Renouveler'}
          </Button>
        </Row>
      </ul>
      {left === 0 && (
        <Alert tone="warning">
          Vous n’avez aucun code de secours. Générez-en pour garder l’accès à votre compte si vous
          perdez votre téléphone.
        </Alert>
      )}
    </>
  );
}

interface RowProps {
  icon: LucideIcon;
  name: string;
  detail: string;
  children: ReactNode;
}

function Row({ icon: Icon, name, detail, children }: RowProps): ReactElement {
  return (
    <li>
      <Icon size={20} aria-hidden />
      <div>
        <strong>{name}</strong>
        {detail && <p className={styles.muted}>{detail}</p>}
      </div>
      {children}
    </li>
  );
}
