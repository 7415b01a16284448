import type { AdminProfessional } from '@belle-heure/contracts';
import { Dialog } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { AccountActions } from '../accounts/account-actions';
import { AccountFacts, nameOf } from '../accounts/account-facts';
import styles from '../accounts/accounts.module.css';
import { SuspensionNotice } from '../accounts/suspension-notice';
import type { DetailProps } from '../list/list-shape';
import { EstablishmentFacts, SignUpFacts } from './professional-facts';
import { VerificationButton } from './verification-button';

export function ProfessionalDetail({
  item,
  onClose,
}: DetailProps<AdminProfessional>): ReactElement {
  const { name, owner, signUp } = item;
  const actions = (
    <>
      <VerificationButton item={item} />
      <AccountActions account={owner} onDeleted={onClose} />
    </>
  );
  return (
    <Dialog title={name} onClose={onClose} footer={actions}>
      <div className={styles.stack}>
        <SuspensionNotice account={owner} />
        <EstablishmentFacts item={item} />
        <section>
          <h3 className={styles.heading}>Titulaire&nbsp;: {nameOf(owner)}</h3>
          <AccountFacts account={owner} />
        </section>
        <section>
          <h3 className={styles.heading}>Déclaré à l’inscription</h3>
          <SignUpFacts signUp={signUp} />
        </section>
      </div>
    </Dialog>
  );
}
