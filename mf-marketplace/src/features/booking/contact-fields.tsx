import { Loading, Skeleton, TextField } from '@belle-heure/ui';
import type { ChangeEvent, ReactElement } from 'react';
import styles from './confirmation-dialog.module.css';
import type { Contact, Draft, DraftErrors } from './draft';
import type { useContact } from './use-contact';

interface ContactFieldsProps extends Pick<ReturnType<typeof useContact>, 'status' | 'contact'> {
  fields?: DraftErrors;
  draft: Draft;
  onDraft: (draft: Draft) => void;
}

/** Whose name and phone a request is made in. They are asked for if unknown, or refused. */
export function ContactFields(props: ContactFieldsProps): ReactElement | null {
  const { status, contact, fields = {}, draft, onDraft } = props;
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
