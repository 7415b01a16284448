import { z } from 'zod';
import { DAY_PARTS } from './day-parts';

export const dayPartSchema = z.enum(DAY_PARTS, 'Choisissez le matin, l’après-midi ou le soir.');
