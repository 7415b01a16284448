import { ErasedAccountRow } from '@belle-heure/service-kit';
import { Entity, Index } from 'typeorm';

@Entity('erased_account')
@Index('erased_account_pass_idx', ['nextPassAt'], { where: 'next_pass_at IS NOT NULL' })
export class ErasedAccount extends ErasedAccountRow {}
