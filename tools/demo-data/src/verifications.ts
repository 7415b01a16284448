import { adminProfessionalRoutes } from '@belle-heure/contracts';
import type { Caller } from './caller';
import { inParallel } from './in-parallel';
import type { DemoSalon } from './salons';

/** Every other salon, so that the console still has some to verify. */
export async function verifySalons(admin: Caller, salons: DemoSalon[]): Promise<void> {
  await inParallel(
    salons.filter((_, index) => index % 2 === 1),
    ({ owner }) =>
      admin.call(adminProfessionalRoutes.verifyProfessional, {
        params: { id: owner.session?.user.app_metadata.provider_id ?? '' },
        body: {},
      }),
  );
}
