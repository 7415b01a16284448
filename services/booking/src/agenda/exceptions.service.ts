import type { ExceptionFields, HoursException, Planning } from '@belle-heure/contracts';
import { addDays, DEFAULT_TIME_ZONE, holidaysBetween, wallTimeIn } from '@belle-heure/locale';
import { ApiError, Clock, invalidFields, type Professional } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { DataSource, type EntityManager } from 'typeorm';
import { staffNotFound } from '../refusals';
import { Staff } from '../staff/staff.entity';
import { findExceptions } from './calendar';
import { HoursExceptionRow } from './hours-exception.entity';
import { PlanningWriter } from './planning-writer';
import { findSalons } from './salon';

export const MAX_COMING_EXCEPTIONS = 1000;
const END_OF_TIME = '9999-12-31';

function exceptionNotFound(): ApiError {
  return new ApiError(404, 'exception_not_found', 'Cette période n’est plus au planning.');
}

/** Closures win, so such an opening would be saved and open nothing. */
function isInsideClosure(opening: HoursException, others: HoursException[]): boolean {
  return others.some(
    ({ kind, hours, staffId, from, to }) =>
      kind === 'closed' &&
      hours.length === 0 &&
      (staffId === null || staffId === opening.staffId) &&
      from <= opening.from &&
      opening.to <= to,
  );
}

@Injectable()
export class ExceptionsService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly writer: PlanningWriter,
    private readonly clock: Clock,
  ) {}

  list({ providerId }: Professional): Promise<Planning> {
    return this.planningOf(this.dataSource.manager, providerId);
  }

  add(pro: Professional, fields: ExceptionFields): Promise<HoursException> {
    return this.writer.write(pro, (manager) =>
      this.save(manager, pro, { ...fields, id: randomUUID() }),
    );
  }

  replace(pro: Professional, id: string, fields: ExceptionFields): Promise<HoursException> {
    return this.writer.write(pro, async (manager) => {
      const own = await manager.existsBy(HoursExceptionRow, { id, providerId: pro.providerId });
      if (!own) throw exceptionNotFound();
      return this.save(manager, pro, { ...fields, id });
    });
  }

  delete(pro: Professional, id: string): Promise<void> {
    return this.writer.write(pro, async (manager) => {
      const { affected } = await manager.delete(HoursExceptionRow, {
        id,
        providerId: pro.providerId,
      });
      if (!affected) throw exceptionNotFound();
    });
  }

  private async save(
    manager: EntityManager,
    { providerId }: Professional,
    exception: HoursException,
  ): Promise<HoursException> {
    const { id, kind, staffId, to } = exception;
    if (staffId && !(await manager.existsBy(Staff, { id: staffId, providerId }))) {
      throw staffNotFound();
    }
    const { today, exceptions } = await this.planningOf(manager, providerId);
    const others = exceptions.filter((other) => other.id !== id);
    if (to < today) throw invalidFields({ to: ['Cette période est déjà passée.'] });
    if (kind === 'open' && isInsideClosure(exception, others)) {
      const message = 'Une fermeture ou une absence couvre ces dates. Modifiez-la d’abord.';
      throw invalidFields({ from: [message] });
    }
    if (others.length >= MAX_COMING_EXCEPTIONS) {
      const message = `Le planning peut compter ${MAX_COMING_EXCEPTIONS} périodes à venir au maximum.`;
      throw new ApiError(422, 'too_many_exceptions', message);
    }
    await manager.upsert(HoursExceptionRow, { ...exception, providerId }, ['id']);
    return exception;
  }

  /** Just after a sign-up the address may not be known yet, and Paris stands in for it. */
  private async planningOf(manager: EntityManager, providerId: string): Promise<Planning> {
    const [salon] = await findSalons(manager, [providerId]);
    const today = wallTimeIn(this.clock.now(), salon?.timeZone ?? DEFAULT_TIME_ZONE).date;
    return {
      today,
      exceptions: await findExceptions(manager, providerId, { from: today, to: END_OF_TIME }),
      holidays: holidaysBetween(today, addDays(today, 364), salon?.address.postcode ?? '75001'),
    };
  }
}
