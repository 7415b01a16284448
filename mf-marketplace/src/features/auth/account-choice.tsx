import { Illustration, CAMEOS } from '@belle-heure/ui';
import { ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import styles from './account-choice.module.css';
import { authAddress, type AuthPlace } from './auth-address';

const CHOICES = [
  {
    kind: 'client',
    title: 'Client',
    text: 'Je réserve mes rendez-vous beauté.',
    picture: CAMEOS.curlyHair,
  },
  {
    kind: 'professional',
    title: 'Professionnel',
    text: 'Je propose mes prestations.',
    picture: CAMEOS.scissors,
  },
] as const;

export function AccountChoice({ next, referral }: AuthPlace): ReactElement {
  return (
    <ul className={styles.choices}>
      {CHOICES.map(({ kind, title, text, picture }) => (
        <li key={kind}>
          <Link to={authAddress({ signUpAs: kind, next, referral })}>
            <Illustration src={picture} eager />
            <span>
              <strong>{title}</strong> {text}
            </span>
            <ChevronRight size={20} aria-hidden />
          </Link>
        </li>
      ))}
    </ul>
  );
}
