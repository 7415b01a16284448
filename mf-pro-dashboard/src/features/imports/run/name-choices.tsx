import type { ImportChoices, ImportQuestions } from '@belle-heure/contracts';
import { plural } from '@belle-heure/locale';
import { SelectField } from '@belle-heure/ui';
import type { ReactNode } from 'react';
import styles from '../imports.module.css';

interface ChoicesProps {
  questions: ImportQuestions;
  choices: ImportChoices;
  onChange: (changes: Partial<ImportChoices>) => void;
}

export function StaffChoices({ questions, choices, onChange }: ChoicesProps): ReactNode {
  const { staff, team, unassigned } = questions;
  const asksForTheRest = unassigned > 0 && (team.length > 1 || staff.length > 0);
  if (staff.length === 0 && !asksForTheRest) return null;
  const members = team.map(({ id, name, active }) => (
    <option key={id} value={id}>
      {active ? name : `${name} (ne prend plus de rendez-vous)`}
    </option>
  ));
  return (
    <fieldset className={styles.group}>
      <legend>Qui est qui dans votre équipe ?</legend>
      <p className={styles.muted}>
        Si l’un de ces noms est le vôtre, choisissez votre profil. Une personne ajoutée peut être
        réservée aux horaires de l’établissement.
      </p>
      <div className={styles.fields}>
        {staff.map(({ name, rows }, index) => (
          <SelectField
            key={name}
            label={name}
            hint={plural(rows, 'ligne')}
            value={choices.staff[index]?.choice}
            onChange={({ target }) =>
              onChange({ staff: choices.staff.with(index, { name, choice: target.value }) })
            }
          >
            <option value="new">Ajouter à l’équipe</option>
            <option value="former">Ajouter comme ancien membre</option>
            {members}
          </SelectField>
        ))}
        {asksForTheRest && (
          <SelectField
            label="Sans collaborateur"
            hint={plural(unassigned, 'ligne')}
            value={choices.unassignedTo ?? ''}
            onChange={({ target }) => onChange({ unassignedTo: target.value || null })}
          >
            <option value="">La première personne libre</option>
            {members}
          </SelectField>
        )}
      </div>
    </fieldset>
  );
}

export function ServiceChoices({ questions, choices, onChange }: ChoicesProps): ReactNode {
  const { services, menu } = questions;
  if (services.length === 0) return null;
  function choose(title: string, serviceId: string): void {
    const others = choices.services.filter((one) => one.title !== title);
    onChange({ services: serviceId ? [...others, { title, serviceId }] : others });
  }
  return (
    <fieldset className={styles.group}>
      <legend>Prestations absentes de votre carte</legend>
      <p className={styles.muted}>
        Leurs rendez-vous gardent l’intitulé, la durée et le prix du fichier, ou à défaut
        30&nbsp;minutes et 0&nbsp;€.{' '}
        {menu.length > 0
          ? 'Vous pouvez aussi les rattacher à une prestation de votre carte.'
          : 'Pour les rattacher à votre carte, importez d’abord vos prestations.'}
      </p>
      {menu.length === 0 ? (
        <p className={styles.text}>{services.map(({ title }) => title).join(' · ')}</p>
      ) : (
        <div className={styles.fields}>
          {services.map(({ title, rows }) => (
            <SelectField
              key={title}
              label={title}
              hint={plural(rows, 'ligne')}
              value={choices.services.find((one) => one.title === title)?.serviceId ?? ''}
              onChange={({ target }) => choose(title, target.value)}
            >
              <option value="">Garder cet intitulé</option>
              {menu.map((service) => (
                <option key={service.id} value={service.id}>
                  {service.title}
                </option>
              ))}
            </SelectField>
          ))}
        </div>
      )}
    </fieldset>
  );
}
