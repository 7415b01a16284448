import type { SessionUser } from '@belle-heure/contracts';
import { useState, type ReactElement } from 'react';
import { Navigate, useNavigate } from 'react-router-dom';
import { proStepAddress, type AuthPlace, type ProStep } from '../auth/auth-address';
import { ReferralNotice } from '../auth/referral-notice';
import { DetailsForm } from './details-form';
import { useDraft } from './draft';
import { firstOpenStep } from './step-rules';
import { SubscriptionForm } from './subscription-form';
import { UnpaidOnly } from './unpaid-only';

interface ProSignUpProps {
  place: AuthPlace;
  step: ProStep;
  /** A client who becomes a professional, or an owner who has yet to pay. */
  user: SessionUser | undefined;
}

export default function ProSignUp(props: ProSignUpProps): ReactElement {
  // Someone who becomes an owner here is on their way to pay, and their form must hold still.
  const [cameAsOwner] = useState(Boolean(props.user?.providerId));
  const steps = <Steps {...props} />;
  return cameAsOwner ? <UnpaidOnly {...props.place}>{steps}</UnpaidOnly> : steps;
}

function Steps({ place, step, user }: ProSignUpProps): ReactElement {
  const navigate = useNavigate();
  const registered = Boolean(user?.providerId);
  const [draft, onChange] = useDraft(place.referral, registered);
  // The code that they came with is looked up, not each one that they type.
  const [referral] = useState(draft.referralCode.trim());

  const furthest = registered ? 5 : firstOpenStep(draft);
  if (step > furthest) return <Navigate to={proStepAddress(place, furthest)} replace />;
  return (
    <>
      {referral && referral === draft.referralCode.trim() && <ReferralNotice code={referral} />}
      {step === 5 ? (
        <SubscriptionForm {...{ draft, onChange, user }} />
      ) : (
        <DetailsForm
          key={step}
          {...{ draft, onChange, step }}
          onDone={() => void navigate(proStepAddress(place, step + 1))}
        />
      )}
    </>
  );
}
