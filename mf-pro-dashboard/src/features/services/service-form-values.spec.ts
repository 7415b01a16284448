import type { OwnService } from '@belle-heure/contracts';
import { formValuesOf, serviceFormSchema, type ServiceFormValues } from './service-form-values';

const read = (typed: Partial<ServiceFormValues>) =>
  serviceFormSchema.safeParse({
    ...formValuesOf(),
    title: 'Coupe',
    description: 'Aux ciseaux.',
    priceCents: '28',
    ...typed,
  });

const errorsOf = (typed: Partial<ServiceFormValues>) =>
  Object.fromEntries(
    read(typed).error!.issues.map(({ path, message }) => [path.join('.'), message]),
  );

describe('the service form', () => {
  it.each(['28,50', '28.5', ' 28,50 € '])('reads « %s » as one price', (priceCents) => {
    expect(read({ priceCents }).data?.priceCents).toBe(2850);
  });

  it.each([
    ['', 30],
    ['45', 45],
    ['1 h 30', 90],
  ])('reads the duration « %s » as %i minutes', (durationMinutes, minutes) => {
    expect(read({ durationMinutes }).data?.durationMinutes).toBe(minutes);
  });

  it('reports every wrong field at once', () => {
    const dynamicPricing = { enabled: true, discountPercentage: '91', minHoursBefore: 'demain' };

    expect(
      errorsOf({ title: ' ', priceCents: '-5', durationMinutes: 'longtemps', dynamicPricing }),
    ).toEqual({
      title: 'Veuillez saisir un titre.',
      priceCents: 'Le prix doit être un nombre positif',
      durationMinutes: 'Saisissez une durée comme 45 min ou 1 h 30.',
      'dynamicPricing.discountPercentage': 'La réduction doit être comprise entre 1 et 90 %.',
      'dynamicPricing.minHoursBefore': 'Le délai doit être compris entre 1 et 72 heures.',
    });
  });

  it('is not held up by the hidden fields of a discount that is turned off', () => {
    const dynamicPricing = { enabled: false, discountPercentage: '', minHoursBefore: '900' };

    expect(read({ dynamicPricing }).data?.dynamicPricing.enabled).toBe(false);
  });

  it('drops the sub-types of a category that is no longer chosen', () => {
    const subTypes = ['femme', 'massage'];

    expect(read({ category: 'institut', subTypes }).data?.subTypes).toEqual(['massage']);
    expect(read({ category: '', subTypes }).data).toMatchObject({ category: null, subTypes: [] });
  });

  it('wants work after a waiting time, unless that is turned off', () => {
    const waiting = { enabled: true, afterMinutes: '30', minutes: '45 min' };

    expect(errorsOf({ durationMinutes: '1h15', waiting })).toEqual({
      'waiting.minutes': expect.stringContaining('doit tenir dans la durée'),
    });
    expect(Object.keys(errorsOf({ waiting: { ...waiting, minutes: '' } }))).toEqual([
      'waiting.minutes',
    ]);
    expect(read({ waiting: { ...waiting, enabled: false } }).data?.waiting).toBeNull();
  });

  it('takes a service of the home category to be at the client’s, until told otherwise', () => {
    const typed = { category: 'domicile', location: 'Atelier' } as const;

    expect(read(typed).data).toMatchObject({ atHome: true, location: null });
    expect(read({ ...typed, atHome: false }).data).toMatchObject({
      atHome: false,
      location: 'Atelier',
    });
  });

  it('gives back a service that is saved untouched', () => {
    const fields = read({
      priceCents: '1 234,05',
      durationMinutes: '2h05',
      location: 'Ici',
      cleanUpMinutes: '10',
      waiting: { enabled: true, afterMinutes: '20', minutes: '1 h' },
    }).data;

    expect(serviceFormSchema.parse(formValuesOf(fields as OwnService))).toEqual(fields);
  });
});
