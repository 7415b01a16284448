import { Loading, Skeleton, TextField } from '@belle-heure/ui';
import type { ChangeEvent, ReactElement } from 'react';
import styles from '../booking/confirmation-dialog.module.css';
import type { Contact, Draft } from '../booking/draft';
import type { Joining } from './use-join';

interface JoinContactProps extends Pick<Joining, 'status' | 'contact' | 'fields'> {
  draft: Draft;
  onDraft: (draft: Draft) => void;
}

export function JoinContact(props: JoinContactProps): ReactElement | null {
  const { status, contact, fields, draft, onDraft } = props;
  if (status === 'anonymous') return null;
  if (status === 'loading') {
    return (
      <Loading>
        <Skeleton shape="line" />
      </Loading>
    );
  }
  if (status === 'known' && !(fields.firstName ?? fields.lastName ?? fields.phone)) {
    return (
      <p>
        Au nom de{' '}
        <strong>
          {contact.firstName} {contact.lastName}
        </strong>{' '}
        · <span className={styles.number}>{contact.phone}</span>
      </p>
    );
  }
  const bind = (name: keyof Contact) => ({
    name,
    value: contact[name],
    error: fields[name],
    required: true,
    onChange: ({ target }: ChangeEvent<HTMLInputElement>) =>
      onDraft({ ...draft, [name]: target.value }),
  });
  return (
    <div className={styles.contact}>
      <TextField {...bind('firstName')} label="Prénom" autoComplete="given-name" />
      <TextField {...bind('lastName')} label="Nom" autoComplete="family-name" />
      <TextField
        {...bind('phone')}
        label="Téléphone"
        type="tel"
        autoComplete="tel"
        hint="Pour que l’établissement puisse vous joindre."
        className={styles.phone}
      />
    </div>
  );
}
