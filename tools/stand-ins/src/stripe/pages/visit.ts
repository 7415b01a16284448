import type { Markup } from '../../page/markup';
import type { Account } from '../account/account';

export type Outcome = { redirect: string } | { status: number; page: Markup; leadsTo?: string };

/** `form` is given when the page's form is sent. */
export type Visit = (account: Account, id: string, form?: URLSearchParams) => Outcome;
