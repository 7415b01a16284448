import type {
  bookingProRoutes,
  InputOf,
  Page,
  StaffFields,
  StaffMember,
} from '@belle-heure/contracts';
import { ApiError, wholeList, type Professional } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { DataSource, type EntityManager } from 'typeorm';
import { withAgendaLock } from '../agenda/agenda-lock';
import { openAgenda } from '../agenda/open-agenda';
import { staffNotFound } from '../refusals';
import { Staff } from './staff.entity';

export const MAX_STAFF = 100;

type NewStaff = InputOf<typeof bookingProRoutes.addStaff>['body'];

function toStaffMember({ id, name, hours, active }: Staff): StaffMember {
  return { id, name, hours, active };
}

function teamOf(manager: EntityManager, { providerId }: Professional): Promise<Staff[]> {
  return manager.find(Staff, { where: { providerId }, order: { position: 'ASC' } });
}

@Injectable()
export class StaffService {
  constructor(private readonly dataSource: DataSource) {}

  async list(pro: Professional): Promise<Page<StaffMember>> {
    const { manager } = this.dataSource;
    await openAgenda(manager, pro);
    return wholeList((await teamOf(manager, pro)).map(toStaffMember));
  }

  add(pro: Professional, { name, hours = null, active = true }: NewStaff): Promise<StaffMember> {
    return this.changeTeam(pro, async (manager, team) => {
      if (team.length >= MAX_STAFF) {
        const message = `Une équipe peut compter ${MAX_STAFF} personnes au maximum.`;
        throw new ApiError(422, 'too_many_staff', message);
      }
      const { providerId } = pro;
      const member = { id: randomUUID(), providerId, name, hours, active, position: team.length };
      await manager.insert(Staff, member);
      return member;
    });
  }

  update(pro: Professional, id: string, changes: Partial<StaffFields>): Promise<StaffMember> {
    return this.changeTeam(pro, async (manager, team) => {
      const member = team.find((colleague) => colleague.id === id);
      if (!member) throw staffNotFound();
      Object.assign(member, changes);
      if (!team.some(({ active }) => active)) {
        const message = 'Au moins une personne doit rester active dans l’équipe.';
        throw new ApiError(422, 'last_staff_member', message);
      }
      return manager.save(member);
    });
  }

  private async changeTeam(
    pro: Professional,
    change: (manager: EntityManager, team: Staff[]) => Promise<Staff>,
  ): Promise<StaffMember> {
    await openAgenda(this.dataSource.manager, pro);
    return withAgendaLock(this.dataSource, pro.providerId, async (manager) =>
      toStaffMember(await change(manager, await teamOf(manager, pro))),
    );
  }
}
