import {
  MAX_STAFF,
  type bookingProRoutes,
  type InputOf,
  type Page,
  type StaffFields,
  type StaffMember,
} from '@belle-heure/contracts';
import { ApiError, EventPublisher, wholeList, type Professional } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { DataSource, type EntityManager } from 'typeorm';
import { openAgenda } from '../agenda/open-agenda';
import { PlanningWriter } from '../agenda/planning-writer';
import { forgetCalendarsOf } from '../calendars/forget-calendars';
import { staffNotFound } from '../refusals';
import { Staff } from './staff.entity';

type NewStaff = InputOf<typeof bookingProRoutes.addStaff>['body'];

function toStaffMember({ id, name, hours, active }: Staff): StaffMember {
  return { id, name, hours, active };
}

function teamOf(manager: EntityManager, { providerId }: Professional): Promise<Staff[]> {
  return manager.find(Staff, { where: { providerId }, order: { position: 'ASC' } });
}

@Injectable()
export class StaffService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly writer: PlanningWriter,
    private readonly events: EventPublisher,
  ) {}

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
      const member = {
        id: randomUUID(),
        providerId,
        name,
        hours,
        active,
        position: team.length,
        version: 1,
      };
      await manager.insert(Staff, member);
      return member;
    });
  }

  update(pro: Professional, id: string, changes: Partial<StaffFields>): Promise<StaffMember> {
    return this.changeTeam(pro, async (manager, team) => {
      const member = team.find((colleague) => colleague.id === id);
      if (!member) throw staffNotFound();
      Object.assign(member, changes, { version: member.version + 1 });
      if (!team.some(({ active }) => active)) {
        const message = 'Au moins une personne doit rester active dans l’équipe.';
        throw new ApiError(422, 'last_staff_member', message);
      }
      if (!member.active) await forgetCalendarsOf(manager, id);
      return manager.save(member);
    });
  }

  order(pro: Professional, ids: string[]): Promise<Page<StaffMember>> {
    return this.writer.write(pro, async (manager) => {
      const team = await teamOf(manager, pro);
      if (ids.length !== team.length || team.some(({ id }) => !ids.includes(id))) {
        const message = 'L’équipe vient de changer. Vérifiez-la avant de recommencer.';
        throw new ApiError(409, 'team_changed', message);
      }
      await manager.query(
        'UPDATE booking.staff SET position = array_position($1, id) - 1 WHERE id = ANY ($1::uuid[])',
        [ids],
      );
      return wholeList((await teamOf(manager, pro)).map(toStaffMember));
    });
  }

  private changeTeam(
    pro: Professional,
    change: (manager: EntityManager, team: Staff[]) => Promise<Staff>,
  ): Promise<StaffMember> {
    return this.writer.write(pro, async (manager) => {
      const member = await change(manager, await teamOf(manager, pro));
      const { id, version, providerId, active } = member;
      const state = { providerId, active };
      await this.events.publish(manager, 'booking.staff.changed', { id, version, state });
      return toStaffMember(member);
    });
  }
}
