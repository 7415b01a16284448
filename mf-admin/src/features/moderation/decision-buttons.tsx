import type { ReportDecision } from '@belle-heure/contracts';
import type { ReactElement } from 'react';
import { ActionButton, type ActionProps } from '../actions/action-button';

const LOGGED = 'et conservé dans le journal\u00a0: n’y nommez personne.';

interface DecisionButtonsProps extends Pick<
  ActionProps,
  'label' | 'success' | 'onDone' | 'children'
> {
  decide: (decision: ReportDecision) => Promise<unknown>;
}

/** The label, the toast and the children are those of upholding. */
export function DecisionButtons({ decide, ...uphold }: DecisionButtonsProps): ReactElement {
  return (
    <>
      <ActionButton
        label="Classer sans suite"
        title="Classer sans suite"
        requiredReason={{ hint: `Envoyé à la personne qui a fait le signalement, ${LOGGED}` }}
        success="Le signalement est classé sans suite."
        run={(reason) => decide({ outcome: 'dismissed', reason })}
        onDone={uphold.onDone}
      >
        <p>Rien ne change sur le site, et la personne signalée n’est pas prévenue.</p>
      </ActionButton>
      <ActionButton
        {...uphold}
        danger
        title={uphold.label}
        requiredReason={{ hint: `Envoyé à l’auteur, ${LOGGED}` }}
        run={(reason) => decide({ outcome: 'upheld', reason })}
      />
    </>
  );
}
