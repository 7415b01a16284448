import {
  CATEGORIES,
  DEFAULT_DURATION_MINUTES,
  DEFAULT_DYNAMIC_PRICING,
  MAX_CLEAN_UP_MINUTES,
  MAX_PRICE_CENTS,
  MIN_STAGE_MINUTES,
  waitingFits,
  type CategorySlug,
  type ImportedService,
  type ServiceStatus,
} from '@belle-heure/contracts';
import { foldText } from '@belle-heure/locale';
import { splitCsvList } from '@belle-heure/service-kit';
import type { Choices } from '../values/choices';
import { requireName } from './person';
import { cutTo, oneLine, Rejection, type RowReader } from './row-reader';
import {
  readCents,
  readChoice,
  readCount,
  readMinutes,
  readReference,
  readYesNo,
} from './typed-cells';

export const MAX_TITLE_LENGTH = 120;
const MAX_STAFF = 100;

const CATEGORY_WORDS: Choices<CategorySlug> = [
  ['domicile', /domicile/],
  ['barbier', /barb|rasage|beard/],
  [
    'institut',
    /institut|beaut|esthetique|ongle|nail|epilation|massage|visage|maquillage|cils|\bspa\b/,
  ],
  ['coiffure', /coiff|coupe|colo|couleur|cheveu|brushing|meche|balayage|hair/],
];

const STATUS_WORDS: Choices<ServiceStatus> = [
  ['draft', /^(brouillon|draft|inacti(f|ve)|masquee?|hors ligne|disabled)$/],
  ['published', /^(publiee?|published|acti(f|ve)|en ligne|visible|enabled)$/],
  ['archived', /^archive[ed]?$/],
];

function readSubTypes(row: RowReader, category: CategorySlug | null): string[] {
  const [cell] = row.stated('subTypes');
  if (!cell) return [];
  const wanted = new Set(cell.split(/[|,;\n]/).map(foldText));
  const kept = category ? CATEGORIES[category].subTypes.filter((known) => wanted.has(known)) : [];
  if (kept.length < wanted.size)
    row.warn('subTypes', cell, 'seules celles de la catégorie sont gardées.');
  return kept;
}

function readStaffNames(row: RowReader): string[] | null {
  const [cell] = row.stated('staff');
  if (!cell || /^(tou(s|tes)|toute l equipe|all)$/.test(foldText(cell))) return null;
  const listed = cell.includes('|') || row.all('reference').length > 0;
  const names = listed ? splitCsvList(cell) : cell.split(/[,;/\n]| et /);
  const kept = names.map((name) => cutTo(80, oneLine(name).trim())).filter(Boolean);
  return kept.length > 0 ? [...new Set(kept)].slice(0, MAX_STAFF) : null;
}

function readWaiting(row: RowReader, durationMinutes: number): ImportedService['waiting'] {
  const minutes = readMinutes(row, 'waiting', [0, 720]);
  if (!minutes) return null;
  const waiting = { afterMinutes: readMinutes(row, 'waitingAfter', [0, 720]) ?? 0, minutes };
  const longEnough = Math.min(minutes, waiting.afterMinutes) >= MIN_STAGE_MINUTES;
  if (longEnough && waitingFits({ durationMinutes, waiting })) return waiting;
  const problem = `il faut au moins ${MIN_STAGE_MINUTES} minutes de travail avant (colonne « Pose après ») et après. Il est ignoré.`;
  return row.warn('waiting', row.stated('waiting')[0] ?? '', problem);
}

function readDuration(row: RowReader): number {
  const minutes = readMinutes(row, 'duration', [5, 720], 'reject');
  if (minutes !== null) return minutes;
  const message = `La durée manque : ${DEFAULT_DURATION_MINUTES} minutes sont retenues.`;
  row.warnings.push({ field: 'duration', message });
  return DEFAULT_DURATION_MINUTES;
}

export function readService(row: RowReader): ImportedService {
  const title = row.line('title', MAX_TITLE_LENGTH);
  if (!title) throw new Rejection('Le nom de la prestation manque.');
  requireName(row, 'title', row.all('title')[0] ?? '');
  const priceCents = readCents(row, 'price', [0, MAX_PRICE_CENTS], 'reject');
  if (priceCents === null) throw new Rejection('Le prix manque.');
  const durationMinutes = readDuration(row);
  const category = readChoice(
    row,
    'category',
    CATEGORY_WORDS,
    'Coiffure, Barbier, Institut de beauté et À domicile',
  );
  const { discountPercentage, minHoursBefore } = DEFAULT_DYNAMIC_PRICING;
  return {
    title,
    description: row.paragraphs('description', 2000) ?? title,
    priceCents,
    durationMinutes,
    category,
    subTypes: readSubTypes(row, category),
    status: readChoice(row, 'status', STATUS_WORDS, 'Publié, Brouillon et Archivé'),
    staffNames: readStaffNames(row),
    location: row.line('location', 200),
    atHome: readYesNo(row, 'atHome'),
    waiting: readWaiting(row, durationMinutes),
    cleanUpMinutes: readMinutes(row, 'cleanUp', [0, MAX_CLEAN_UP_MINUTES]) ?? 0,
    dynamicPricing: {
      enabled: readYesNo(row, 'discountEnabled') ?? false,
      discountPercentage: readCount(row, 'discountPercentage', [1, 90]) ?? discountPercentage,
      minHoursBefore: readCount(row, 'discountHours', [1, 72]) ?? minHoursBefore,
    },
    reference: readReference(row, 'reference'),
  };
}
