import {
  IMPORT_REJECTION_DAYS,
  MAX_STAFF,
  type ImportChoices,
  type ImportQuestions,
} from '@belle-heure/contracts';
import { ApiError, type EventPublisher, type Professional } from '@belle-heure/service-kit';
import { randomUUID } from 'node:crypto';
import { HOUR_MS } from '../availability/ranges';
import type { LockedFile } from '../clients/client-file';
import { serviceNotFound, staffNotFound } from '../refusals';
import { Staff } from '../staff/staff.entity';
import type { Run, RunSettings } from './import-run.entity';
import { Mark } from './import.entities';
import { questionsOf } from './questions';
import { foldName } from './survey';

interface Start extends LockedFile {
  run: Run;
  events: EventPublisher;
}

async function hire(
  start: Start,
  name: string,
  active: boolean,
  position: number,
): Promise<string> {
  const { manager, run, events } = start;
  if (position >= MAX_STAFF) {
    const message = `Une équipe peut compter ${MAX_STAFF} personnes au maximum. Attribuez des noms du fichier à celles qui en font déjà partie.`;
    throw new ApiError(422, 'too_many_staff', message);
  }
  const [id, { providerId }] = [randomUUID(), run];
  await manager.insert(Staff, { id, providerId, name, hours: null, active, position, version: 1 });
  await manager.insert(Mark, {
    key: id,
    importId: run.id,
    thing: 'staff',
    targetId: id,
    facts: {},
  });
  const event = { id, version: 1, state: { providerId, active } };
  await events.publish(manager, 'booking.staff.changed', event);
  run.counts.newStaff++;
  return id;
}

async function settleStaff(
  start: Start,
  { staff, team }: ImportQuestions,
  choices: ImportChoices,
): Promise<RunSettings['staff']> {
  const isMember = (id: string): boolean => team.some((member) => member.id === id);
  if (choices.unassignedTo && !isMember(choices.unassignedTo)) throw staffNotFound();
  const chosen = new Map(choices.staff.map(({ name, choice }) => [foldName(name), choice]));
  const ids: RunSettings['staff'] = [];
  for (const { name, suggested } of staff) {
    const key = foldName(name);
    const choice = chosen.get(key) ?? suggested;
    if (choice !== 'new' && choice !== 'former') {
      if (!isMember(choice)) throw staffNotFound();
      ids.push([key, choice]);
      continue;
    }
    // Another import may have added them since the question was asked.
    const namesake = team.find((member) => foldName(member.name) === key);
    const position = team.length + start.run.counts.newStaff;
    ids.push([key, namesake?.id ?? (await hire(start, name, choice === 'new', position))]);
  }
  return ids;
}

/** Adds the staff members that the file needs, and queues the run. */
export async function startRun(
  start: Start,
  pro: Professional,
  choices: ImportChoices,
): Promise<void> {
  const { manager, run, now } = start;
  const questions = await questionsOf(manager, run);
  const onMenu = new Set(questions.menu.map(({ id }) => id));
  if (choices.services.some(({ serviceId }) => !onMenu.has(serviceId))) throw serviceNotFound();
  run.settings = {
    authorStaffId: pro.staffId,
    reminders: choices.reminders && run.kind === 'appointments',
    publish: choices.publish,
    staff: await settleStaff(start, questions, choices),
    services: choices.services.map(({ title, serviceId }) => [foldName(title), serviceId]),
    unassignedTo: choices.unassignedTo,
    announcedServices: [],
  };
  const purgeAt = new Date(now.getTime() + IMPORT_REJECTION_DAYS * 24 * HOUR_MS);
  const started = { status: 'running', survey: null, startedAt: now, queuedAt: now, purgeAt };
  await manager.save(Object.assign(run, started));
}
