import type { BillingNotice } from '@belle-heure/contracts';
import { randomUUID } from 'node:crypto';
import { PostOffice } from '../../test/post-office';

const office = new PostOffice();

type Details<Notice> = Notice extends unknown ? Omit<Notice, 'id' | 'providerId'> : never;

// Already the next day in Paris.
const [SOON, LATER] = ['2027-03-31T22:30:00Z', '2028-03-01T09:00:00Z'];

const CASES: [Details<BillingNotice>, subject: string, says: RegExp, tab?: string][] = [
  [
    { kind: 'subscribed', plan: 'monthly', freeUntil: SOON, commitmentEndsAt: LATER },
    'Votre abonnement est actif',
    /34,90 € TTC par mois.*1er avril 2027.*1er mars 2028/,
  ],
  [
    { kind: 'payment-failed', amountDueCents: 34_900, graceEndsAt: SOON },
    'Le paiement de votre abonnement a échoué',
    /en ligne jusqu’au 1er avril 2027.*349 €/,
  ],
  [{ kind: 'lapsed' }, 'Votre établissement n’est plus en ligne', /Vous gardez votre agenda/],
  [{ kind: 'recovered' }, 'Votre abonnement est de nouveau à jour', /est en ligne/],
  [
    { kind: 'cancellation-scheduled', cancelAt: LATER },
    'Votre résiliation est enregistrée',
    /1er mars 2028/,
  ],
  [{ kind: 'ended' }, 'Votre abonnement a pris fin', /Me réabonner/],
  [
    { kind: 'placement-started', scope: 'city', startsAt: SOON, endsAt: LATER },
    'Votre mise en avant est confirmée',
    /Mise en avant locale.*du 1er avril 2027 au 1er mars 2028/,
    'mise-en-avant',
  ],
  [
    { kind: 'placement-refunded', scope: 'home', amountCents: 9900 },
    'Votre mise en avant est remboursée',
    /99 €/,
    'mise-en-avant',
  ],
  [
    { kind: 'referral-rewarded', freeUntil: SOON },
    'Votre parrainage vous offre un mois',
    /1er avril 2027/,
    'parrainage',
  ],
];

it('mails each of billing’s notices to the owner once, with a link to its tab', async () => {
  const { providerId, email } = await office.salon();
  for (const [details] of CASES) {
    const notice = { id: randomUUID(), providerId, ...details };
    await office.messaging.receive('billing.notice.issued', notice);
    await office.messaging.receive('billing.notice.issued', notice);
  }
  await office.settled();

  const mails = office.mailbox.mails(email);
  expect(mails).toHaveLength(CASES.length);
  for (const [, subject, says, tab = 'subscription'] of CASES) {
    const text = mails.find((mail) => mail.subject === subject)?.text.replace(/\s+/g, ' ');
    expect(text).toMatch(says);
    expect(text).toContain(`http://site.test/pro/dashboard?tab=${tab}`);
  }
});
