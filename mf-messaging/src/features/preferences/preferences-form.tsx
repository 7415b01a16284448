import type { NotificationSettings } from '@belle-heure/contracts';
import { useSession } from '@belle-heure/remote-kit';
import { Alert, Button, Card, Checkbox } from '@belle-heure/ui';
import { useState, type ReactElement, type SyntheticEvent } from 'react';
import { ESTABLISHMENT_GROUP, PERSONAL_GROUPS } from './preference-groups';
import styles from './preferences.module.css';
import { useSavePreferences, type Choices } from './queries';

export function PreferencesForm({ saved }: { saved: NotificationSettings }): ReactElement {
  const session = useSession();
  const save = useSavePreferences();
  const [choices, setChoices] = useState<Choices>({});
  const isOwner = session.status === 'signed-in' && session.user.providerRole === 'owner';
  const groups = isOwner ? [ESTABLISHMENT_GROUP, ...PERSONAL_GROUPS] : PERSONAL_GROUPS;

  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    save.mutate(choices);
  };
  return (
    <form className={styles.form} onSubmit={submit}>
      {groups.map(({ title, note, options }) => (
        <Card key={title}>
          <fieldset className={styles.group}>
            <legend>
              <h2>{title}</h2>
            </legend>
            {note && <p className={styles.note}>{note}</p>}
            {options
              .filter(({ name }) => !name.endsWith('Sms') || saved.smsAvailable)
              .map(({ name, label, hint }) => (
                <Checkbox
                  key={name}
                  label={label}
                  hint={hint}
                  checked={choices[name] ?? saved[name]}
                  onChange={({ target }) => setChoices({ ...choices, [name]: target.checked })}
                />
              ))}
          </fieldset>
        </Card>
      ))}
      {save.error && (
        <Alert tone="error">Vos préférences n’ont pas été enregistrées. {save.error.message}</Alert>
      )}
      <Button type="submit" className={styles.save} loading={save.isPending}>
        Enregistrer
      </Button>
    </form>
  );
}
