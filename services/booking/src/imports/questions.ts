import {
  MAX_SERVICE_QUESTIONS,
  type ImportQuestions,
  type StaffChoice,
} from '@belle-heure/contracts';
import { In, type EntityManager } from 'typeorm';
import { loadSalon, type SalonStaff } from '../agenda/salon';
import { Run } from './import-run.entity';
import { importNotFound } from './import-views';
import { loadMenu } from './menu';
import { foldName, type Mention } from './survey';

const wordsOf = (name: string): string[] => foldName(name).split(' ');
const within = (some: string[], all: string[]): boolean => some.every((word) => all.includes(word));

/** `Camille` and `Camille Roux` are one person, unless the team or the file has another Camille. */
function suggestStaff(
  { name, current }: Mention,
  named: Mention[],
  team: Pick<SalonStaff, 'id' | 'name' | 'active'>[],
): StaffChoice {
  const words = wordsOf(name);
  const same = team.filter((member) => foldName(member.name) === foldName(name));
  const exact = same.find(({ active }) => active) ?? same[0];
  if (exact) return exact.id;
  const alike = (a: string[], b: string[]): boolean => within(a, b) || within(b, a);
  const [near, other] = team.filter((member) => alike(wordsOf(member.name), words));
  const rivals = near ? named.filter((one) => alike(wordsOf(one.name), wordsOf(near.name))) : [];
  if (near && !other && rivals.length === 1) return near.id;
  return current ? 'new' : 'former';
}

/** By folded name, whom earlier imports took it for. The latest wins. */
async function findEarlierChoices(
  manager: EntityManager,
  providerId: string,
): Promise<Map<string, string>> {
  const runs = await manager.find(Run, {
    select: { id: true, settings: true, startedAt: true },
    where: { providerId, status: In(['running', 'done', 'failed']) },
    order: { startedAt: 'DESC' },
    take: 200,
  });
  return new Map(runs.toReversed().flatMap(({ settings }) => settings?.staff ?? []));
}

export async function questionsOf(manager: EntityManager, run: Run): Promise<ImportQuestions> {
  if (!run.survey) throw importNotFound();
  const { staff, services, ...counts } = run.survey;
  const { staff: team } = await loadSalon(manager, run.providerId);
  const earlier = await findEarlierChoices(manager, run.providerId);
  const menu = services.length > 0 ? await loadMenu(manager, run.providerId) : [];
  const titles = new Set(menu.map(({ title }) => foldName(title)));
  return {
    ...counts,
    staff: staff.map((one) => ({
      name: one.name,
      rows: one.rows,
      suggested:
        team.find(({ id }) => id === earlier.get(foldName(one.name)))?.id ??
        suggestStaff(one, staff, team),
    })),
    services: services
      .filter(({ name }) => !titles.has(foldName(name)))
      .slice(0, MAX_SERVICE_QUESTIONS)
      .map(({ name, rows }) => ({ title: name, rows })),
    team: team.map(({ id, name, active }) => ({ id, name, active })),
    menu: menu
      .map(({ id, title }) => ({ id, title }))
      .sort((a, b) => a.title.localeCompare(b.title, 'fr')),
  };
}
